"""The one way in which a room is changed."""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from games.chain.dealer import Dealer
from games.chain.row import Row
from games.rooms import turns
from games.rooms.game import Kit
from games.rooms.model import Room
from play.context import Context
from play.errors import NotFoundError

_WORK_BETWEEN_BREATHS_SECONDS = 0.005


class RoomNotFoundError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("room_not_found", "Room not found")


def kit_for(context: Context) -> Kit:
    def deal_chain() -> list[Row]:
        return Dealer(context.store.clue_indexes.classic(), context.rng).complete()

    return Kit(context.now(), context.rng, context.words, deal_chain, _breather())


def update_room(
    context: Context,
    code: str,
    rule: Callable[[Room, Kit], Room] = lambda room, _: room,
    *,
    arrived: datetime | None = None,
    is_chore: bool = False,
) -> Room:
    """Catch up with the clock, apply the rule and save; again if another request got there first.

    A move is judged by the time that it `arrived`. What a person does keeps the room from expiring,
    and only a chore finds one that has closed.
    """
    kit = replace(kit_for(context), now=arrived or context.now())
    while stored := context.store.rooms.get(code):
        if (caught_up := turns.catch_up(stored, kit)) is not stored:
            context.store.rooms.save(caught_up)
        elif stored.status == "closed" and not is_chore:
            break
        elif (room := rule(stored, kit)) is not stored:
            room = room if is_chore else replace(room, active_at=kit.now)
            if saved := context.store.rooms.save(room):
                return saved
        # A move that changes nothing may repeat one whose write is not yet safe from a crash.
        elif arrived is None or context.store.rooms.await_saved(room):
            return room
    raise RoomNotFoundError


def _breather() -> Callable[[], None]:
    last = time.monotonic()

    def breathe() -> None:
        nonlocal last
        if time.monotonic() - last > _WORK_BETWEEN_BREATHS_SECONDS:
            # Under gevent any sleep lets the other requests run.
            time.sleep(0.0001)
            last = time.monotonic()

    return breathe
