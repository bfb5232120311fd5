"""Find a chain that hides a riddle's letters, one in each row."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice
from random import Random

from games.chain.band import margins_after
from games.chain.bank import ClueQuery
from games.chain.joins import by_appeal, can_follow, queries_after
from games.chain.memory_bank import MemoryBank
from games.chain.overlap import get_overlap
from games.chain.row import Clue, Row
from games.summit.par import pars_ms
from games.summit.puzzle import Puzzle
from games.summit.spoilers import gives_away, is_scrambled, is_unsightly, mentions
from games.summit.week import row_wishes, weekday_of

_RIDDLES_TRIED = 10
_TRIES_A_RIDDLE = 1500
_CLUES_WEIGHED = 30
_CLUES_COUNTED = 1000


def set_puzzle(
    day: date, riddles: Iterable[Clue], clues: Sequence[Clue], rng: Random
) -> Puzzle | None:
    """For the first of the riddles that a chain is found for. None if the clues are too few."""
    bank = MemoryBank(clues)
    some = clues[:: len(clues) // _CLUES_COUNTED + 1]
    letter_counts = Counter("".join(clue.answer for clue in some))
    for riddle in islice(riddles, _RIDDLES_TRIED):
        search = _Search(riddle, bank, letter_counts, rng)
        for _ in range(_TRIES_A_RIDDLE):
            if puzzle := search.attempt(row_wishes(weekday_of(day), len(riddle.answer), rng)):
                return puzzle
    return None


@dataclass(frozen=True, slots=True)
class _Search:
    riddle: Clue
    bank: MemoryBank
    letter_counts: Counter[str]
    rng: Random

    def attempt(self, wishes: Sequence[ClueQuery]) -> Puzzle | None:
        """One walk down the rows. Starting again when stuck is quicker than stepping back."""
        rows: list[Row] = []
        rings: list[int] = []
        wanted = list(self.riddle.answer)
        for wish in wishes:
            found = next(self._choices(wish, rows, set(wanted)), None)
            if found is None:
                return None
            row, ring = found
            rows.append(row)
            rings.append(ring)
            wanted.remove(row.clue.answer[ring])
        tiles = "".join(row.clue.answer[ring] for row, ring in zip(rows, rings, strict=True))
        long_overlaps = sum(abs(row.overlap) > 1 for row in rows)
        if 2 * long_overlaps < len(rows) or not is_scrambled(tiles, self.riddle.answer):
            return None
        if is_unsightly(tiles):
            return None
        return Puzzle(self.riddle, tuple(rows), tuple(rings), pars_ms(rows, self.riddle))

    def _choices(
        self, wish: ClueQuery, rows: Sequence[Row], wanted: set[str]
    ) -> Iterator[tuple[Row, int]]:
        """Rows that may come next, each with the place of its ring."""
        queries = [wish]
        if rows:
            queries = list(queries_after(rows[-1].clue.answer, wish, margins_after(rows)))
        for query in by_appeal(queries, rows, self.bank, self.rng):
            for clue, ring in self._ringed(query, wanted):
                if self._fits(clue, query.join.overlap, rows):
                    yield rows[-1].followed_by(clue) if rows else Row(clue), ring

    def _ringed(self, query: ClueQuery, wanted: set[str]) -> list[tuple[Clue, int]]:
        """Shuffled so that scarce letters tend to come first: a Q is taken when it is to be had."""
        found, overlap = self.bank.find(query), query.join.overlap
        ringed = [
            (clue, place)
            for clue in self.rng.sample(found, min(len(found), _CLUES_WEIGHED))
            for place in range(max(-overlap, 0), len(clue.answer) - max(overlap, 0))
            if clue.answer[place] in wanted
        ]

        def wait(choice: tuple[Clue, int]) -> float:
            clue, place = choice
            return self.rng.expovariate(1) * self.letter_counts[clue.answer[place]] ** 2

        return sorted(ringed, key=wait)

    def _fits(self, clue: Clue, overlap: int, rows: Sequence[Row]) -> bool:
        if rows:
            last = rows[-1].clue.answer
            if get_overlap(last, clue.answer) != overlap or not can_follow(last, clue.answer):
                return False
        elif clue.wordplay:
            return False
        above = [row.clue for row in rows]
        return not (
            any(clue.answer == other.answer for other in above)
            or gives_away(clue, self.riddle)
            or any(mentions(other, clue) for other in (self.riddle, *above))
        )
