"""Clues coming in, and the counts of how they play.

Beside the fields of `clue_document`, a clue may have:
  label     the built-in bank's difficulty for it; only the bank's current clues have one
  imported  a host imported it, so it stays when the bank drops it
  graded, edited, retired   the host's decisions, which a newer bank leaves alone
  dealt, solved, cut_off    play counts
"""

from collections import defaultdict
from collections.abc import Collection as Many
from collections.abc import Sequence

from pymongo.errors import BulkWriteError

from games.chain.row import Clue
from store.clue_document import CLUE_FIELDS, NO_PACK, from_document, rand_of, to_document
from store.types import Collection, Document

_DUPLICATE_KEY = 11000
# A clue remembers the last games that counted it, so that a repeated count changes nothing.
_GAMES_REMEMBERED = 20


class Clues:
    def __init__(self, collection: Collection) -> None:
        self._clues = collection

    def add_imported(self, clues: Sequence[Clue], pack: str) -> list[Clue]:
        """Store the clues that are new, and return them."""
        query = {"_id": {"$in": [clue.id for clue in clues]}}
        known = {found["_id"]: found for found in self._clues.find(query, ["imported", "label"])}
        if only_in_bank := [id_ for id_, found in known.items() if not found.get("imported")]:
            self._clues.update_many({"_id": {"$in": only_in_bank}}, {"$set": {"imported": True}})
            self._revive([id_ for id_ in only_in_bank if "label" not in known[id_]])
        reworded = {
            found["alias"] for found in self._clues.find({"alias": query["_id"]}, ["alias"])
        }
        new = [clue for clue in clues if clue.id not in known and clue.id not in reworded]
        lost = self._insert([{**to_document(clue, pack), "imported": True} for clue in new])
        return [clue for place, clue in enumerate(new) if place not in lost]

    def replace_bank(self, bank: Sequence[Clue]) -> list[Clue]:
        """Make these the built-in clues, and return the ones that are new to the database."""
        labelled = self._clues.find({"label": {"$gte": 1}}, ["label", *CLUE_FIELDS])
        old = {f["_id"]: from_document(f | {"difficulty": f["label"]}) for f in labelled}
        changed = [clue for clue in bank if old.get(clue.id) != clue]
        query = {"_id": {"$in": [clue.id for clue in changed]}}
        known = {found["_id"] for found in self._clues.find(query, ["_id"])}
        new = [clue for clue in changed if clue.id not in known]
        self._insert([{**to_document(clue, NO_PACK), "label": clue.difficulty} for clue in new])
        kept = [clue for clue in changed if clue.id in known]
        self._annotate(kept)
        for clue in kept:
            was = old.get(clue.id)
            if was is None or (was.difficulty, was.text) != (clue.difficulty, clue.text):
                self._relabel(clue)
        self._withdraw(list(old.keys() - {clue.id for clue in bank}))
        return new

    def count_plays(
        self, game_id: str, *, solved: Many[int], missed: Many[int], cut_off: Many[int]
    ) -> None:
        """Add one game's rows to the counts. `cut_off` rows were open when the time ran out."""
        remember = {"counted": {"$each": [game_id], "$slice": -_GAMES_REMEMBERED}}
        for ids, extra in ((solved, {"solved": 1}), (missed, {}), (cut_off, {"cut_off": 1})):
            if ids:
                self._clues.update_many(
                    {"_id": {"$in": list(ids)}, "counted": {"$ne": game_id}},
                    {"$inc": {"dealt": 1, **extra}, "$push": remember},
                )

    def _insert(self, documents: list[Document]) -> set[int]:
        """Returns the places of those that another process stored first."""
        try:
            if documents:
                self._clues.insert_many(documents, ordered=False)
        except BulkWriteError as error:
            faults = error.details["writeErrors"]
            if not faults or any(fault["code"] != _DUPLICATE_KEY for fault in faults):
                raise
            return {fault["index"] for fault in faults}
        return set()

    def _annotate(self, clues: Sequence[Clue]) -> None:
        """Set `wordplay` and `also`. They describe the bank's wording, not a host's rewording."""
        alike = defaultdict(list)
        for clue in clues:
            alike[clue.wordplay, clue.also].append(clue.id)
        for (wordplay, also), ids in alike.items():
            self._clues.update_many(
                {"_id": {"$in": ids}, "edited": None},
                {"$set": {"wordplay": wordplay, "also": list(also)}},
            )

    def _relabel(self, clue: Clue) -> None:
        this = {"_id": clue.id}
        self._clues.update_one({**this, "graded": None}, {"$set": {"difficulty": clue.difficulty}})
        self._clues.update_one({**this, "edited": None}, {"$set": {"clue": clue.text}})
        self._revive([clue.id])
        self._clues.update_one(this, {"$set": {"label": clue.difficulty}})

    def _revive(self, ids: list[int]) -> None:
        for id_ in ids:
            self._clues.update_one({"_id": id_, "retired": None}, {"$set": {"rand": rand_of(id_)}})

    def _withdraw(self, ids: list[int]) -> None:
        """Stop dealing clues that left the bank. Their documents stay, for their counts."""
        these = {"_id": {"$in": ids}}
        self._clues.update_many({**these, "imported": None}, {"$unset": {"rand": ""}})
        self._clues.update_many(these, {"$unset": {"label": ""}})
