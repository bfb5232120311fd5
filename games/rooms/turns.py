"""Starting, moving and running out of time. People, bots and time-outs all come through here."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from games.errors import InvalidRequestError, OutOfTurnError, RefusalError
from games.rooms import house
from games.rooms.events import dismiss, game_event
from games.rooms.game import Player, RuleContext, SideBySide
from games.rooms.model import Notice, Room, Seat, Standing

# Long enough for people to see each move of a quick bot.
_SHORTEST_PAUSE = timedelta(seconds=0.25)

Model = TypeVar("Model", bound=BaseModel)


def parsed(model: type[Model], body: object, code: str) -> Model:
    try:
        return model.model_validate(body)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        message = fault["msg"].removeprefix("Value error, ").rstrip(".")
        raise InvalidRequestError(
            code, f'"{field}": {message}.' if field else f"{message}."
        ) from None


def start(room: Room, ctx: RuleContext, countdown: int = 0) -> Room:
    if room.status != "lobby":
        raise OutOfTurnError("already_started", "This game has already started.")
    if not room.seats:
        raise OutOfTurnError("too_few_players", "No one has joined yet.")
    if len(room.seats) < room.rules.seats[0]:
        raise OutOfTurnError("too_few_players", f"This game needs {room.rules.seats[0]} players.")
    if countdown:
        return replace(room, starts_at=room.starts_at or ctx.now + timedelta(seconds=countdown))
    players = [Player(seat.id, seat.colour) for seat in room.seats]
    options = room.rules.options_type.model_validate(room.options)
    state = room.rules.start(players, options, room.preset, ctx)
    return advanced(replace(room, status="playing", starts_at=None, last_game=None), state, ctx)


def play(room: Room, seat: int, move: object, ctx: RuleContext) -> tuple[Room, BaseModel]:
    """A move made side by side cannot see whether it was the last: `catch_up` ends such a game."""
    if room.status != "playing":
        raise OutOfTurnError("not_playing", "This game is not in play.")
    checked, before = parsed(room.rules.move_type, move, "invalid_move"), state_for(room, seat)
    state, outcome = room.rules.apply(before, seat, checked, ctx)
    if state is before:
        return room, outcome
    if not isinstance(state, SideBySide):
        return advanced(room, state, ctx), outcome
    if (mover := room.seat(seat)) and not mover.user:
        room = room.with_seat(_booked(room, mover, room.rules.to_move(state).get(seat), ctx))
    return replace(room, state=room.state.with_part(seat, state.parts[seat])), outcome


def state_for(room: Room, seat: int) -> Any:
    """As much of the game as a move by this seat may depend on."""
    return room.state.only(seat) if isinstance(room.state, SideBySide) else room.state


def seat_due(room: Room, seat: Seat) -> datetime:
    """When a worker next has something to do because of this seat, in a game that is in play."""
    deadline = room.rules.deadline(state_for(room, seat.id))
    return min(filter(None, (room.expires_at, deadline, seat.due)))


def may_move(room: Room, seat: int) -> bool:
    return seat in room.rules.to_move(state_for(room, seat))


def can_move_at_once(room: Room, seat: int, now: datetime) -> bool:
    """Whether the seat's move need not wait for `catch_up`."""
    if room.status != "playing" or room.expires_at <= now:
        return False
    deadline = room.rules.deadline(state_for(room, seat))
    return deadline is None or deadline > now


def is_behind(room: Room, now: datetime) -> bool:
    """Whether `catch_up` has anything to do."""
    is_idle = room.status != "closed" and room.expires_at <= now
    return is_idle or _is_late(room, now) or house.can_play_out(room)


def catch_up(room: Room, ctx: RuleContext) -> Room:
    """Do what the passing of time, or the last move made side by side, calls for."""
    if not is_behind(room, ctx.now):
        return room
    if room.expires_at <= ctx.now:
        return close(room, ctx)
    if room.status == "playing":
        is_late = _is_late(room, ctx.now)
        return advanced(
            room, room.rules.at_deadline(room.state, ctx) if is_late else room.state, ctx
        )
    try:
        return start(room, ctx)
    except RefusalError:
        return replace(room, starts_at=None)


def close(room: Room, ctx: RuleContext) -> Room:
    for seat in room.bots_in_service:
        room = dismiss(room, seat, ctx)
    emptied = replace(room, seats=(), host=None, state=None, starts_at=None)
    return replace(emptied, status="closed", active_at=ctx.now, last_game=None, removed_seats=())


def advanced(room: Room, state: Any, ctx: RuleContext) -> Room:
    """The room with its game's new state: bots get their next turns, or the game is wound up."""
    room = replace(room, state=state)
    if house.can_play_out(room):
        room = replace(room, state=house.played_out(room, ctx))
    to_move = room.rules.to_move(room.state)
    seats = tuple(_booked(room, seat, to_move.get(seat.id), ctx) for seat in room.seats)
    room = replace(room, seats=seats)
    return room if to_move else _finished(room, ctx)


def _is_late(room: Room, now: datetime) -> bool:
    deadline = room.deadline
    return (deadline is not None and deadline <= now) or room.awaited == []


def _booked(room: Room, seat: Seat, turn: int | None, ctx: RuleContext) -> Seat:
    if seat.user or seat.turn == turn:
        return seat
    if turn is None:
        return replace(seat, turn=None, due=None)
    pause = _SHORTEST_PAUSE
    if seat.strength and not house.should_hurry(room):
        pause = house.thinking_time(room.rules, seat.strength, ctx)
    return replace(seat, turn=turn, due=ctx.now + pause)


def _finished(room: Room, ctx: RuleContext) -> Room:
    """Equal players share a rank. Those who left before they had finished come last."""
    scores = room.rules.scores(room.state, ctx)
    merit = {seat.id: (seat.had_finished or not seat.left, *scores[seat.id]) for seat in room.seats}
    ranks = {seat: 1 + sum(other > own for other in merit.values()) for seat, own in merit.items()}
    standings = tuple(
        Standing(s, scores[s][0], ranks[s], is_out=not merit[s][0])
        for s in sorted(ranks, key=ranks.__getitem__)
    )
    farewells = (
        Notice(game_event("game_over", room, seat, ctx), ctx.now, won=ranks[seat.id] == 1)
        for seat in room.bots_in_service
    )
    return replace(room, status="over", standings=standings, notices=(*room.notices, *farewells))
