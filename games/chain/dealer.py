"""Choose the next row."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from games.chain.bank import PLENTY, Bank, Join, Wish
from games.chain.joins import FEWEST_HIDDEN, can_follow, joins_after, ranked_joins
from games.chain.overlap import get_overlap
from games.chain.ramp import stage_of
from games.chain.row import ROWS, Clue, Row

_BRIDGE_TRIES = 200
_BRIDGE_TARGETS = 64


@dataclass(frozen=True, slots=True)
class Dealer:
    bank: Bank
    rng: Random
    pack: Bank | None = None  # dealt first; the bank then only bridges
    seen: Container[int] = frozenset()  # ids of clues that the player met lately
    difficulty: int | None = None  # in place of the ramp

    def deal(self, rows: Sequence[Row]) -> Row | None:
        """The row that follows `rows`, or None if the clues have run out."""
        clue = self._from_pack(self.pack, rows) if self.pack else None
        clue = clue or next(self._choices(self.bank, rows), None)
        if clue is None:
            return None
        return rows[-1].followed_by(clue) if rows else Row(clue)

    def complete(self, rows: Sequence[Row] = ()) -> list[Row]:
        """A whole chain that begins with `rows`."""
        chain = list(rows)
        while len(chain) < ROWS and (row := self.deal(chain)):
            chain.append(row)
        return chain

    def _from_pack(self, pack: Bank, rows: Sequence[Row]) -> Clue | None:
        """A clue of the pack, else a clue of the bank that leads back to the pack."""
        if clue := next(self._choices(pack, rows), None):
            return clue
        used = {row.clue.answer for row in rows}
        unplayed = self._matching(pack, Wish(Join()), lambda clue: clue.answer not in used)
        targets = {clue.answer for clue in islice(unplayed, _BRIDGE_TARGETS)}
        for bridge in islice(self._choices(self.bank, rows), _BRIDGE_TRIES if targets else 0):
            if any(can_follow(bridge.answer, target) for target in targets):
                return bridge
        return None

    def _choices(self, bank: Bank, rows: Sequence[Row]) -> Iterator[Clue]:
        """Clues that may come next, best first. Lazy: the first usually costs one seek."""
        used = {row.clue.answer for row in rows}
        last = rows[-1].clue.answer if rows else ""
        seen_lately: list[Clue] = []
        for wish, pages in self._wishes(bank, rows):
            for clue in self._matching(bank, wish, _follows(last, wish.join, used), pages):
                if clue.id in self.seen:
                    seen_lately.append(clue)
                elif self._leads_on(clue, used):
                    yield clue
        yield from (clue for clue in seen_lately if self._leads_on(clue, used))

    def _wishes(self, bank: Bank, rows: Sequence[Row]) -> Iterator[tuple[Wish, int | None]]:
        """Wishes, loosened one at a time, each with the number of pages that it is worth."""
        stage = stage_of(len(rows))
        difficulty = self.difficulty or stage.draw_difficulty(self.rng)
        joins = ranked_joins(rows, bank, self.rng) if rows else [Join()]
        # A missing join costs the player less than a hard clue would, so joins loosen first.
        for join in joins:
            yield Wish(join, (difficulty,), stage.shortest, stage.longest), 1
        for join in joins:
            yield Wish(join, (difficulty,)), 1
        for join in joins:
            yield Wish(join), None

    def _matching(
        self, bank: Bank, wish: Wish, fits: Callable[[Clue], bool], pages: int | None = None
    ) -> Iterator[Clue]:
        if (shortest := len(wish.join.letters) + FEWEST_HIDDEN) > wish.shortest:
            wish = wish._replace(shortest=shortest)
        for page in islice(bank.pages(wish, self.rng.random()), pages):
            yield from filter(fits, _shuffled(page, self.rng))

    def _leads_on(self, clue: Clue, used: set[str]) -> bool:
        if len(used) + 1 >= ROWS:
            return True
        joins = joins_after(clue.answer)
        # One game cannot use up a plentiful join, so most answers need no seek.
        if any(self.bank.count(join) >= PLENTY for join in joins):
            return True
        return any(
            any(self._matching(bank, Wish(join), _follows(clue.answer, join, used)))
            for bank in filter(None, (self.bank, self.pack))
            for join in joins
        )


def _shuffled(clues: list[Clue], rng: Random) -> Iterator[Clue]:
    """Lazily: the first mostly fits, and each draw of secret randomness is a system call."""
    left = clues.copy()
    while left:
        yield left.pop(int(rng.random() * len(left)))


def _follows(last: str, join: Join, used: set[str]) -> Callable[[Clue], bool]:
    def fits(clue: Clue) -> bool:
        if clue.answer in used or get_overlap(last, clue.answer) != join.overlap:
            return False
        return not last or can_follow(last, clue.answer)

    return fits
