"""Until when each person's seat counts as attended. It is kept apart from the rooms, so that
reporting in neither rewrites a room nor wakes those who watch it."""

from collections import defaultdict
from collections.abc import Collection as Many
from datetime import datetime

from store.batches import unjournaled
from store.types import Collection, Document


class RoomPresence:
    def __init__(self, collection: Collection) -> None:
        # A report that a crash loses is soon made again, so none waits for the disk.
        self._presence = unjournaled(collection)

    def extend(self, code: str, seat: int, until: datetime) -> bool:
        """False if the seat had no entry."""
        update = {"$max": {"until": until}, "$set": {"room": code}}
        return self._presence.update_one({"_id": seat}, update, upsert=True).matched_count == 1

    def extend_all(self, seats: Many[int], until: datetime) -> set[int]:
        """Returns those that have no entry."""
        these = {"_id": {"$in": list(seats)}}
        if self._presence.update_many(these, {"$max": {"until": until}}).matched_count == len(
            seats
        ):
            return set()
        return set(seats) - self.entered(seats)

    def entered(self, seats: Many[int]) -> set[int]:
        return {found["_id"] for found in self._presence.find({"_id": {"$in": list(seats)}}, [])}

    def lapsed(self, now: datetime, limit: int, code: str | None = None) -> dict[str, list[int]]:
        """The seats by room."""
        query: Document = {"until": {"$lte": now}} | ({"room": code} if code else {})
        seats = defaultdict(list)
        for found in self._presence.find(query, limit=limit):
            seats[found["room"]].append(found["_id"])
        return seats

    def remove_lapsed(self, seats: Many[int], now: datetime) -> None:
        self._presence.delete_many({"_id": {"$in": list(seats)}, "until": {"$lte": now}})
