"""The dealer's indexed view of the clues."""

from collections.abc import Iterator

from pymongo.cursor import Cursor

from games.chain.bank import PLENTY, Join, Wish
from games.chain.row import DIFFICULTIES, Clue
from store.census import CENSUS_FIELDS, SAMPLE_SIZE, Census
from store.clue_document import CLUE_FIELDS, NO_PACK, from_document, rand_of
from store.errors import DatabaseError
from store.types import Collection, Document

PAGE = 16
_FEW = 100
_CENSUS_BATCH = 1000


class Shelf:
    """The clues of one pack, as a `games.chain.bank.Bank`."""

    def __init__(self, collection: Collection, pack: str) -> None:
        self._clues = collection
        self._scope: Document = {"pack": pack}
        self._census = Census()
        self._is_counted = False

    def count(self, join: Join) -> int:
        if not self._is_counted:
            self.recount()
        return min(self._census.counts[join], PLENTY)

    def recount(self) -> None:
        """From a sample, so that it costs the same however many clues there are."""
        # Meanwhile other requests make do with the old counts, which are only a guide.
        was_counted, self._is_counted = self._is_counted, True
        try:
            self._census = Census(self._sample().limit(SAMPLE_SIZE).batch_size(_CENSUS_BATCH))
        except DatabaseError:
            self._is_counted = was_counted
            raise

    def pages(self, wish: Wish, start: float) -> Iterator[list[Clue]]:
        census, join = self._census, wish.join
        # The dealer's last wish is for any difficulty. It must find clues newer than the census.
        if join.overlap and wish.difficulties != DIFFICULTIES and census.rules_out(wish):
            return
        # A seek among few clues would mostly have to wrap round, so read them all at once.
        if join.overlap and census.is_complete and census.counts[join] < PLENTY:
            few = list(self._seek(wish, {"$gte": 0}, CLUE_FIELDS).limit(_FEW))
            if len(few) < _FEW:
                yield list(map(from_document, few))
                return
        page: list[Clue] = []
        for span in ({"$gte": start}, {"$gte": 0, "$lt": start}):
            while True:
                seek = self._seek(wish, span, CLUE_FIELDS).sort("rand").limit(PAGE - len(page))
                page += map(from_document, seek)
                if len(page) < PAGE:
                    break
                yield page
                page, span = [], {"$gt": rand_of(page[-1].id), "$lt": span.get("$lt", 1)}
        yield page

    def _sample(self) -> Cursor[Document]:
        return self._seek(Wish(Join()), {"$gte": 0}, CENSUS_FIELDS).sort("rand")

    def _seek(self, wish: Wish, rand: Document, fields: Document) -> Cursor[Document]:
        join = wish.join
        side = (
            {"prefixes" if join.overlap < 0 else "suffixes": join.letters} if join.overlap else {}
        )
        keys = {
            **side,
            # Naming every difficulty lets the server merge three index ranges instead of sorting.
            "difficulty": {"$in": list(wish.difficulties)},
            "rand": rand,
            "length": {"$gte": wish.shortest, "$lte": wish.longest},
        }
        # Left to choose among the three indexes, the server keeps trying them all out.
        index = [(field, 1) for field in ("pack", *keys)]
        return self._clues.find(self._scope | keys, fields).hint(index)


class _BuiltInShelf(Shelf):
    def __init__(self, collection: Collection) -> None:
        super().__init__(collection, NO_PACK)
        self._scope["label"] = {"$ne": None}

    def _sample(self) -> Cursor[Document]:
        """By the index on `label`, since imports may outnumber the bank many times."""
        return self._clues.find({"label": {"$gte": 1}}, CENSUS_FIELDS)


class Shelves:
    """Hands out shelves, and keeps them for the sake of their counts."""

    def __init__(self, collection: Collection) -> None:
        self._clues = collection
        self._built_in = _BuiltInShelf(collection)
        self._packs = {NO_PACK: Shelf(collection, NO_PACK)}
        self._size_at_count = 0

    def classic(self) -> Shelf:
        return self.pack(NO_PACK)

    def built_in(self) -> Shelf:
        return self._built_in

    def pack(self, key: str) -> Shelf:
        if key not in self._packs:
            self._packs[key] = Shelf(self._clues, key)
        return self._packs[key]

    def recount(self) -> None:
        size = self._clues.estimated_document_count()
        for shelf in (*self._packs.values(), self._built_in):
            shelf.recount()
        self._size_at_count = size

    def recount_if_resized(self) -> None:
        if self._clues.estimated_document_count() != self._size_at_count:
            self.recount()
