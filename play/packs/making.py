"""A player's own packs."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import TypeVar

from games.chain.row import Clue
from games.errors import OutOfTurnError
from play.context import Context
from play.errors import ForbiddenError
from play.packs.finding import PackNotFoundError
from play.packs.withholding import refuse_to_bring_back
from store.clue_document import new_clue
from store.own_packs import OwnPack, PackHeading
from store.pacing import paced
from store.users import User

MOST_PACKS = 100
Heading = TypeVar("Heading", bound=PackHeading)


def create(
    context: Context, owner: str, name: str, clues: Sequence[Clue], key: str | None
) -> OwnPack:
    """Sent again with the same key, it saves over the pack that it made, if that is unchanged."""
    packs = context.store.own_packs
    pack = _pack(context, new_id(owner, key), owner, name, clues, version=0)
    refuse_to_bring_back(context, owner, pack.id, clues)
    if packs.heading(pack.id) is None and packs.count_of(owner) >= MOST_PACKS:
        message = f"An account has at most {MOST_PACKS} packs. Delete one to make room."
        raise OutOfTurnError("too_many_packs", message)
    if packs.add(pack):
        return pack
    stored = read(context, owner, pack.id)
    return stored if _are_alike(stored, pack) else _saved_over(context, replace(pack, version=1), 0)


def change(
    context: Context, stored: PackHeading, name: str, clues: Sequence[Clue], version: int | None
) -> OwnPack:
    """`version` is the one that was edited. With none, the last save wins."""
    refuse_to_bring_back(context, stored.owner, stored.id, clues)
    edited = stored.version if version is None else version
    pack = _pack(context, stored.id, stored.owner, name, clues, edited + 1)
    return _saved_over(context, pack, edited)


def heading(context: Context, owner: str, pack_id: str) -> PackHeading:
    return _owned(context.store.own_packs.heading(pack_id), owner)


def read(context: Context, owner: str, pack_id: str) -> OwnPack:
    return _owned(context.store.own_packs.get(pack_id), owner)


def delete(context: Context, owner: str, pack_id: str) -> None:
    """Homework and games keep their own copies of its clues."""
    context.store.own_packs.remove(heading(context, owner, pack_id).id)


def require_account(user: User) -> None:
    if user.name is None:
        message = "Sign up first, so that this is still yours on another day or device."
        raise ForbiddenError("account_needed", message)


def new_id(owner: str, key: str | None) -> str:
    """Unguessable, since the link is all that keeps it private. The same key gives the same id."""
    return sha256(f"{owner}|{key or secrets.token_hex()}".encode()).hexdigest()[:16]


def _owned(pack: Heading | None, owner: str) -> Heading:
    if pack is None or pack.owner != owner:
        raise PackNotFoundError
    return pack


def _pack(
    context: Context, pack_id: str, owner: str, name: str, clues: Sequence[Clue], version: int
) -> OwnPack:
    # An id comes from a clue's wording, so what a player knows outlasts changes to other clues.
    own = tuple(
        replace(c, id=new_clue(c.answer, c.text, c.difficulty, pack_id).id) for c in paced(clues)
    )
    return OwnPack(pack_id, owner, name, len(own), context.now(), version, own)


def _saved_over(context: Context, pack: OwnPack, version: int) -> OwnPack:
    if context.store.own_packs.replace(pack, version):
        return pack
    stored = read(context, pack.owner, pack.id)
    # A save whose reply was lost comes again.
    if _are_alike(stored, pack):
        return stored
    raise OutOfTurnError("pack_changed", "This pack was saved from somewhere else meanwhile.")


def _are_alike(one: OwnPack, other: OwnPack) -> bool:
    return (one.name, one.clues) == (other.name, other.clues)
