"""Players' reports of what other players wrote. A player counts once for each thing."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from store.batches import in_batches
from store.records import document_of, record_from
from store.types import Collection

Kind = Literal["pack", "homework", "name"]


@dataclass(frozen=True, slots=True)
class Complaint:
    kind: Kind
    about: str  # its id; of a name, `name_digest` and the user's id
    owner: str  # who wrote it
    player: str
    reason: str
    note: str
    at: datetime


class Complaints:
    def __init__(self, collection: Collection) -> None:
        self._complaints = collection

    def put(self, complaint: Complaint) -> None:
        this = {"_id": f"{complaint.kind}:{complaint.about}:{complaint.player}"}
        self._complaints.replace_one(this, document_of(complaint), upsert=True)

    def most_reported(self, kinds: tuple[Kind, ...], limit: int) -> list[tuple[Kind, str, int]]:
        """Each thing's kind and id, and how many have reported it."""
        thing = {"kind": "$kind", "about": "$about"}
        groups = self._complaints.aggregate(
            [
                {"$match": {"kind": {"$in": list(kinds)}}},
                {"$group": {"_id": thing, "count": {"$sum": 1}, "at": {"$max": "$at"}}},
                {"$sort": {"count": -1, "at": -1}},
                {"$limit": limit},
            ]
        )
        return [(found["_id"]["kind"], found["_id"]["about"], found["count"]) for found in groups]

    def latest(self, kind: Kind, about: str, limit: int) -> list[Complaint]:
        found = self._complaints.find({"kind": kind, "about": about}).sort("at", -1).limit(limit)
        return [record_from(Complaint, complaint) for complaint in found]

    def dismiss(self, kind: Kind, about: str) -> int:
        return self._complaints.delete_many({"kind": kind, "about": about}).deleted_count

    def by_player(self, player: str) -> list[Complaint]:
        own = in_batches(self._complaints.find({"player": player}), 500)
        return [record_from(Complaint, found) for found in own]

    def move_player(self, player: str, to: str) -> None:
        """Reports of a guest's nickname go with the nickname."""
        for complaint in self.by_player(player):
            self.put(replace(complaint, player=to))
        self.remove_player(player)

    def remove_player(self, player: str) -> None:
        self._complaints.delete_many({"$or": [{"player": player}, {"owner": player}]})
