"""Clues coming in, and the counts of how they play.

Beside the fields of `clue_document`, a clue may have:
  label     the built-in bank's difficulty for it; only the bank's current clues have one
  imported  a host imported it, so it stays when the bank drops it
  sources   the imported puzzles that have it, the first of which gets the credit
  listed    a list has it, so it stays when its puzzles are removed
  removed   its only puzzle was removed. An import brings it back
  graded, edited, retired   the host's decisions, which a newer bank leaves alone
  also_added, also_removed  the host's changes to the bank's `also`, by an import or a fix
  dealt, solved, cut_off    play counts
  wrong     its latest wrong guesses, each as GUESS:mark
"""

from collections.abc import Collection as Many
from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2b

from pymongo import UpdateOne
from pymongo.errors import BulkWriteError

from games.chain.row import Clue
from store.batches import in_batches, unjournaled, update_each
from store.clue_document import (
    BANK_FIELDS,
    CLUE_FIELDS,
    NO_PACK,
    Origin,
    credited_origin,
    from_document,
    rand_of,
    source_document,
    to_document,
)
from store.types import Collection, Document

_DUPLICATE_KEY = 11000
# A clue remembers the last games that counted it, so that a repeated count changes nothing.
_GAMES_REMEMBERED = 20
WRONG_GUESSES_KEPT = 100
# Other requests are served between batches.
_READ_BATCH = 1000

# By clue id, each place where an import met the clue. None is a plain list.
Origins = Mapping[int, Sequence[Origin | None]]


class Clues:
    def __init__(self, collection: Collection) -> None:
        self._clues = collection
        # A game's end may write fifty, and they are no more than hints for the host.
        self._statistics = unjournaled(collection)

    def add_imported(
        self, clues: Sequence[Clue], pack: str, origins: Origins | None = None
    ) -> list[Clue]:
        """Store the clues that are new or were removed, and return them.

        Known ones gain `also`, `wordplay` and sources.
        """
        origins = origins or {c.id: [credited_origin(c.source, pack)] for c in clues}
        query = {"_id": {"$in": [clue.id for clue in clues]}}
        fields = ["imported", "label", "alias", "answer", "wordplay", "also_added"]
        fields += ["removed", "retired", "listed", "sources.puzzle"]
        known = {found["_id"]: found for found in self._clues.find(query, fields)}
        known |= {f["alias"]: f for f in self._clues.find({"alias": query["_id"]}, fields)}
        if unclaimed := [found for found in known.values() if not found.get("imported")]:
            update_each(self._clues, (_revival(f["_id"]) for f in unclaimed if "label" not in f))
            ids = [found["_id"] for found in unclaimed]
            self._clues.update_many({"_id": {"$in": ids}}, {"$set": {"imported": True}})
        self._merge(clues, known)
        self._add_sources(origins, known)
        new = [clue for clue in clues if clue.id not in known]
        lost = self._insert([_imported(clue, pack, origins[clue.id]) for clue in new])
        stored_first = [new[place].id for place in lost]
        if stored_first:
            theirs = self._clues.find({"_id": {"$in": stored_first}}, fields)
            self._add_sources(origins, {found["_id"]: found for found in theirs})
        back = {id_ for id_, f in known.items() if "removed" in f and "retired" not in f}
        not_new = (known.keys() - back).union(stored_first)
        return [clue for clue in clues if clue.id not in not_new]

    def built_in(self, pack: str = NO_PACK) -> list[Clue]:
        """All the bank's clues, or its riddles, that are in play."""
        in_play = {"label": {"$gte": 1}, "pack": pack, "rand": {"$gte": 0}}
        # Imports may outnumber the bank many times, so the indexes on `pack` would be slow.
        found = self._clues.find(in_play, CLUE_FIELDS).hint([("label", 1)])
        return list(map(from_document, in_batches(found, _READ_BATCH)))

    def replace_bank(self, bank: Sequence[Clue], pack: str = NO_PACK) -> list[Clue]:
        """Make these the built-in clues, or riddles, and return those new to the database."""
        labelled = self._clues.find({"label": {"$gte": 1}, "pack": pack}, ["label", *BANK_FIELDS])
        old = {f["_id"]: from_document(f | {"difficulty": f["label"]}) for f in labelled}
        changed = [clue for clue in bank if old.get(clue.id) != clue]
        query = {"_id": {"$in": [clue.id for clue in changed]}}
        known = {found["_id"] for found in self._clues.find(query, ["_id"])}
        new = [clue for clue in changed if clue.id not in known]
        self._insert([{**to_document(clue, pack), "label": clue.difficulty} for clue in new])
        kept = (clue for clue in changed if clue.id in known)
        update_each(self._clues, (u for clue in kept for u in _revisions(clue, old.get(clue.id))))
        self._withdraw(list(old.keys() - {clue.id for clue in bank}))
        return new

    def count_plays(
        self, game_id: str, *, solved: Many[int], missed: Many[int], cut_off: Many[int]
    ) -> None:
        """Add one game's rows to the counts. `cut_off` rows were open when the time ran out."""
        remember = {"counted": {"$each": [game_id], "$slice": -_GAMES_REMEMBERED}}
        for ids, extra in ((solved, {"solved": 1}), (missed, {}), (cut_off, {"cut_off": 1})):
            if ids:
                self._statistics.update_many(
                    {"_id": {"$in": list(ids)}, "counted": {"$ne": game_id}},
                    {"$inc": {"dealt": 1, **extra}, "$push": remember},
                )

    def note_wrong_guess(self, clue: Clue, guess: str, player: str) -> None:
        """A player's guess counts once, however often it is made or noted."""
        # Enough to tell one clue's players apart, and too little to follow one from clue to clue.
        mark = blake2b(f"{clue.id}|{guess}|{player}".encode(), digest_size=3).hexdigest()
        entry = f"{guess}:{mark}"
        # A game may hold a copy from before the host reworded the clue.
        as_played = {"_id": clue.id, "answer": clue.answer, "clue": clue.text}
        self._statistics.update_one(
            {**as_played, "wrong": {"$ne": entry}},
            {"$push": {"wrong": {"$each": [entry], "$slice": -WRONG_GUESSES_KEPT}}},
        )

    def _merge(self, clues: Sequence[Clue], known: Mapping[int, Document]) -> None:
        wordplay, additions = [], []
        for clue in clues:
            found = known.get(clue.id)
            # If the host has changed the answer, the list was written for another word.
            if found is None or found["answer"] != clue.answer:
                continue
            if set(clue.also) - set(found.get("also_added", ())):
                more = {"$addToSet": {"also_added": {"$each": list(clue.also)}}}
                additions.append(UpdateOne({"_id": found["_id"]}, more))
            if clue.wordplay and not found.get("wordplay"):
                wordplay.append(found["_id"])
        update_each(self._clues, additions)
        if wordplay:
            self._clues.update_many({"_id": {"$in": wordplay}}, {"$set": {"wordplay": True}})

    def _add_sources(self, origins: Origins, known: Mapping[int, Document]) -> None:
        listed, additions = [], []
        for id_, found in known.items():
            had = {source["puzzle"] for source in found.get("sources", ())}
            if None in origins[id_] and "listed" not in found:
                listed.append(found["_id"])
            for source in _sources(origins[id_]):
                if source["puzzle"] not in had:
                    lacks_it = {"_id": found["_id"], "sources.puzzle": {"$ne": source["puzzle"]}}
                    additions.append(UpdateOne(lacks_it, {"$push": {"sources": source}}))
        if listed:
            self._clues.update_many({"_id": {"$in": listed}}, {"$set": {"listed": True}})
        update_each(self._clues, additions)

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

    def _withdraw(self, ids: list[int]) -> None:
        """Stop dealing clues that left the bank. Their documents stay, for their counts."""
        these = {"_id": {"$in": ids}}
        not_the_hosts = {**these, "imported": None, "edited": None}
        self._clues.update_many(not_the_hosts, {"$unset": {"rand": ""}})
        self._clues.update_many(these, {"$unset": {"label": ""}})


