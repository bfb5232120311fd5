"""How many clues each join has: enough to guide the dealer and to spare it hopeless seeks."""

from array import array
from collections import defaultdict
from collections.abc import Iterable

from games.chain.bank import ClueQuery
from games.chain.overlap import SIZES
from games.chain.row import DIFFICULTIES, LONGEST_ANSWER
from store.types import Document

SAMPLE_SIZE = 40_000
COUNTED_FIELDS = {"_id": False, "answer": True, "difficulty": True}


class JoinCounts:
    def __init__(self, sample: Iterable[Document] = ()) -> None:
        zeros = array("H", [0] * (_slot(DIFFICULTIES[-1], LONGEST_ANSWER) + 1))
        self._by_join: dict[tuple[int, str], array[int]] = defaultdict(lambda: zeros[:])
        for found in sample:
            answer = found["answer"]
            slot = _slot(found["difficulty"], len(answer))
            self._by_join[0, ""][slot] += 1
            for size in SIZES:
                self._by_join[-size, answer[:size]][slot] += 1
                self._by_join[size, answer[-size:]][slot] += 1
        self.is_complete = self.count(ClueQuery()) < SAMPLE_SIZE

    def count(self, query: ClueQuery) -> int:
        """By join, difficulty and length."""
        counts = self._by_join.get(query.join)
        if counts is None:
            return 0
        return sum(
            sum(counts[_slot(level, query.shortest) : _slot(level, query.longest) + 1])
            for level in query.difficulties
        )


def _slot(difficulty: int, length: int) -> int:
    return (difficulty - 1) * LONGEST_ANSWER + length
