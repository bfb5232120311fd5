"""How many solo games were begun on each day, and by how many players."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from store.records import document_of, record_from
from store.types import Collection


@dataclass(frozen=True, slots=True)
class DayCount:
    day: date  # in UTC
    players: int
    games: int
    counted_at: datetime

    @property
    def is_final(self) -> bool:
        return self.counted_at.date() > self.day


class DayCounts:
    def __init__(self, counts: Collection, games: Collection) -> None:
        self._counts = counts
        self._games = games

    def since(self, first: date) -> dict[date, DayCount]:
        found = self._counts.find({"_id": {"$gte": first.isoformat()}})
        return {count.day: count for count in (record_from(DayCount, f) for f in found)}

    def count(self, day: date, now: datetime) -> DayCount:
        """From the index on (started_at, player) alone. The count is stored."""
        start = datetime.combine(day, time(), UTC)
        totals = self._games.aggregate(
            [
                {"$match": {"started_at": {"$gte": start, "$lt": start + timedelta(days=1)}}},
                {"$group": {"_id": "$player", "games": {"$sum": 1}}},
                {"$group": {"_id": None, "players": {"$sum": 1}, "games": {"$sum": "$games"}}},
            ]
        )
        found = next(totals, {"players": 0, "games": 0})
        count = DayCount(day, found["players"], found["games"], now)
        self._counts.replace_one({"_id": day.isoformat()}, document_of(count), upsert=True)
        return count

    def all_games(self) -> int:
        return self._games.estimated_document_count()
