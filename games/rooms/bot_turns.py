"""A bot's turn, from being claimed by a worker to being played."""

from dataclasses import replace
from datetime import timedelta

from games.errors import RefusalError
from games.rooms import turns
from games.rooms.events import dismiss
from games.rooms.game import RuleContext
from games.rooms.model import Notice, Room, Seat

# Longer than a call may take. If the worker dies, another takes the turn after this.
LEASE = timedelta(seconds=8)
FAILURES_ALLOWED = 3


def claim(room: Room, ctx: RuleContext) -> tuple[Room, list[Seat], list[Notice]]:
    """The bots and notices that are due, and the room with them put off for the lease."""
    seats = [seat for seat in room.seats if seat.due and seat.due <= ctx.now]
    notices = [notice for notice in room.notices if notice.due <= ctx.now]
    until = ctx.now + LEASE
    for seat in seats:
        room = room.with_seat(replace(seat, due=until))
    if notices:
        room = replace(
            room, notices=tuple(replace(n, due=until) if n in notices else n for n in room.notices)
        )
    return room, seats, notices


def awaited(room: Room, claimed: Seat) -> Seat | None:
    """The seat, if the turn that was claimed is still to be taken."""
    seat = room.seat(claimed.id)
    is_same = seat and (seat.turn, seat.bot) == (claimed.turn, claimed.bot)
    return seat if is_same and room.status == "playing" else None


def play_reply(
    room: Room, seat: Seat, reply: object, fault: str | None, ctx: RuleContext
) -> tuple[Room, str | None]:
    """Play a webhook's reply. If it had a fault or is refused, play for the bot and say why."""
    if fault or not isinstance(reply, dict):
        return _play_for(room, seat, ctx), fault or "The reply must be a JSON object."
    try:
        move = room.rules.bot_move(room.state, seat.id, reply)
        return turns.play(room.with_seat(replace(seat, failures=0)), seat.id, move, ctx)[0], None
    except RefusalError as refusal:
        return _play_for(room, seat, ctx), f"Its move was refused. {refusal}"


def _play_for(room: Room, seat: Seat, ctx: RuleContext) -> Room:
    """Count a failure and make a legal move."""
    failed = replace(seat, failures=seat.failures + 1)
    room = room.with_seat(failed)
    if failed.failures >= FAILURES_ALLOWED:
        room = hand_to_house(room, failed, ctx)
    return turns.play(room, seat.id, room.rules.default_move(room.state, seat.id, ctx), ctx)[0]


def hand_to_house(room: Room, seat: Seat, ctx: RuleContext) -> Room:
    """The stand-in's turn is due at once, unless a move is made for it first."""
    stand_in = replace(seat, name=f"{seat.name} (house)", bot=None, strength="medium", due=ctx.now)
    return dismiss(room, seat, ctx).with_seat(stand_in)


def delivered(room: Room, notice: Notice) -> Room:
    return replace(room, notices=tuple(n for n in room.notices if n.event != notice.event))
