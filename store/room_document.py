"""A room as a document, and back. Only what differs from a known copy is encoded or decoded.

Each part of a game played side by side is stored as one string of JSON under `parts`. Telling
whether it has changed is then a comparison of strings, for the database and for us.

A stamp is new in full when the state that seats share changes. For any other cause it keeps what is
before its dot, so that the state need not be written or read again.
"""

import secrets
from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from games.rooms.catalog import room_games
from games.rooms.game import SideBySide
from games.rooms.model import Room, Seat
from store.types import Document

_ROOM, _SEAT = TypeAdapter(Room), TypeAdapter(Seat)
_PLAIN_FIELDS = [field.name for field in fields(Room) if field.name not in ("seats", "state")]


@dataclass(frozen=True, slots=True)
class Copy:
    """A room, with its seats and parts as they are stored."""

    room: Room
    seats: list[Document]
    parts: dict[str, str]
    is_ahead: bool = False  # it holds a move that came after its version

    def has_state_of(self, stamp: str) -> bool:
        return _state_stamp(stamp) == _state_stamp(self.room.stamp)

    def with_seat_from(self, other: "Copy", index: int) -> "Copy":
        """With one seat and its part as `other` has them."""
        seat = other.room.seats[index]
        state = other.room.state
        return self.with_seat(index, seat, other.seats[index], state.parts[seat.id], other.parts)

    def with_seat(
        self, index: int, seat: Seat, stored: Document, part: Any, parts: dict[str, str]
    ) -> "Copy":
        room, key = self.room, str(seat.id)
        seats = (*room.seats[:index], seat, *room.seats[index + 1 :])
        return Copy(
            replace(room, seats=seats, state=room.state.with_part(seat.id, part)),
            [*self.seats[:index], stored, *self.seats[index + 1 :]],
            self.parts | {key: parts[key]},
        )


def decode(found: Document, known: Copy | None = None) -> Copy:
    """`found` needs no `state` if the copy that is known has it."""
    game, stored_parts = found["game"], found.get("parts", {})
    same_seats = dict(enumerate(known.seats)) if known else {}
    seats = tuple(
        known.room.seats[index] if known and same_seats.get(index) == seat else decode_seat(seat)
        for index, seat in enumerate(found["seats"])
    )
    if known and known.has_state_of(found["stamp"]):
        state = _shared(known.room)
    else:
        known, state = None, _states(game).validate_python(found["state"])
    if state is not None and room_games()[game].part_type:
        parts = {
            int(seat): known.room.state.parts[int(seat)]
            if known and known.parts.get(seat) == text
            else decode_part(game, text)
            for seat, text in stored_parts.items()
        }
        state = SideBySide(state, parts)
    room = _ROOM.validate_python(found | {"seats": seats, "state": state})
    return Copy(room, found["seats"], stored_parts)


def encode(room: Room, known: Copy | None = None) -> tuple[Copy, Document]:
    """The room as it will be stored, and the fields to set for that in the known copy."""
    before = known.room if known else None
    changes: Document = {"due": room.due, "saved_at": datetime.now(UTC)}
    if not before or _shared(before) is not _shared(room):
        room = replace(room, stamp=secrets.token_hex(6))
        changes["state"] = _states(room.game).dump_python(_shared(room), mode="json")
    elif _concerns_movers(before, room):
        room = replace(room, stamp=f"{_state_stamp(room.stamp)}.{secrets.token_hex(6)}")
    differing = {
        name for name in _PLAIN_FIELDS if not before or getattr(before, name) != getattr(room, name)
    }
    changes |= _ROOM.dump_python(room, mode="json", include=differing)
    seats, parts = _encode_seats(room, known), _encode_parts(room, known)
    if known and len(seats) == len(known.seats):
        for index, (was, now) in enumerate(zip(known.seats, seats, strict=True)):
            changes |= {} if was is now else seat_changes(index, was, now)
    else:
        changes["seats"] = seats
    if not before or _users(before) != _users(room):
        changes["users"] = _users(room)
    if not known or parts != known.parts:
        changes["parts"] = parts
    return Copy(room, seats, parts), changes


def encode_own(room: Room, known: Copy, index: int) -> tuple[Copy, Document] | None:
    """As `encode`, if nothing but one seat, its part and `active_at` has changed."""
    before = known.room
    if not (isinstance(room.state, SideBySide) and len(room.seats) == len(before.seats)):
        return None
    seat, key = room.seats[index], str(room.seats[index].id)
    stored, part = _SEAT.dump_python(seat, mode="json"), room.state.parts[seat.id]
    text = _parts(room.game).dump_json(part).decode()
    copy = known.with_seat(index, seat, stored, part, {key: text})
    # All else in them is the same objects, which are not compared in depth.
    if seat.left or replace(copy.room, active_at=room.active_at) != room:
        return None
    changes = seat_changes(index, known.seats[index], stored) | {
        f"parts.{key}": text,
        "active_at": room.active_at.isoformat(),
        "saved_at": datetime.now(UTC),
    }
    return replace(copy, room=room), changes


def seat_changes(index: int, was: Document, now: Document) -> Document:
    """Field by field, so that the index of the seats' users is left alone."""
    differing = (name for name, value in now.items() if name not in was or was[name] != value)
    return {f"seats.{index}.{name}": now[name] for name in differing}


def decode_seat(stored: Document) -> Seat:
    return _SEAT.validate_python(stored)


def decode_part(game: str, text: str) -> Any:
    return _parts(game).validate_json(text)


def _encode_seats(room: Room, known: Copy | None) -> list[Document]:
    pairs = zip(known.room.seats, known.seats, strict=True) if known else ()
    same = {id(seat): stored for seat, stored in pairs}
    return [same.get(id(seat)) or _SEAT.dump_python(seat, mode="json") for seat in room.seats]


def _encode_parts(room: Room, known: Copy | None) -> dict[str, str]:
    if not isinstance(room.state, SideBySide):
        return {}
    before = known.room.state.parts if known and known.parts else {}
    return {
        str(seat): known.parts[str(seat)]
        if known and before.get(seat) is part
        else _parts(room.game).dump_json(part).decode()
        for seat, part in room.state.parts.items()
    }


def _state_stamp(stamp: str) -> str:
    return stamp.partition(".")[0]


def _concerns_movers(before: Room, room: Room) -> bool:
    if before.status != room.status:
        return True
    # A mover tells from its own copy whether it may be the last, so it must know who is here.
    is_hosting = room.status == "playing" and room.rules.is_hosted
    return is_hosting and before.attending != room.attending


def _shared(room: Room) -> Any:
    return room.state.shared if isinstance(room.state, SideBySide) else room.state


def _users(room: Room) -> list[str]:
    users = [seat.user for seat in room.present if seat.user]
    return [*users, room.host] if room.host and room.rules.is_hosted else users


@cache
def _states(game: str) -> TypeAdapter[Any]:
    state_or_none: Any = room_games()[game].state_type | None
    return TypeAdapter(state_or_none)


@cache
def _parts(game: str) -> TypeAdapter[Any]:
    part: Any = room_games()[game].part_type
    return TypeAdapter(part)
