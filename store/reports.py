"""Players' complaints about clues. A player counts once for each clue."""

from dataclasses import dataclass
from datetime import datetime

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


class Reports:
    def __init__(self, collection: Collection) -> None:
        self._reports = collection

    def put(self, report: Report) -> None:
        this = {"_id": f"{report.clue}:{report.player}"}
        self._reports.replace_one(this, document_of(report), upsert=True)

    def all(self) -> list[Report]:
        return [record_from(Report, found) for found in self._reports.find()]

    def by_player(self, player: str) -> list[Report]:
        return [record_from(Report, found) for found in self._reports.find({"player": player})]

    def remove_player(self, player: str) -> None:
        self._reports.delete_many({"player": player})

    def dismiss(self, clue_id: int) -> int:
        return self._reports.delete_many({"clue": clue_id}).deleted_count
