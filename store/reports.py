"""Players' complaints about clues. A player counts once for each clue."""

from dataclasses import dataclass, replace
from datetime import datetime

from store.batches import in_batches
from store.records import document_of, record_from
from store.types import Collection


@dataclass(frozen=True, slots=True)
class Report:
    clue: int
    player: str
    reason: str
    note: str
    guess: str | None
    at: datetime
    answer: str | None = None  # with `text`, the clue as the player met it
    text: str | None = None


class Reports:
    def __init__(self, collection: Collection) -> None:
        self._reports = collection

    def put(self, report: Report) -> None:
        this = {"_id": f"{report.clue}:{report.player}"}
        self._reports.replace_one(this, document_of(report), upsert=True)

    def all(self) -> list[Report]:
        return [record_from(Report, found) for found in self._reports.find()]

    def most_reported(self, limit: int) -> dict[int, int]:
        """By clue, how many players have reported it."""
        groups = self._reports.aggregate(
            [
                {"$group": {"_id": "$clue", "count": {"$sum": 1}, "at": {"$min": "$at"}}},
                {"$sort": {"count": -1, "at": 1}},
                {"$limit": limit},
            ]
        )
        return {found["_id"]: found["count"] for found in groups}

    def latest(self, clue_id: int, limit: int) -> list[Report]:
        found = self._reports.find({"clue": clue_id}).sort("at", -1).limit(limit)
        return [record_from(Report, report) for report in found]

    def by_player(self, player: str) -> list[Report]:
        own = in_batches(self._reports.find({"player": player}), 500)
        return [record_from(Report, found) for found in own]

    def move_player(self, player: str, to: str) -> None:
        """Of two reports of one clue, the later stays."""
        own = {report.clue: report.at for report in self.by_player(to)}
        for report in self.by_player(player):
            if own.get(report.clue, report.at) <= report.at:
                self.put(replace(report, player=to))
        self.remove_player(player)

    def remove_player(self, player: str) -> None:
        self._reports.delete_many({"player": player})

    def dismiss(self, clue_id: int) -> int:
        return self._reports.delete_many({"clue": clue_id}).deleted_count
