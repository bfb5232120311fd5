"""Players' complaints about clues. A player counts once for each clue."""

from dataclasses import dataclass
from datetime import datetime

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
        document = {name: getattr(report, name) for name in Report.__slots__}
        self._reports.replace_one({"_id": f"{report.clue}:{report.player}"}, document, upsert=True)

    def all(self) -> list[Report]:
        return [Report(**found) for found in self._reports.find({}, {"_id": False})]

    def by_player(self, player: str) -> list[Report]:
        return [Report(**found) for found in self._reports.find({"player": player}, {"_id": False})]

    def remove_player(self, player: str) -> None:
        self._reports.delete_many({"player": player})

    def dismiss(self, clue_id: int) -> int:
        return self._reports.delete_many({"clue": clue_id}).deleted_count
