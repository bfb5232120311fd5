"""The two ways in which a room is changed: as a whole, and by one seat's move."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial

from games.errors import RefusalError
from games.rooms import turns
from games.rooms.game import RuleContext
from games.rooms.model import Room, Seat
from play.context import Context
from play.errors import NotFoundError
from play.naming import is_offensive_name
from play.rooms import board_attempts, class_reports, dealing
from play.rooms.queues import queue_for
from store.pacing import give_way
from store.room_document import Copy


class RoomNotFoundError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("room_not_found", "Room not found")


def rule_context(context: Context, now: datetime | None = None) -> RuleContext:
    return RuleContext(
        now or context.now(),
        context.rng,
        context.words,
        deal_chain=partial(dealing.chain, context),
        yield_cpu=give_way,
        deal_pack=partial(dealing.from_pack, context),
        deal_gentle=partial(dealing.gentle, context),
        is_offensive_name=partial(is_offensive_name, context),
    )


def load_room(context: Context, code: str) -> Room:
    """The room as it now stands. Whoever looks first saves what the passing of time has done."""
    return update_room(context, code, lambda room, _: room)


def update_room(
    context: Context,
    code: str,
    rule: Callable[[Room, RuleContext], Room],
    *,
    is_chore: bool = False,
) -> Room:
    """Catch up with the clock, apply the rule and save; again if another request got there first.

    What a person does keeps the room from expiring, and only a chore finds one that has closed.
    """
    ctx = rule_context(context)
    while True:
        stored = _caught_up(context, code, ctx, is_chore)
        if (room := rule(stored, ctx)) is stored:
            return room
        changed = room if is_chore else replace(room, active_at=ctx.now)
        if saved := _save(context, stored, changed, ctx):
            return saved


def update_seat(
    context: Context,
    code: str,
    whose: Callable[[Room], Seat],
    rule: Callable[[Room, Seat, RuleContext], Room],
    arrived: datetime | None = None,
) -> Room:
    """Apply a rule for one seat, as of when its request `arrived`, and save.

    Where seats play side by side, only that seat's part is read and written, and the other parts
    of the room that is returned may be out of date.
    """
    ctx, rooms = rule_context(context, arrived), context.store.rooms
    copies = _copies_to_try(context, code, whose, ctx)
    while True:
        copy, is_fresh = next(copies)
        try:
            seat = whose(copy.room)
            room, index = rule(copy.room, seat, ctx), copy.room.seats.index(seat)
        except RefusalError:
            if is_fresh:
                raise
            continue
        if room is copy.room:
            # It may repeat a move whose write is not yet safe from a crash.
            saved = rooms.await_saved(copy, index)
        elif not copy.parts:
            saved = rooms.save(replace(room, active_at=ctx.now) if seat.user else room)
        else:
            room = replace(room, active_at=ctx.now) if seat.user else room
            if ended := _end_if_last(context, room, ctx):
                return ended
            saved = rooms.save_seat(room, copy, index, turns.seat_due(room, room.seats[index]))
            if saved and _may_have_ended(saved, copy, seat, ctx):
                # Should this worker die first, the next look or the room's deadline ends it.
                return _caught_up(context, code, ctx)
        if saved:
            return saved


def _save(context: Context, before: Room, after: Room, ctx: RuleContext) -> Room | None:
    """Save a whole room, and whatever must outlive its game."""
    class_reports.keep_if_ending(context, before, after, ctx)
    board_attempts.keep_if_ending(context, before, after, ctx)
    if saved := context.store.rooms.save(after):
        board_attempts.keep_if_ended(context, before, saved, ctx)
    return saved


def _end_if_last(context: Context, moved: Room, ctx: RuleContext) -> Room | None:
    """The last move and the end are one write, unless this worker's copy was out of date."""
    if moved.status != "playing" or moved.rules.to_move(moved.state):
        return None
    return _save(context, moved, turns.catch_up(moved, ctx), ctx)


def _may_have_ended(saved: Room, before: Copy, seat: Seat, ctx: RuleContext) -> bool:
    if (awaited := saved.awaited) is not None:
        # Each change that this worker has not seen may be the move of one of them.
        return len(awaited) < saved.version - before.room.version
    if turns.may_move(saved, seat.id):
        return False
    has_every_move = saved.version == before.room.version + 1
    return not has_every_move or turns.is_behind(saved, ctx.now)


def _copies_to_try(
    context: Context, code: str, whose: Callable[[Room], Seat], ctx: RuleContext
) -> Iterator[tuple[Copy, bool]]:
    """The cheapest first, each with whether the seat in it has just been read."""
    rooms = context.store.rooms
    if (known := rooms.last_known(code)) and known.room.status == "playing":
        try:
            seat = whose(known.room)
        except RefusalError:
            seat = None
        if seat and turns.can_move_at_once(known.room, seat.id, ctx.now):
            yield known, False
        if seat and known.parts:
            read = rooms.with_seat_read(known, known.room.seats.index(seat))
            if read and turns.can_move_at_once(read.room, seat.id, ctx.now):
                yield read, True
    while True:
        room = _caught_up(context, code, ctx)
        if (known := rooms.last_known(code)) and known.room.version >= room.version:
            yield known, True


def _caught_up(context: Context, code: str, ctx: RuleContext, may_be_closed: bool = False) -> Room:
    rooms = context.store.rooms
    room = rooms.get(code)
    if room and turns.is_behind(room, ctx.now):
        # Ending a game can be long work, which all who wait for it would otherwise do too.
        with queue_for(context, code).catching_up:
            while (room := rooms.get(code)) and turns.is_behind(room, ctx.now):
                saved = _save(context, room, turns.catch_up(room, ctx), ctx)
                if saved and not turns.is_behind(room := saved, ctx.now):
                    break
    if room is None or (room.status == "closed" and not may_be_closed):
        raise RoomNotFoundError
    return room
