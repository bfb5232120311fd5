"""The host's view of the clues: how each one plays, and changes to it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.chain.row import Clue
from store.clue_document import affixes, from_document, new_clue, rand_of
from store.pacing import chunks, paced
from store.types import Collection, Document


@dataclass(frozen=True, slots=True)
class ClueRecord:
    clue: Clue
    pack: str
    in_play: bool
    dealt: int
    solved: int
    cut_off: int
    retired: bool  # by the host, or with its puzzle. One that the bank dropped is only out of play
    edited: bool

    @property
    def plays(self) -> int:
        """A row that the clock cut off says nothing about how hard its clue is."""
        return self.dealt - self.cut_off

    @property
    def solve_rate(self) -> float | None:
        return self.solved / self.plays if self.plays else None

    def outdates(self, copy: Clue) -> bool:
        """Whether the host has retired or reworded the clue since this copy of it was dealt."""
        differs = (copy.answer, copy.text) != (self.clue.answer, self.clue.text)
        return self.retired or (self.edited and differs)


@dataclass(frozen=True, slots=True)
class ClueChange:
    answer: str
    text: str
    difficulty: int | None
    also: tuple[str, ...]
    not_also: tuple[str, ...]


class ClueEdits:
    def __init__(self, collection: Collection) -> None:
        self._clues = collection

    def by_id(self, ids: Iterable[int]) -> dict[int, ClueRecord]:
        found = (self._find({"_id": {"$in": some}}) for some in chunks(ids, 500))
        return {record.clue.id: record for records in paced(found) for record in records}

    def search(self, answer: str, text: str, limit: int) -> list[ClueRecord]:
        holds_text = {"$regex": re.escape(text), "$options": "i"}
        exact = list(self._find({"answer": answer, "removed": None}, limit))
        return exact or list(self._find({"clue": holds_text, "removed": None}, limit))

    def played(self, min_plays: int) -> Iterator[ClueRecord]:
        found = self._find({"dealt": {"$gte": min_plays}})
        return (record for record in found if record.in_play and record.plays >= min_plays)

    def wrongly_guessed(self, at_least: int) -> Iterator[tuple[ClueRecord, Counter[str]]]:
        """Clues with so many wrong guesses, and how many players made each."""
        query = {"dealt": {"$gte": at_least}, f"wrong.{at_least - 1}": {"$exists": True}}
        for found in self._clues.find(query, {"counted": False}):
            yield _record(found), Counter(entry.partition(":")[0] for entry in found["wrong"])

    def forget_wrong_guesses(self, clue_id: int) -> None:
        self._update(clue_id, {"$unset": {"wrong": ""}})

    def reword(self, clue_id: int, answer: str, text: str) -> None:
        """The id stays, so that importing the old wording again does not bring it back.

        `alias` is the id of the new wording, which an import must know too. A new answer
        drops the other answers, which were listed beside the old one.
        """
        old = self.by_id([clue_id])[clue_id]
        alias = new_clue(answer, text, 1, old.pack).id
        fields = {"answer": answer, "clue": text, "length": len(answer), **affixes(answer)}
        stale = ["dealt", "solved", "cut_off", "wrong"]
        if answer != old.clue.answer:
            stale += ["also", "also_added", "also_removed"]
        changed = {**fields, "edited": True, "alias": alias}
        self._update(clue_id, {"$set": changed, "$unset": dict.fromkeys(stale, "")})

    def add_also(self, clue_id: int, word: str) -> None:
        self._update(clue_id, {"$addToSet": {"also_added": word}, "$pull": {"also_removed": word}})

    def remove_also(self, clue_id: int, word: str) -> None:
        self._update(clue_id, {"$addToSet": {"also_removed": word}})

    def grade(self, clue_id: int, difficulty: int) -> None:
        self._update(clue_id, {"$set": {"difficulty": difficulty, "graded": True}})

    def retire(self, clue_id: int) -> None:
        self._update(clue_id, {"$set": {"retired": True}, "$unset": {"rand": ""}})

    def restore(self, clue_id: int) -> None:
        marks = dict.fromkeys(("retired", "removed"), "")
        self._update(clue_id, {"$set": {"rand": rand_of(clue_id)}, "$unset": marks})

    def _update(self, clue_id: int, update: Document) -> None:
        self._clues.update_one({"_id": clue_id}, update)

    def _find(self, query: Document, limit: int = 0) -> Iterator[ClueRecord]:
        return map(
            _record, self._clues.find(query, {"counted": False, "wrong": False}, limit=limit)
        )


def _record(found: Document) -> ClueRecord:
    dealt, solved, cut_off = (found.get(name, 0) for name in ("dealt", "solved", "cut_off"))
    retired, edited = "retired" in found or "removed" in found, "edited" in found
    clue, in_play = from_document(found), "rand" in found
    return ClueRecord(clue, found["pack"], in_play, dealt, solved, cut_off, retired, edited)
