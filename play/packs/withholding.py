"""Keeping from players a pack that the host has taken down, or whose maker is banned."""

from collections.abc import Iterable
from hashlib import sha256

from games.chain.row import Clue
from play.context import Context
from play.errors import ForbiddenError, NotFoundError
from store.game_document import StoredGame


class TakenDownError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("taken_down", "The host of this site has taken this down.")


def refuse_if_withheld(context: Context, owner: str, *ids: str) -> None:
    """`ids` are a pack's, or homework's and its pack's."""
    user = context.store.users.get(owner)
    if (user and user.ban) or context.store.takedowns.of_any(ids):
        raise TakenDownError


def refuse_a_withheld_game(context: Context, stored: StoredGame) -> None:
    if is_game_withheld(context, stored):
        raise TakenDownError


def is_game_withheld(context: Context, stored: StoredGame) -> bool:
    """A game has its own copy of its pack's words. A game of no pack costs no query."""
    if stored.homework:
        return context.store.withheld.has_assignment(stored.homework.id)
    pack_id = stored.source.pack_id
    return pack_id is not None and context.store.withheld.has_pack(pack_id)


def refuse_to_bring_back(context: Context, owner: str, pack_id: str, clues: Iterable[Clue]) -> None:
    takedowns = context.store.takedowns.of_owner(owner)
    words = digest_of(clues) if takedowns else None
    for takedown in takedowns:
        if takedown.id == pack_id or takedown.words == words:
            what = "this pack" if takedown.id == pack_id else "a pack with these very words"
            message = f"The host took down {what}, so it cannot be saved: {takedown.reason}"
            raise ForbiddenError("taken_down", message)


def digest_of(clues: Iterable[Clue]) -> str:
    rows = sorted(f"{clue.answer} {clue.text}" for clue in clues)
    return sha256("\n".join(rows).encode()).hexdigest()
