"""Each day's Summit, by its date.

`opened` marks one that a player has been dealt, and `due` one whose games may lack a free turn.
"""

from datetime import UTC, date, datetime

from pymongo import ReturnDocument
from pymongo.errors import DuplicateKeyError

from games.summit.puzzle import Puzzle
from games.summit.rotation import Used
from store.records import document_of, record_from
from store.types import Collection, Document

_AT_ONCE = datetime.fromtimestamp(0, UTC)


class Summits:
    def __init__(self, collection: Collection) -> None:
        self._summits = collection

    def get(self, day: date) -> Puzzle | None:
        found = self._summits.find_one({"_id": day.isoformat()})
        return record_from(Puzzle, found) if found else None

    def open(self, day: date) -> Puzzle | None:
        """As `get`, for a player who is starting it. From now on it cannot be replaced."""
        found = self._summits.find_one_and_update(
            {"_id": day.isoformat()},
            {"$set": {"opened": True}},
            return_document=ReturnDocument.AFTER,
        )
        return record_from(Puzzle, found) if found else None

    def is_opened(self, day: date) -> bool:
        return bool(self._summits.find_one({"_id": day.isoformat(), "opened": True}, ["_id"]))

    def put(self, day: date, puzzle: Puzzle) -> None:
        self._put({"_id": day.isoformat()}, puzzle)

    def put_unless_opened(self, day: date, puzzle: Puzzle) -> bool:
        try:
            self._put({"_id": day.isoformat(), "opened": {"$ne": True}}, puzzle)
        except DuplicateKeyError:
            return False
        return True

    def free_turn(self, day: date, turn: int) -> None:
        """The same write makes the day due, unless a sweeper has claimed it already."""
        freed = {"$addToSet": {"free": turn}, "$max": {"due": _AT_ONCE}}
        self._summits.update_one({"_id": day.isoformat()}, freed)

    def claim_due(self, now: datetime, until: datetime) -> date | None:
        """Other sweepers leave the day alone until the given time."""
        found = self._summits.find_one_and_update(
            {"due": {"$lte": now}}, {"$set": {"due": until}}, ["_id"]
        )
        return date.fromisoformat(found["_id"]) if found else None

    def release(self, day: date, given: tuple[int, ...]) -> None:
        """End a claim. The day is due again, unless its games were `given` all its free turns."""
        this = {"_id": day.isoformat()}
        unchanged, done = this | {"free": list(given)}, {"$unset": {"due": ""}}
        if not self._summits.update_one(unchanged, done).matched_count:
            self._summits.update_one(this, {"$set": {"due": _AT_ONCE}})

    def days_with(self, clue_id: int) -> list[date]:
        found = self._summits.find({"clue_ids": clue_id}, ["_id"])
        return [date.fromisoformat(day["_id"]) for day in found]

    def used(self, but_on: date) -> list[Used]:
        others = self._summits.find({"_id": {"$ne": but_on.isoformat()}}, ["clue_ids", "answers"])
        return [
            Used(date.fromisoformat(f["_id"]), f["clue_ids"][-1], f["clue_ids"][:-1], f["answers"])
            for f in others
        ]

    def _put(self, query: Document, puzzle: Puzzle) -> None:
        taken = {
            "clue_ids": [row.clue.id for row in puzzle.turns],
            "answers": [row.clue.answer for row in puzzle.turns],
        }
        self._summits.update_one(query, {"$set": document_of(puzzle) | taken}, upsert=True)
