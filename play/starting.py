"""What every solo mode's start has in common."""

import secrets
from datetime import date, timedelta
from hashlib import sha256
from typing import NamedTuple

from games.chain import game as rules
from play import solo
from play.context import Context
from play.dealing import NoCluesError, next_row
from store.game_document import RowSource, StoredGame

FIRST_LOOK = timedelta(seconds=90)


class Started(NamedTuple):
    stored: StoredGame
    is_new: bool


def new_game(
    context: Context, player: str, mode: str, day: date, source: RowSource, timed: bool = True
) -> StoredGame:
    """A game at its first row, not yet stored."""
    first = next_row(context, source, [])
    if first is None:
        raise NoCluesError
    now = context.now()
    game = rules.start(first, now, timed)
    return StoredGame(secrets.token_hex(12), player, mode, day, game, source, due=now + FIRST_LOOK)


def begin(context: Context, new: StoredGame) -> Started:
    """Store the game, or return the one that has its id already."""
    if context.store.games.add(new):
        return Started(new, is_new=True)
    for challenge in new.challenges:
        context.store.games.answer_challenge(new.id, challenge)
    return Started(solo.settled(context, new.player, new.id), is_new=False)


def single_attempt_id(player: str, occasion: str) -> str:
    """The same every time, so that the database itself refuses a second first attempt."""
    return sha256(f"{player}|{occasion}".encode()).hexdigest()[:24]
