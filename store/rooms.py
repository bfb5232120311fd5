"""A room is one document, with two ways to change it.

`save` is conditional on the version, which every change raises: it was decided on the whole room.
`save_seat` is conditional only on that seat, its part and the stamp, so seats never conflict. The
end of a game is a `save` that changes the stamp, so it sees every move that was acknowledged, and
no move is acknowledged after it.
"""

from collections.abc import Collection as Many
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from pymongo import ReturnDocument
from pymongo.cursor import Cursor
from pymongo.errors import DuplicateKeyError

from games.rooms.model import Room
from store.batches import in_batches
from store.pacing import give_way
from store.room_copies import RoomCopies
from store.room_document import Copy, decode, decode_part, decode_seat, encode, encode_own
from store.types import Collection, Document

_NO_GAME = {"state": False, "parts": False, "notices": False, "last_game": False}
_ROOMS_A_BATCH = 3  # a full class takes megabytes


class Rooms:
    def __init__(self, collection: Collection) -> None:
        self._rooms = collection
        self._copies = RoomCopies()

    def add(self, room: Room) -> Room | None:
        """None if its code is taken."""
        copy, document = encode(room)
        try:
            self._rooms.insert_one({"_id": room.code, **document})
        except DuplicateKeyError:
            return None
        return self._keep(copy)

    def get(self, code: str) -> Room | None:
        return self.get_many([code]).get(code)

    def get_many(self, codes: Many[str]) -> dict[str, Room]:
        """Where seats play side by side, what they share is read only when it has changed."""
        known = {code: self._copies.get(code) for code in codes}
        rooms = {}
        if stamped := {code: copy for code, copy in known.items() if copy and copy.parts}:
            for found in self._find(stamped, {"state": False}):
                if (copy := stamped[found["_id"]]).has_state_of(found["stamp"]):
                    rooms[found["_id"]] = self._keep(decode(found, copy))
        if others := known.keys() - rooms.keys():
            for found in self._find(others, None):
                give_way()
                rooms[found["_id"]] = self._keep(decode(found, known[found["_id"]]))
        return rooms

    def last_known(self, code: str) -> Copy | None:
        """This worker's copy. It may be stale, so only a save is to be believed of it."""
        return self._copies.get(code)

    def known_since(self, code: str, version: int) -> Room | None:
        """With no read, if this worker has the room just as it was at that version or a later."""
        copy = self._copies.get(code)
        return copy.room if copy and not copy.is_ahead and copy.room.version >= version else None

    def with_seat_read(self, known: Copy, index: int) -> Copy | None:
        """The copy with one seat and its part up to date. None if what seats share has changed."""
        room, key = known.room, str(known.room.seats[index].id)
        found = self._rooms.find_one(
            {"_id": room.code, "stamp": room.stamp},
            {f"parts.{key}": True, "seats": {"$slice": [index, 1]}, "version": True},
        )
        if not found or [str(seat["id"]) for seat in found["seats"]] != [key]:
            return None
        (stored,), parts = found["seats"], found["parts"]
        part = decode_part(room.game, parts[key])
        return known.with_seat(index, decode_seat(stored), stored, part, parts)

    def save(self, room: Room) -> Room | None:
        """The room at its next version, or None if someone else changed it first."""
        known = self._copies.get(room.code)
        if known and _version_of(known.room) != _version_of(room):
            known = None
        copy, changes = encode(replace(room, version=room.version + 1), known)
        # A move keeps the stamp, so after a failover only the parts tell it from one undone.
        as_known = _version_of(room) | ({"parts": known.parts} if known and known.parts else {})
        if self._rooms.update_one(as_known, {"$set": changes}).matched_count:
            return self._keep(copy)
        return None

    def save_seat(self, room: Room, known: Copy, index: int, due: datetime) -> Room | None:
        """Save what a rule made of the copy: that seat alone, unless more has changed.

        The room that is returned has its true version, but other seats may have moved on in it.
        """
        if (encoded := encode_own(room, known, index)) is None:
            return self.save(room)
        copy, changes = encoded
        saved = self._rooms.find_one_and_update(
            _seat_as_in(known, index),
            {"$set": changes, "$inc": {"version": 1}, "$min": {"due": due}},
            {"version": True},
            return_document=ReturnDocument.AFTER,
        )
        if saved is None:
            return None
        version, latest = saved["version"], self._copies.get(room.code)
        if latest and latest.room.stamp == room.stamp and latest.room.version < version:
            self._keep(_merged(latest, copy, index, version))
        return replace(room, version=version)

    def await_saved(self, known: Copy, index: int) -> Room | None:
        """Wait until a seat is durable, by a write that changes nothing. None if it has changed."""
        found = self._rooms.find_one_and_update(
            _seat_as_in(known, index), {"$max": {"version": 0}}, {"version": True}
        )
        return replace(known.room, version=found["version"]) if found else None

    def postpone(self, room: Room) -> None:
        """A seat's move can only bring `due` forward, as it does not know the others' clocks."""
        self._rooms.update_one(_version_of(room), {"$set": {"due": room.due}})

    def versions(self, codes: Many[str]) -> dict[str, int]:
        return _versions(self._find_versions(codes, {}))

    def versions_saved_within(self, codes: Many[str], span: timedelta) -> dict[str, int]:
        """Much cheaper when most rooms are quiet, but only as sure as the machines' clocks."""
        lately = {"saved_at": {"$gte": datetime.now(UTC) - span}}
        return _versions(self._find_versions(codes, lately).hint([("saved_at", 1)]))

    def due(self, now: datetime, limit: int) -> list[str]:
        found = self._rooms.find({"due": {"$lte": now}}, ["_id"]).sort("due").limit(limit)
        return [room["_id"] for room in found]

    def seats_in_service(self, codes: Many[str], now: datetime) -> set[int]:
        """The seats that community bots are serving in these rooms."""
        rooms = map(_without_game, self._find(codes, _NO_GAME))
        return {s.id for room in rooms if room.expires_at > now for s in room.bots_in_service}

    def holding(self, user: str) -> Iterator[Room]:
        rooms = in_batches(self._rooms.find({"users": user}, limit=100), _ROOMS_A_BATCH)
        return (decode(found).room for found in rooms)

    def naming(self, user: str) -> Iterator[Room]:
        """Also those that the user has left, was removed from, hosts, or sent the board of.

        Each lacks its game's state.
        """
        seats = ("seats.user", "removed_seats.user", "last_game.seats.user")
        places = [{field: user} for field in (*seats, "removed_users", "host", "sent_by")]
        return map(_without_game, in_batches(self._rooms.find({"$or": places}, _NO_GAME), 20))

    def remove(self, code: str) -> None:
        self._rooms.delete_one({"_id": code})
        self._copies.forget(code)

    def _keep(self, copy: Copy) -> Room:
        self._copies.keep(copy)
        return copy.room

    def _find(self, codes: Many[str], fields: Document | None) -> Cursor[Document]:
        these = {"$in": list(codes)} if len(codes) != 1 else next(iter(codes))
        return self._rooms.find({"_id": these}, fields, batch_size=len(codes) + 1)

    def _find_versions(self, codes: Many[str], query: Document) -> Cursor[Document]:
        these = {"_id": {"$in": list(codes)}, **query}
        return self._rooms.find(these, ["version"], batch_size=len(codes) + 1)


