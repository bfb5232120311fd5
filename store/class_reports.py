"""The results of class games. They outlive their rooms."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from pymongo.errors import DuplicateKeyError

from games.classroom.report import Pupil, Report, ReportHeading
from store.batches import in_batches, in_parts
from store.pacing import paced
from store.records import document_of, record_from
from store.types import Collection, Document

_HEADING = ["owner", "title", "started_at", "rows", "size"]


class ClassReports:
    def __init__(self, collection: Collection) -> None:
        self._reports = collection

    def put(self, report: Report) -> None:
        """Unless one that was made from a later version of its room is here."""
        no_later = {"_id": report.id, "version": {"$lte": report.version}}
        with suppress(DuplicateKeyError):
            self._reports.replace_one(no_later, document_of(report), upsert=True)

    def get(self, report_id: str, owner: str) -> Report | None:
        found = self._reports.find_one({"_id": report_id, "owner": owner})
        return record_from(Report, found) if found else None

    def headings_of(self, owner: str) -> list[ReportHeading]:
        """The newest first."""
        found = self._reports.find({"owner": owner}, _HEADING).sort("started_at", -1)
        return [record_from(ReportHeading, report) for report in in_batches(found, 500)]

    def answers_of(self, player: str) -> Iterator[tuple[str, datetime, Pupil]]:
        """Each game that they were a pupil in: its title, its start, and their line."""
        own = {"$filter": {"input": "$pupils", "cond": {"$eq": ["$$this.user", player]}}}
        only = {"title": True, "started_at": True, "pupils": own}
        steps: list[Document] = [{"$match": {"pupils.user": player}}, {"$project": only}]
        with self._reports.aggregate(steps, batchSize=50) as reports:
            for found in paced(reports):
                for pupil in found["pupils"]:
                    yield found["title"], found["started_at"], record_from(Pupil, pupil)

    def rename_account(self, player: str, name: str) -> None:
        self._change_pupil(player, {"given_name": name}, only_accounts=True)

    def remove(self, report_id: str, owner: str) -> bool:
        return bool(self._reports.delete_one({"_id": report_id, "owner": owner}).deleted_count)

    def move_player(self, player: str, to: str) -> None:
        self._reports.update_many({"owner": player}, {"$set": {"owner": to}})
        self._change_pupil(player, {"user": to})

    def remove_player(self, player: str, left_as: str) -> None:
        """A pupil's line stays, with no name, so that the class's figures remain true."""
        for some in in_parts(self._reports, {"owner": player}):
            self._reports.delete_many(some)
        self._change_pupil(player, {"user": None, "given_name": left_as})

    def _change_pupil(self, player: str, fields: Document, only_accounts: bool = False) -> None:
        theirs = self._reports.find({"pupils.user": player}, ["pupils.user", "pupils.guest"])
        for found in in_batches(theirs, 20):
            for index, pupil in enumerate(found["pupils"]):
                if pupil["user"] == player and not (only_accounts and pupil["guest"]):
                    changes = {f"pupils.{index}.{name}": value for name, value in fields.items()}
                    still = {"_id": found["_id"], f"pupils.{index}.user": player}
                    self._reports.update_one(still, {"$set": changes})
