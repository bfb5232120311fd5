"""Coming and going."""

from dataclasses import replace
from itertools import count

from games.errors import IllegalMoveError, OutOfTurnError
from games.rooms import turns
from games.rooms.events import dismiss
from games.rooms.game import Kit
from games.rooms.model import Room, Seat

# The first four are those of the Penguins protocol.
COLOURS = ("red", "blue", "green", "yellow", "purple", "teal", "orange", "pink")


def check_vacancy(room: Room) -> None:
    if room.status != "lobby":
        raise OutOfTurnError("already_started", "This game has already started.")
    if len(room.seats) >= room.rules.seats[-1]:
        raise IllegalMoveError("room_full", "Room is full")


def join(room: Room, seat: Seat, kit: Kit) -> Room:
    """A person who has a seat already keeps it. A taken name gets a number."""
    if room.seat_of(seat.user):
        return room
    if seat.user in room.removed_users:
        raise OutOfTurnError("removed", "The room's owner removed you.")
    check_vacancy(room)
    seat = replace(seat, name=free_name(room, seat, seat.name), colour=_free_colour(room, kit))
    return replace(room, seats=(*room.seats, seat), owner=room.owner or seat.id)


def free_name(room: Room, seat: Seat, name: str) -> str:
    taken = {other.name for other in room.seats if other.id != seat.id}
    names = (name if number == 1 else f"{name}{number}" for number in count(1))
    return next(numbered for numbered in names if numbered not in taken)


def leave(room: Room, seat: Seat, kit: Kit) -> Room:
    """Ownership passes to whoever joined next. With no person left, the room closes."""
    room = dismiss(room, seat, kit)
    if room.status == "lobby":
        room = replace(room, seats=tuple(s for s in room.seats if s != seat), starts_at=None)
    else:
        room = room.with_seat(replace(seat, left=True, turn=None, due=None))
    people = [other.id for other in room.present if other.user]
    if not people:
        return turns.close(room, kit)
    if room.owner == seat.id:
        room = replace(room, owner=people[0])
    if room.status == "playing":
        return turns.advanced(room, room.rules.without(room.state, seat.id, kit), kit)
    return room


def remove(room: Room, seat: Seat, kit: Kit) -> Room:
    """As `leave`, but a person cannot come back."""
    barred = (*room.removed_users, seat.user) if seat.user else room.removed_users
    return leave(replace(room, removed_users=barred[-100:]), seat, kit)


def rematch(room: Room, number: int) -> Room:
    """Back to the lobby. Community bots go, because their service ended with the game."""
    if room.status == "lobby":
        return room
    if room.status != "over":
        raise OutOfTurnError("game_not_over", "This game is not over yet.")
    seats = tuple(seat for seat in room.present if not seat.bot)
    emptied = replace(room, state=None, preset={}, sent_by=None, standings=())
    return replace(emptied, number=number, status="lobby", seats=seats)


def _free_colour(room: Room, kit: Kit) -> str:
    taken = {seat.colour for seat in room.seats}
    for palette in (COLOURS[:4], COLOURS):
        if free := [colour for colour in palette if colour not in taken]:
            return kit.rng.choice(free)
    return COLOURS[len(room.seats) % len(COLOURS)]
