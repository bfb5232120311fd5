"""The puzzles that were imported. They are known only through their clues' `sources`."""

from dataclasses import dataclass

from store.records import record_from
from store.types import Collection, Document


@dataclass(frozen=True, slots=True)
class ImportedPuzzle:
    id: int
    pack: str
    clues: int
    title: str = ""
    author: str = ""
    date: str = ""
    file: str = ""  # its name, if it has no title


class ImportedPuzzles:
    """No index serves these: a host seldom asks, and every import would pay for one."""

    def __init__(self, clues: Collection) -> None:
        self._clues = clues

    def all(self) -> list[ImportedPuzzle]:
        return self._find({"sources.puzzle": {"$exists": True}})

    def get(self, puzzle_id: int) -> ImportedPuzzle | None:
        return next(iter(self._find({"sources.puzzle": puzzle_id})), None)

    def take_out_of_play(self, puzzle_id: int) -> list[int]:
        """Stop dealing the clues that only this puzzle brought, and return their ids."""
        its_alone = {"sources.puzzle": puzzle_id, "sources": {"$size": 1}, "listed": None}
        self._clues.update_many(its_alone, {"$unset": {"imported": ""}})
        leaving = {**its_alone, "label": None}
        self._clues.update_many(leaving, {"$set": {"removed": True}, "$unset": {"rand": ""}})
        return [found["_id"] for found in self._clues.find(leaving, ["_id"])]

    def forget(self, puzzle_id: int) -> None:
        """The last step, so that a removal that was cut short can be run again."""
        pull = {"$pull": {"sources": {"puzzle": puzzle_id}}}
        self._clues.update_many({"sources.puzzle": puzzle_id}, pull)

    def _find(self, query: Document) -> list[ImportedPuzzle]:
        about = {name: {"$max": f"$sources.{name}"} for name in ("title", "author", "date", "file")}
        group = {"_id": "$sources.puzzle", **about, "pack": {"$max": "$pack"}, "clues": {"$sum": 1}}
        match = {"$match": query}
        stages: list[Document] = [match, {"$unwind": "$sources"}, match, {"$group": group}]
        puzzles = (
            record_from(ImportedPuzzle, {name: v for name, v in found.items() if v is not None})
            for found in self._clues.aggregate(stages)
        )
        return sorted(puzzles, key=lambda p: (p.pack, p.date, p.title, p.file, p.id))