def _revisions(clue: Clue, was: Clue | None) -> Iterator[UpdateOne]:
    """From what an earlier bank had, if anything, to this. The host's decisions stand."""
    this = {"_id": clue.id}
    unedited = {**this, "edited": None}
    # These describe the bank's wording, not a host's rewording.
    yield UpdateOne(unedited, {"$set": {"wordplay": clue.wordplay, "also": list(clue.also)}})
    if was is None or (was.difficulty, was.text) != (clue.difficulty, clue.text):
        yield UpdateOne({**this, "graded": None}, {"$set": {"difficulty": clue.difficulty}})
        yield UpdateOne(unedited, {"$set": {"clue": clue.text}})
        yield _revival(clue.id)
        yield UpdateOne(this, {"$set": {"label": clue.difficulty}})


def _revival(clue_id: int) -> UpdateOne:
    in_play = {"$set": {"rand": rand_of(clue_id)}, "$unset": {"removed": ""}}
    return UpdateOne({"_id": clue_id, "retired": None}, in_play)


def _imported(clue: Clue, pack: str, origins: Sequence[Origin | None]) -> Document:
    document = to_document(clue, pack, "also_added") | {"imported": True}
    if None in origins:
        document["listed"] = True
    if sources := _sources(origins):
        document["sources"] = sources
    return document


def _sources(origins: Sequence[Origin | None]) -> list[Document]:
    """One for each puzzle."""
    first: dict[int, Origin] = {}
    for origin in filter(None, origins):
        first.setdefault(origin.puzzle, origin)
    return list(map(source_document, first.values()))
