"""The dealer's indexed view of the clues."""

import time
from collections.abc import Iterator

from games.chain.bank import PLENTY, Join, Wish
from games.chain.row import DIFFICULTIES, Clue
from store.clue_document import CLUE_FIELDS, NO_PACK, from_document
from store.types import Collection, Document

PAGE = 16
_FORGET_COUNTS_AFTER_SECONDS = 600


class Shelf:
    """The clues of one pack, as a `games.chain.bank.Bank`."""

    def __init__(self, collection: Collection, scope: Document) -> None:
        self._clues = collection
        self._scope = scope
        self._counts: dict[Join, int] = {}

    def count(self, join: Join) -> int:
        if join not in self._counts:
            query = {**self._query(join, DIFFICULTIES), "rand": {"$gte": 0}}
            self._counts[join] = self._clues.count_documents(query, limit=PLENTY)
        return self._counts[join]

    def pages(self, wish: Wish, start: float) -> Iterator[list[Clue]]:
        query = self._query(wish.join, wish.difficulties)
        query["length"] = {"$gte": wish.shortest, "$lte": wish.longest}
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

    def _query(self, join: Join, difficulties: tuple[int, ...]) -> Document:
        # Naming every difficulty lets the server merge three index ranges instead of sorting.
        query = {**self._scope, "difficulty": {"$in": list(difficulties)}}
        if join.overlap:
            query["prefixes" if join.overlap < 0 else "suffixes"] = join.letters
        return query


class Shelves:
    """Hands out shelves, and renews them now and then so that their counts follow imports."""

    def __init__(self, collection: Collection) -> None:
        self._clues = collection
        self._shelves: dict[tuple[str, bool], Shelf] = {}
        self._made_at = time.monotonic()

    def classic(self) -> Shelf:
        return self._shelf(NO_PACK)

    def built_in(self) -> Shelf:
        return self._shelf(NO_PACK, built_in=True)

    def pack(self, key: str) -> Shelf:
        return self._shelf(key)

    def _shelf(self, pack: str, built_in: bool = False) -> Shelf:
        if time.monotonic() - self._made_at > _FORGET_COUNTS_AFTER_SECONDS:
            self._shelves, self._made_at = {}, time.monotonic()
        if (pack, built_in) not in self._shelves:
            # `$ne: null` cannot use the sparse index on `label`, which would need a sort.
            scope = {"pack": pack, "label": {"$ne": None}} if built_in else {"pack": pack}
            self._shelves[pack, built_in] = Shelf(self._clues, scope)
        return self._shelves[pack, built_in]
