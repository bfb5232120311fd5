"""Choose the next row."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from typing import TypeVar

from games.chain.band import LONGEST_BANDED, NO_BAND, Margins, margins_after
from games.chain.bank import Bank, ClueQuery
from games.chain.joins import by_appeal, can_follow, queries_after
from games.chain.overlap import get_overlap
from games.chain.ramp import wishes
from games.chain.row import ROWS, Clue, Row

T = TypeVar("T")
_ANY_CLUE = ClueQuery()
_BRIDGE_TRIES = 200
_BRIDGE_TARGETS = 64
# More clues than a game uses up of one join.
_PLENTY = 40


@dataclass(frozen=True, slots=True)
class Dealer:
    bank: Bank
    rng: Random
    pack: Bank | None = None  # dealt first; the bank then only bridges
    seen: Container[int] = frozenset()  # ids of clues that the player met lately
    difficulty: int | None = None  # in place of the ramp

    def deal(self, rows: Sequence[Row]) -> Row | None:
        """The row that follows `rows`, or None if the clues have run out."""
        choices = chain(
            self._from_pack(self.pack, rows) if self.pack else (),
            self._choices(self.bank, rows),
            # Only a very small bank comes to this. A view that pans is better than a dead end.
            self._choices(self.bank, rows, banded=False),
        )
        clue = next(choices, None)
        return _placed(clue, rows) if clue else None

    def complete(self, rows: Sequence[Row] = ()) -> list[Row]:
        """A whole chain that begins with `rows`."""
        dealt = list(rows)
        while len(dealt) < ROWS and (row := self.deal(dealt)):
            dealt.append(row)
        return dealt

    def _from_pack(self, pack: Bank, rows: Sequence[Row]) -> Iterator[Clue]:
        """The pack's clues, even those that move the band; then the bank's that lead to one."""
        yield from self._choices(pack, rows)
        for query in by_appeal(_queries(rows, _ANY_CLUE, NO_BAND), rows, pack, self.rng):
            fitting = self._fitting(pack, query, rows)
            yield from (clue for clue in fitting if self._leads_on(clue, rows, banded=False))
        used = {row.clue.answer for row in rows}
        unplayed = (c.answer for c in self._fitting(pack, _ANY_CLUE, ()) if c.answer not in used)
        targets = set(islice(unplayed, _BRIDGE_TARGETS))
        for bridge in islice(self._choices(self.bank, rows), _BRIDGE_TRIES if targets else 0):
            if any(can_follow(bridge.answer, target) for target in targets):
                yield bridge

    def _choices(self, bank: Bank, rows: Sequence[Row], banded: bool = True) -> Iterator[Clue]:
        """Clues that may come next, best first. Lazy: the first usually costs one seek."""
        seen_lately: list[Clue] = []
        for query, pages in self._searches(bank, rows, margins_after(rows) if banded else NO_BAND):
            for clue in self._fitting(bank, query, rows, pages):
                if clue.id in self.seen:
                    seen_lately.append(clue)
                elif self._leads_on(clue, rows, banded):
                    yield clue
        yield from (clue for clue in seen_lately if self._leads_on(clue, rows, banded))

    def _searches(
        self, bank: Bank, rows: Sequence[Row], margins: Margins
    ) -> Iterator[tuple[ClueQuery, int | None]]:
        """Ever looser queries, each with the number of pages that it is worth."""
        tried: set[ClueQuery] = set()
        # Another join costs the player less than a harder clue would, so joins loosen first.
        for wish in wishes(rows, self.rng, self.difficulty):
            queries = _queries(rows, wish, NO_BAND if wish.shortest > LONGEST_BANDED else margins)
            for query in by_appeal([q for q in queries if q not in tried], rows, bank, self.rng):
                tried.add(query)
                yield query, 1
        queries = _queries(rows, _ANY_CLUE, margins)
        counted = list(by_appeal(queries, rows, bank, self.rng))
        # The others can only find clues that are newer than the counts.
        yield from ((query, None) for query in dict.fromkeys((*counted, *queries)))

    def _fitting(
        self, bank: Bank, query: ClueQuery, rows: Sequence[Row], pages: int | None = None
    ) -> Iterator[Clue]:
        used = {row.clue.answer for row in rows}
        last = rows[-1].clue.answer if rows else ""
        for page in islice(bank.pages(query, self.rng.random()), pages):
            for clue in shuffled(page, self.rng):
                if clue.answer in used or get_overlap(last, clue.answer) != query.join.overlap:
                    continue
                if not last or can_follow(last, clue.answer):
                    yield clue

    def _leads_on(self, clue: Clue, rows: Sequence[Row], banded: bool = True) -> bool:
        then = [*rows, _placed(clue, rows)]
        if len(then) >= ROWS:
            return True
        margins = margins_after(then) if banded else NO_BAND
        queries = _queries(then, _ANY_CLUE, margins)
        if any(self.bank.count(query) >= _PLENTY for query in queries):
            return True
        return any(
            any(self._fitting(bank, query, then))
            for bank in filter(None, (self.bank, self.pack))
            for query in sorted(queries, key=bank.count, reverse=True)
        )


def _queries(rows: Sequence[Row], wish: ClueQuery, margins: Margins) -> list[ClueQuery]:
    return list(queries_after(rows[-1].clue.answer, wish, margins)) if rows else [wish]


def _placed(clue: Clue, rows: Sequence[Row]) -> Row:
    return rows[-1].followed_by(clue) if rows else Row(clue)


def shuffled(choices: list[T], rng: Random) -> Iterator[T]:
    """Lazily: the first mostly fits, and each draw of secret randomness is a system call."""
    left = choices.copy()
    while left:
        yield left.pop(int(rng.random() * len(left)))
