"""Packs and homework that the host has taken down.

A takedown is kept apart from its pack, so that neither saving nor deleting the pack undoes it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from store.records import document_of, record_from
from store.types import Collection, Document


@dataclass(frozen=True, slots=True)
class Takedown:
    id: str  # the pack's or the homework's
    owner: str
    title: str
    reason: str
    at: datetime
    words: str | None = None  # a digest of the pack's, which a copy would share


class Takedowns:
    def __init__(self, collection: Collection) -> None:
        self._takedowns = collection

    def put(self, takedown: Takedown) -> None:
        self._takedowns.replace_one({"_id": takedown.id}, document_of(takedown), upsert=True)

    def of_any(self, ids: Iterable[str]) -> Takedown | None:
        return next(iter(self._latest({"_id": {"$in": list(ids)}}, 1)), None)

    def of_owner(self, owner: str) -> list[Takedown]:
        return self._latest({"owner": owner}, 0)

    def latest(self, limit: int) -> list[Takedown]:
        return self._latest({}, limit)

    def remove(self, takedown_id: str) -> None:
        self._takedowns.delete_one({"_id": takedown_id})

    def move_player(self, player: str, to: str) -> None:
        self._takedowns.update_many({"owner": player}, {"$set": {"owner": to}})

    def remove_player(self, player: str) -> None:
        self._takedowns.delete_many({"owner": player})

    def _latest(self, query: Document, limit: int) -> list[Takedown]:
        found = self._takedowns.find(query).sort("at", -1).limit(limit)
        return [record_from(Takedown, takedown) for takedown in found]
