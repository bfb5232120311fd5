"""Homework: rows fixed from a pack, and the games in which pupils answer them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TypedDict

from pymongo.errors import DuplicateKeyError

from games.chain.row import Row
from games.packs.results import Answer, Taker
from store.batches import in_batches, in_parts
from store.pacing import paced
from store.packs import listed_id
from store.records import document_of, record_from
from store.types import Collection, Document

_TAKERS_A_BATCH = 50
_ATTEMPT_FIELDS = [
    "chain",
    "homework.name",
    "handed_to",
    "started_at",
    "ended_at",
    "results.points",
]
_TAKER_FIELDS = ["homework.name", "started_at", "results.guess", "results.at", "results.points"]
_UNLIST = {"$unset": {"handed_to": ""}, "$inc": {"version": 1}}


@dataclass(frozen=True, slots=True)
class AssignmentHeading:
    id: str
    owner: str
    title: str
    pack: str  # its name, as it was
    pack_id: str
    words: int
    created_at: datetime
    due: datetime | None

    @property
    def is_of_a_listed_pack(self) -> bool:
        return self.pack_id == listed_id(self.pack)


@dataclass(frozen=True, slots=True)
class Assignment(AssignmentHeading):
    rows: tuple[Row, ...]


class AssignmentChanges(TypedDict, total=False):
    title: str
    due: datetime | None


@dataclass(frozen=True, slots=True)
class FirstAttempt:
    """A pupil's game without its rows."""

    id: str
    chain: str
    name: str
    started_at: datetime
    ended_at: datetime | None
    turn: int
    right: int
    is_listed: bool  # in the owner's results


class Assignments:
    def __init__(self, assignments: Collection, games: Collection) -> None:
        self._assignments = assignments
        self._games = games

    def add(self, assignment: Assignment) -> bool:
        """False if one has this id already."""
        try:
            self._assignments.insert_one(document_of(assignment))
        except DuplicateKeyError:
            return False
        return True

    def get(self, assignment_id: str) -> Assignment | None:
        found = self._assignments.find_one({"_id": assignment_id})
        return record_from(Assignment, found) if found else None

    def heading(self, assignment_id: str) -> AssignmentHeading | None:
        found = self._assignments.find_one({"_id": assignment_id}, {"rows": False})
        return record_from(AssignmentHeading, found) if found else None

    def change(self, assignment_id: str, changes: AssignmentChanges) -> AssignmentHeading | None:
        if changes:
            self._assignments.update_one({"_id": assignment_id}, {"$set": changes})
        return self.heading(assignment_id)

    def headings_of(self, owner: str) -> list[AssignmentHeading]:
        """The newest first."""
        found = self._assignments.find({"owner": owner}, {"rows": False}).sort("created_at", -1)
        return [record_from(AssignmentHeading, assignment) for assignment in paced(found)]

    def count_of(self, owner: str) -> int:
        return self._assignments.count_documents({"owner": owner})

    def times_set(self, owner: str, pack_id: str) -> Counter[int]:
        """By clue, how many of the owner's assignments ask it."""
        found = self._assignments.find({"owner": owner, "pack_id": pack_id}, ["rows.clue.id"])
        batched = in_batches(found, _TAKERS_A_BATCH)
        return Counter(row["clue"]["id"] for assignment in batched for row in assignment["rows"])

    def count_takers(self, assignment_ids: list[str]) -> Counter[str]:
        counts = self._games.aggregate(
            [
                {"$match": {"handed_to": {"$in": assignment_ids}}},
                {"$group": {"_id": "$handed_to", "takers": {"$sum": 1}}},
            ]
        )
        return Counter({found["_id"]: found["takers"] for found in counts})

    def names_of_takers(self, assignment_id: str) -> list[str]:
        found = self._games.find({"handed_to": assignment_id}, ["homework.name"])
        return [game["homework"]["name"] for game in found]

    def takers(self, assignment: Assignment) -> Iterator[Taker]:
        """The earliest to start first."""
        found = self._games.find({"handed_to": assignment.id}, _TAKER_FIELDS).sort("started_at")
        return (_taker(game, assignment) for game in in_batches(found, _TAKERS_A_BATCH))

    def first_attempts(self, player: str, chain: str) -> list[FirstAttempt]:
        """At the chain, and at any named `chain:...`. The earliest first."""
        query = {"chain": {"$gte": chain, "$lt": f"{chain};"}, "player": player, "replay": False}
        games = in_batches(self._games.find(query, _ATTEMPT_FIELDS), _TAKERS_A_BATCH)
        return sorted(map(_first_attempt, games), key=lambda first: (first.started_at, first.id))

    def has_taken_any(self, player: str) -> bool:
        taken = {"player": player, "handed_to": {"$exists": True}}
        return bool(self._games.find_one(taken, ["_id"]))

    def remove_taker(self, assignment_id: str, game_id: str) -> bool:
        """The pupil keeps the game. False if it is no game of this assignment's."""
        taken = {"_id": game_id, "homework.id": assignment_id}
        return self._games.update_one(taken, _UNLIST).matched_count == 1

    def remove(self, assignment_id: str) -> None:
        """The pupils keep their games."""
        for some in in_parts(self._games, {"handed_to": assignment_id}):
            self._games.update_many(some, _UNLIST)
        self._assignments.delete_one({"_id": assignment_id})

    def move_player(self, player: str, to: str) -> None:
        self._assignments.update_many({"owner": player}, {"$set": {"owner": to}})

    def remove_player(self, player: str) -> None:
        for assignment in self.headings_of(player):
            self.remove(assignment.id)


def _first_attempt(game: Document) -> FirstAttempt:
    points = [result["points"] for result in game.get("results", ())]
    return FirstAttempt(
        game["_id"],
        game["chain"],
        game["homework"]["name"],
        game["started_at"],
        game.get("ended_at"),
        turn=len(points),
        right=sum(gain > 0 for gain in points),
        is_listed="handed_to" in game,
    )


def _taker(game: Document, assignment: Assignment) -> Taker:
    opened, answers = game["started_at"], []
    for row, result in zip(assignment.rows, game.get("results", ()), strict=False):
        # Only a right answer gains points.
        correct = result["points"] > 0
        answers.append(Answer.given(row, result["guess"], correct, result["at"] - opened))
        opened = result["at"]
    is_done = len(answers) == len(assignment.rows)
    name, finished_at = game["homework"]["name"], opened if is_done else None
    return Taker(game["_id"], name, game["started_at"], finished_at, answers)
