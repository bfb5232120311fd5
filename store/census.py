"""What a shelf holds, roughly: enough to guide the dealer and to spare it hopeless seeks."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from games.chain.bank import Wish
from games.chain.overlap import SIZES
from games.chain.row import LONGEST_ANSWER
from store.types import Document

SAMPLE_SIZE = 30_000
CENSUS_FIELDS = {"_id": False, "answer": True, "difficulty": True}


class Census:
    def __init__(self, sample: Iterable[Document] = ()) -> None:
        self.counts: Counter[tuple[int, str]] = Counter()  # by join
        self._kinds: Counter[tuple[int, str]] = Counter()  # by join, as `_kinds` has them
        size = 0
        for found in sample:
            answer, size = found["answer"], size + 1
            joins = [join for n in SIZES for join in ((-n, answer[:n]), (n, answer[-n:]))]
            self.counts.update(joins)
            kind = _kinds((found["difficulty"],), len(answer), len(answer))
            for join in joins:
                self._kinds[join] |= kind
        self.is_complete = 0 < size < SAMPLE_SIZE

    def rules_out(self, wish: Wish) -> bool:
        wanted = _kinds(wish.difficulties, wish.shortest, wish.longest)
        return self.is_complete and not self._kinds[wish.join] & wanted


@cache
def _kinds(difficulties: tuple[int, ...], shortest: int, longest: int) -> int:
    """A bit for each pair of a difficulty and a length."""
    lengths = range(shortest, longest + 1)
    return sum(1 << level * LONGEST_ANSWER + n for level in difficulties for n in lengths)
