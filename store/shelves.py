"""The dealer's indexed view of the clues."""

import time
from collections import Counter
from collections.abc import Iterator

from games.chain.bank import PLENTY, Join, Wish
from games.chain.overlap import SIZES
from games.chain.row import DIFFICULTIES, Clue
from store.clue_document import CLUE_FIELDS, NO_PACK, from_document
from store.errors import DatabaseError
from store.types import Collection, Document

PAGE = 16
_FEW = 100
_CENSUS_SIZE = 30_000
_RECOUNT_AFTER_SECONDS = 3600
_ANSWER_ONLY = {"_id": False, "answer": True}


class Shelf:
    """The clues of one pack, as a `games.chain.bank.Bank`."""

    def __init__(self, collection: Collection, scope: Document) -> None:
        self._clues = collection
        self._scope = scope
        self._counts: Counter[tuple[int, str]] = Counter()
        self._is_complete = False  # the census took in every clue
        self._counted_at: float | None = None

    def count(self, join: Join) -> int:
        now = time.monotonic()
        if self._counted_at is None or now - self._counted_at > _RECOUNT_AFTER_SECONDS:
            # Meanwhile other requests make do with the old counts, which are only a guide.
            self._counted_at = now
            try:
                self._counts = self._census()
                self._is_complete = self._counts.total() < 2 * len(SIZES) * _CENSUS_SIZE
            except DatabaseError:
                self._counted_at = None
                raise
        return min(self._counts[join], PLENTY)

    def pages(self, wish: Wish, start: float) -> Iterator[list[Clue]]:
        query = self._query(wish.join, wish.difficulties)
        query["length"] = {"$gte": wish.shortest, "$lte": wish.longest}
        # A seek among few clues would mostly have to wrap round, so read them all at once.
        if wish.join.overlap and self._is_complete and self._counts[wish.join] < PLENTY:
            few = list(self._clues.find({**query, "rand": {"$gte": 0}}, CLUE_FIELDS, limit=_FEW))
            if len(few) < _FEW:
                yield list(map(from_document, few))
                return
        page: list[Clue] = []
        for span in ({"$gte": start}, {"$gte": 0, "$lt": start}):
            while True:
                seek = self._clues.find({**query, "rand": span}, {**CLUE_FIELDS, "rand": True})
                found = list(seek.sort("rand").limit(PAGE - len(page)))
                page += map(from_document, found)
                if len(page) < PAGE:
                    break
                yield page
                page, span = [], {"$gt": found[-1]["rand"], "$lt": span.get("$lt", 1)}
        yield page

    def _census(self) -> Counter[tuple[int, str]]:
        """From a sample, so that it costs the same however many clues there are."""
        if "label" in self._scope:
            sample = self._clues.find({"label": {"$gte": 1}}, _ANSWER_ONLY)
        else:
            everything = {**self._query(Join(), DIFFICULTIES), "rand": {"$gte": 0}}
            sample = self._clues.find(everything, _ANSWER_ONLY).sort("rand")
        counts: Counter[tuple[int, str]] = Counter()
        for found in sample.limit(_CENSUS_SIZE).batch_size(1000):
            answer = found["answer"]
            counts.update([j for n in SIZES for j in ((-n, answer[:n]), (n, answer[-n:]))])
        return counts

    def _query(self, join: Join, difficulties: tuple[int, ...]) -> Document:
        # Naming every difficulty lets the server merge three index ranges instead of sorting.
        query = {**self._scope, "difficulty": {"$in": list(difficulties)}}
        if join.overlap:
            query["prefixes" if join.overlap < 0 else "suffixes"] = join.letters
        return query


class Shelves:
    """Hands out shelves, and keeps them for the sake of their counts."""

    def __init__(self, collection: Collection) -> None:
        self._clues = collection
        self._shelves: dict[tuple[str, bool], Shelf] = {}

    def classic(self) -> Shelf:
        return self._shelf(NO_PACK)

    def built_in(self) -> Shelf:
        return self._shelf(NO_PACK, built_in=True)

    def pack(self, key: str) -> Shelf:
        return self._shelf(key)

    def _shelf(self, pack: str, built_in: bool = False) -> Shelf:
        if (pack, built_in) not in self._shelves:
            # `$ne: null` cannot use the sparse index on `label`, which would need a sort.
            scope = {"pack": pack, "label": {"$ne": None}} if built_in else {"pack": pack}
            self._shelves[pack, built_in] = Shelf(self._clues, scope)
        return self._shelves[pack, built_in]
