"""The dealer's indexed view of the clues."""

from collections.abc import Iterator
from threading import Lock

from pymongo.cursor import Cursor

from games.chain.bank import ClueQuery
from games.chain.row import Clue
from store.clue_document import CLUE_FIELDS, NO_PACK, RIDDLES, from_document, rand_of
from store.join_counts import COUNTED_FIELDS, SAMPLE_SIZE, JoinCounts
from store.types import Collection, Document

# The first page nearly always has a clue that fits. If not, many may be needed.
_FIRST_PAGE, _LATER_PAGES = 6, 60
_FEW = 24
_SAMPLE_BATCH = 1000
_IN_PLAY = {"$gte": 0}


class ClueIndex:
    """The clues of one pack, as a `games.chain.bank.Bank`."""

    def __init__(self, collection: Collection, pack: str) -> None:
        self._clues = collection
        self._scope: Document = {"pack": pack}
        self._all = self._wordplay = JoinCounts()
        self._is_counted = False
        self._first_count = Lock()

    def count(self, query: ClueQuery) -> int:
        return self._counts_for(query).count(query)

    def recount(self) -> None:
        """From samples, so that it costs the same however many clues there are."""
        # Meanwhile other requests make do with the old counts, which are only a guide.
        # Wordplay has a sample of its own, or a large import would crowd it out.
        self._all, self._wordplay = (
            JoinCounts(sample.limit(SAMPLE_SIZE).batch_size(_SAMPLE_BATCH))
            for sample in (self._sample(), self._shuffled(ClueQuery(only_wordplay=True)))
        )
        self._is_counted = True

    def pages(self, query: ClueQuery, start: float) -> Iterator[list[Clue]]:
        counts = self._counts_for(query)
        # A seek among few clues would often have to wrap round, so read them all at once.
        if counts.is_complete and counts.count(query) < _FEW:
            few = list(self._seek(query, _IN_PLAY, CLUE_FIELDS).limit(_FEW))
            if len(few) < _FEW:
                yield list(map(from_document, few))
                return
        page: list[Clue] = []
        size = _FIRST_PAGE
        for span in ({"$gte": start}, {"$gte": 0, "$lt": start}):
            while True:
                seek = self._seek(query, span, CLUE_FIELDS).sort("rand").limit(size - len(page))
                page += map(from_document, seek)
                if len(page) < size:
                    break
                yield page
                page, span = [], {"$gt": rand_of(page[-1].id), "$lt": span.get("$lt", 1)}
                size = _LATER_PAGES
        yield page

    def _counts_for(self, query: ClueQuery) -> JoinCounts:
        if not self._is_counted:
            # With no counts at all, a dealer would find that nothing meets its wishes.
            with self._first_count:
                if not self._is_counted:
                    self.recount()
        return self._wordplay if query.only_wordplay else self._all

    def _sample(self) -> Cursor[Document]:
        return self._shuffled(ClueQuery())

    def _shuffled(self, query: ClueQuery) -> Cursor[Document]:
        return self._seek(query, _IN_PLAY, COUNTED_FIELDS).sort("rand")

    def _seek(self, query: ClueQuery, rand: Document, fields: Document) -> Cursor[Document]:
        overlap, letters = query.join
        keys = {
            **({"wordplay": True} if query.only_wordplay else {}),
            "pack": self._scope["pack"],
            **({"prefixes" if overlap < 0 else "suffixes": letters} if overlap else {}),
            # Naming every difficulty lets the server merge three index ranges instead of sorting.
            "difficulty": {"$in": list(query.difficulties)},
            "rand": rand,
            "length": {"$gte": query.shortest, "$lte": query.longest},
        }
        # Left to choose among the indexes, the server keeps trying them all out.
        return self._clues.find(self._scope | keys, fields).hint([(field, 1) for field in keys])


class _BuiltInIndex(ClueIndex):
    def __init__(self, collection: Collection) -> None:
        super().__init__(collection, NO_PACK)
        self._scope["label"] = {"$ne": None}

    def _sample(self) -> Cursor[Document]:
        """By the index on `label`, since imports may outnumber the bank many times."""
        return self._clues.find(
            {"label": {"$gte": 1}, "pack": {"$ne": RIDDLES}}, COUNTED_FIELDS
        ).hint([("label", 1)])


class ClueIndexes:
    """Hands out indexes, and keeps them for the sake of their counts."""

    def __init__(self, collection: Collection) -> None:
        self._clues = collection
        self._built_in = _BuiltInIndex(collection)
        self._packs = {NO_PACK: ClueIndex(collection, NO_PACK)}
        self._size_at_count = 0

    def classic(self) -> ClueIndex:
        return self.pack(NO_PACK)

    def built_in(self) -> ClueIndex:
        return self._built_in

    def pack(self, key: str) -> ClueIndex:
        if key not in self._packs:
            self._packs[key] = ClueIndex(self._clues, key)
        return self._packs[key]

    def recount(self) -> None:
        size = self._clues.estimated_document_count()
        for index in (*self._packs.values(), self._built_in):
            index.recount()
        self._size_at_count = size

    def recount_if_resized(self) -> None:
        if self._clues.estimated_document_count() != self._size_at_count:
            self.recount()
