"""Starting, moving and running out of time. People, bots and time-outs all come through here."""

from dataclasses import replace
from datetime import timedelta
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from games.errors import InvalidRequestError, OutOfTurnError, RefusalError
from games.rooms.events import dismiss, game_event
from games.rooms.game import Kit, Player
from games.rooms.model import Notice, Room, Seat, Standing

# Long enough for people to see each move of a quick bot.
_WEBHOOK_PAUSE_SECONDS = 0.25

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


def start(room: Room, kit: Kit, countdown: int = 0) -> Room:
    if room.status != "lobby":
        raise OutOfTurnError("already_started", "This game has already started.")
    if len(room.seats) < room.rules.seats[0]:
        raise OutOfTurnError("too_few_players", f"This game needs {room.rules.seats[0]} players.")
    if countdown:
        return replace(room, starts_at=room.starts_at or kit.now + timedelta(seconds=countdown))
    players = [Player(seat.id, seat.colour) for seat in room.seats]
    options = room.rules.options_type.model_validate(room.options)
    state = room.rules.start(players, options, room.preset, kit)
    return advanced(replace(room, status="playing", starts_at=None), state, kit)


def play(room: Room, seat: int, move: object, kit: Kit) -> tuple[Room, BaseModel]:
    if room.status != "playing":
        raise OutOfTurnError("not_playing", "This game is not in play.")
    checked = parsed(room.rules.move_type, move, "invalid_move")
    state, outcome = room.rules.apply(room.state, seat, checked, kit)
    return room if state is room.state else advanced(room, state, kit), outcome


def catch_up(room: Room, kit: Kit) -> Room:
    """Do what the passing of time calls for."""
    if room.status != "closed" and room.expires_at <= kit.now:
        return close(room, kit)
    if room.deadline is None or room.deadline > kit.now:
        return room
    if room.status == "playing":
        return advanced(room, room.rules.at_deadline(room.state, kit), kit)
    try:
        return start(room, kit)
    except RefusalError:
        return replace(room, starts_at=None)


def close(room: Room, kit: Kit) -> Room:
    for seat in room.bots_in_service:
        room = dismiss(room, seat, kit)
    return replace(room, status="closed", seats=(), state=None, starts_at=None, active_at=kit.now)


def advanced(room: Room, state: Any, kit: Kit) -> Room:
    """The room with its game's new state: bots get their next turns, or the game is wound up."""
    to_move = room.rules.to_move(state)
    seats = tuple(_booked(room, seat, to_move.get(seat.id), kit) for seat in room.seats)
    room = replace(room, state=state, seats=seats)
    return room if to_move else _finished(room, kit)


def _booked(room: Room, seat: Seat, turn: int | None, kit: Kit) -> Seat:
    if seat.user or seat.turn == turn:
        return seat
    if turn is None:
        return replace(seat, turn=None, due=None)
    seconds = _WEBHOOK_PAUSE_SECONDS
    if seat.strength:
        seconds = room.rules.house_seconds(seat.strength) * kit.rng.uniform(0.6, 1.4)
    return replace(seat, turn=turn, due=kit.now + timedelta(milliseconds=round(seconds * 1000)))


def _finished(room: Room, kit: Kit) -> Room:
    """Equal players share a rank. Those who left come after all who stayed."""
    scores = room.rules.scores(room.state, kit)
    merit = {seat.id: (not seat.left, *scores[seat.id]) for seat in room.seats}
    ranks = {seat: 1 + sum(other > own for other in merit.values()) for seat, own in merit.items()}
    standings = tuple(
        Standing(s, scores[s][0], ranks[s]) for s in sorted(ranks, key=ranks.__getitem__)
    )
    farewells = (
        Notice(game_event("game_over", room, seat, kit), kit.now, won=ranks[seat.id] == 1)
        for seat in room.bots_in_service
    )
    return replace(room, status="over", standings=standings, notices=(*room.notices, *farewells))
