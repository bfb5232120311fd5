"""A room is one document, and every change to it is conditional on its version."""

from collections.abc import Collection as Many
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pymongo.cursor import Cursor
from pymongo.errors import DuplicateKeyError

from games.rooms.catalog import room_games
from games.rooms.model import Room
from store.types import Collection, Document

_ROOM = TypeAdapter(Room)


class Rooms:
    def __init__(self, collection: Collection) -> None:
        self._rooms = collection

    def add(self, room: Room) -> bool:
        """False if its code is taken."""
        try:
            self._rooms.insert_one(_document(room))
        except DuplicateKeyError:
            return False
        return True

    def get(self, code: str) -> Room | None:
        found = self._rooms.find_one({"_id": code})
        return _room(found) if found else None

    def save(self, room: Room) -> Room | None:
        """The room at its next version, or None if someone else changed it first."""
        saved = replace(room, version=room.version + 1)
        unchanged = {"_id": room.code, "version": room.version}
        return saved if self._rooms.replace_one(unchanged, _document(saved)).matched_count else None

    def await_saved(self, room: Room) -> bool:
        """Wait until it is durable, by a write that changes nothing. False if it is not current."""
        as_read = {"_id": room.code, "version": room.version}
        return self._rooms.update_one(as_read, {"$max": {"version": 0}}).matched_count == 1

    def versions(self, codes: Many[str]) -> dict[str, int]:
        return _versions(self._find_versions(codes, {}))

    def versions_saved_within(self, codes: Many[str], span: timedelta) -> dict[str, int]:
        """Much cheaper when most rooms are quiet, but only as sure as the machines' clocks."""
        lately = {"saved_at": {"$gte": datetime.now(UTC) - span}}
        return _versions(self._find_versions(codes, lately).hint([("saved_at", 1)]))

    def due(self, now: datetime, limit: int) -> list[str]:
        found = self._rooms.find({"due": {"$lte": now}}, ["_id"]).sort("due").limit(limit)
        return [room["_id"] for room in found]

    def holding(self, user: str) -> list[Room]:
        return list(map(_room, self._rooms.find({"users": user}, limit=100)))

    def naming(self, user: str) -> list[Room]:
        """Also those that the user has left, is barred from, or sent the board of."""
        places = [{field: user} for field in ("seats.user", "removed_users", "sent_by")]
        return list(map(_room, self._rooms.find({"$or": places})))

    def remove(self, code: str) -> None:
        self._rooms.delete_one({"_id": code})

    def _find_versions(self, codes: Many[str], query: Document) -> Cursor[Document]:
        these = {"_id": {"$in": list(codes)}, **query}
        return self._rooms.find(these, ["version"], batch_size=len(codes) + 1)


def _versions(rooms: Cursor[Document]) -> dict[str, int]:
    return {room["_id"]: room["version"] for room in rooms}


@cache
def _states(game: str) -> TypeAdapter[Any]:
    state_or_none: Any = room_games()[game].state_type | None
    return TypeAdapter(state_or_none)


def _document(room: Room) -> Document:
    return {
        "_id": room.code,
        **_ROOM.dump_python(room, mode="json", exclude={"state"}),
        "state": _states(room.game).dump_python(room.state, mode="json"),
        "due": room.due,
        "saved_at": datetime.now(UTC),
        "users": [seat.user for seat in room.present if seat.user],
    }


def _room(found: Document) -> Room:
    return _ROOM.validate_python(
        found | {"state": _states(found["game"]).validate_python(found["state"])}
    )
