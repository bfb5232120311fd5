"""Who is away: a person with no open stream who has made no request for 30 seconds.

Signs of life go to a collection of their own. The room is written only when someone goes or comes
back, so its views and its rules know who is away at no further cost.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta

from games.rooms import lobby
from games.rooms.game import RuleContext
from games.rooms.model import Room, Seat
from play.context import Context
from play.rooms.changes import RoomNotFoundError, load_room, update_room

AWAY_AFTER = timedelta(seconds=30)
_SEATS_A_ROUND = 500


def expect(context: Context, code: str, seat: Seat) -> None:
    """Before a seat is saved, so that no crash leaves one that can never be found to be away."""
    context.store.room_presence.extend(code, seat.id, context.now() + AWAY_AFTER)


def visit(context: Context, code: str, user: str | None) -> Room:
    """The room, for someone who is thereby known to be here."""
    room = load_room(context, code)
    seat = room.seat_of(user)
    return report_in(context, room, seat) if seat else room


def report_in(context: Context, room: Room, seat: Seat) -> Room:
    had_entry = context.store.room_presence.extend(room.code, seat.id, context.now() + AWAY_AFTER)
    # With no entry, it may have been marked as away since the room was read.
    return room if had_entry and not seat.away else _mark_back(context, room.code, {seat.id})


def report_all(context: Context, codes: Mapping[int, str]) -> None:
    """For the seats whose streams are open, each with its room, in one write."""
    until = context.now() + AWAY_AFTER
    for seat in context.store.room_presence.extend_all(codes, until):
        context.store.room_presence.extend(codes[seat], seat, until)
        with suppress(RoomNotFoundError):
            _mark_back(context, codes[seat], {seat})


def mark_absent(context: Context, code: str | None = None) -> None:
    """In one room or in all. It is safe to repeat, and to do in several workers at once."""
    for room, seats in context.store.room_presence.lapsed(
        context.now(), _SEATS_A_ROUND, code
    ).items():
        _mark_lapsed(context, room, seats)


def _mark_lapsed(context: Context, code: str, lapsed: list[int]) -> None:
    entries, now = context.store.room_presence, context.now()

    def rule(room: Room, ctx: RuleContext) -> Room:
        # A move leaves its time in its own seat, which spares it a second write.
        away = {}
        for seat in (seat for seat in room.present if seat.id in lapsed):
            if seat.moved_at and seat.moved_at + AWAY_AFTER > now:
                entries.extend(code, seat.id, seat.moved_at + AWAY_AFTER)
            else:
                away[seat.id] = True
        return lobby.with_away(room, away)

    with suppress(RoomNotFoundError):
        update_room(context, code, rule, is_chore=True)
    entries.remove_lapsed(lapsed, now)
    if reported_meanwhile := entries.entered(lapsed):
        with suppress(RoomNotFoundError):
            _mark_back(context, code, reported_meanwhile)


def _mark_back(context: Context, code: str, seats: set[int]) -> Room:
    back = dict.fromkeys(seats, False)
    return update_room(context, code, lambda room, _: lobby.with_away(room, back), is_chore=True)
