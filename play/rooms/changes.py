"""The one way in which a room is read and changed."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import TypeVar

from games.chain.dealer import Dealer
from games.chain.row import Row
from games.rooms import turns
from games.rooms.game import Kit
from games.rooms.model import Room
from play.context import Context
from play.errors import NotFoundError

T = TypeVar("T")
_WORK_BETWEEN_BREATHS_SECONDS = 0.005


class RoomNotFoundError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("room_not_found", "Room not found")


def kit_for(context: Context) -> Kit:
    def deal_chain() -> list[Row]:
        return Dealer(context.store.shelves.classic(), context.rng).complete()

    return Kit(context.now(), context.rng, context.words, deal_chain, _breather())


def transact(
    context: Context,
    code: str,
    rule: Callable[[Room, Kit], tuple[Room, T]],
    arrived: datetime | None = None,
) -> tuple[Room, T]:
    """Apply the rule and save, again if another request got there first. Even to a closed room.

    A person's move comes with the time that it `arrived`, and is judged by that.
    """
    kit = replace(kit_for(context), now=arrived or context.now())
    while stored := context.store.rooms.get(code):
        if (caught_up := turns.catch_up(stored, kit)) is not stored:
            context.store.rooms.save(caught_up)
            continue
        room, result = rule(stored, kit)
        if room is not stored:
            if saved := context.store.rooms.save(room):
                return saved, result
        # A move that changes nothing may repeat one whose write is not yet safe from a crash.
        elif arrived is None or context.store.rooms.await_saved(room):
            return room, result
    raise RoomNotFoundError


def act(
    context: Context,
    code: str,
    rule: Callable[[Room, Kit], tuple[Room, T]],
    arrived: datetime | None = None,
) -> tuple[Room, T]:
    """As `transact`, for what a person does: it needs an open room, and keeps it from expiring."""

    def as_person(room: Room, kit: Kit) -> tuple[Room, T]:
        if room.status == "closed":
            raise RoomNotFoundError
        changed, result = rule(room, kit)
        return changed if changed is room else replace(changed, active_at=kit.now), result

    return transact(context, code, as_person, arrived)


def change(context: Context, code: str, rule: Callable[[Room, Kit], Room]) -> Room:
    return act(context, code, lambda room, kit: (rule(room, kit), None))[0]


def look(context: Context, code: str) -> Room:
    return change(context, code, lambda room, _: room)


def _breather() -> Callable[[], None]:
    last = time.monotonic()

    def breathe() -> None:
        nonlocal last
        if time.monotonic() - last > _WORK_BETWEEN_BREATHS_SECONDS:
            # Under gevent any sleep lets the other requests run.
            time.sleep(0.0001)
            last = time.monotonic()

    return breathe