def _versions(rooms: Cursor[Document]) -> dict[str, int]:
    return {room["_id"]: room["version"] for room in rooms}


def _version_of(room: Room) -> Document:
    """With the stamp, as a failover may undo a version that was read and give its number again."""
    return {"_id": room.code, "version": room.version, "stamp": room.stamp}


def _seat_as_in(known: Copy, index: int) -> Document:
    room, seat = known.room, known.seats[index]
    if not known.parts:
        return _version_of(room)
    own = {f"seats.{index}.{name}": seat.get(name) for name in ("id", "user", "left", "due")}
    part = f"parts.{seat['id']}"
    was_here = {f"seats.{index}.away": True if seat.get("away") else {"$ne": True}}
    return (
        {"_id": room.code, "stamp": room.stamp, part: known.parts[str(seat["id"])]} | own | was_here
    )


def _merged(latest: Copy, saved: Copy, index: int, version: int) -> Copy:
    """A copy takes a version only if it lacks no change up to it, or a `save` might trust it."""
    merged = latest.with_seat_from(saved, index)
    has_gap = version != latest.room.version + 1
    version = latest.room.version if has_gap else version
    room = replace(merged.room, version=version, active_at=saved.room.active_at)
    return replace(merged, room=room, is_ahead=latest.is_ahead or has_gap)


def _without_game(found: Document) -> Room:
    return decode(found | {"state": None}).room
