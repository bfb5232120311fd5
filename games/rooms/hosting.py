"""A room whose owner hosts with no seat. People may join it in mid-game, and come back to it."""

from dataclasses import replace
from functools import lru_cache
from itertools import count

from games.errors import IllegalMoveError, OutOfTurnError
from games.names import name_key
from games.offensive_names import OffensiveNameError
from games.rooms import nicknames
from games.rooms.game import RuleContext
from games.rooms.model import Room, Seat

# A seat that has left a game stays in it, so there must be a limit to those too.
_SEATS_KEPT_A_PLACE = 2
# Each newcomer's name is compared with every other.
_key = lru_cache(maxsize=4096)(name_key)


def admit(room: Room, seat: Seat, ctx: RuleContext) -> Room:
    """Someone who left this game has their seat back, with its answers."""
    most, earlier = room.rules.seats[-1], next((s for s in room.seats if s.user == seat.user), None)
    if room.locked:
        raise OutOfTurnError("room_locked", "The host has locked this room.")
    if room.status == "over":
        raise OutOfTurnError("game_over", "This game is over. You can join the next.")
    if len(room.present) >= most or (not earlier and len(room.seats) >= _SEATS_KEPT_A_PLACE * most):
        raise IllegalMoveError("room_full", "Room is full")
    if ctx.is_offensive_name(seat.name):
        raise OffensiveNameError
    if earlier:
        seat = replace(seat, id=earlier.id, colour=earlier.colour)
    seat = named(room, replace(seat, given_name=seat.name), ctx)
    room = room.with_seat(seat) if earlier else replace(room, seats=(*room.seats, seat))
    if room.status == "playing":
        room = replace(room, state=room.rules.admit(room.state, seat.id))
    return room


def named(room: Room, seat: Seat, ctx: RuleContext) -> Seat:
    """With an invented name, or else its given one, numbered if it looks like another's."""
    if room.invents_names:
        return replace(seat, name=nicknames.invent({other.name for other in room.seats}, ctx.rng))
    return _numbered(room, seat)


def renamed(room: Room, seat: Seat, name: str) -> Seat:
    """An invented name stays."""
    seat = replace(seat, given_name=name)
    return seat if room.invents_names else _numbered(room, seat)


def with_invented_names(room: Room, invents: bool, ctx: RuleContext) -> Room:
    """Those who are here already are renamed too, either way."""
    if invents == room.invents_names:
        return room
    seats, room = room.seats, replace(room, invents_names=invents, seats=())
    for seat in seats:
        room = replace(room, seats=(*room.seats, named(room, seat, ctx)))
    return room


def _numbered(room: Room, seat: Seat) -> Seat:
    taken, given = {_key(s.name) for s in room.seats if s.id != seat.id}, seat.given_name
    names = (given if number == 1 else f"{given} {number}" for number in count(1))
    return replace(seat, name=next(name for name in names if _key(name) not in taken))
