"""Take a clue out of a chain that people have played, and change as little else as can be."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from random import Random
from typing import NamedTuple

from games.chain.band import LONGEST_BANDED, margins_after
from games.chain.bank import ClueQuery
from games.chain.dealer import Dealer
from games.chain.joins import can_follow, queries_after
from games.chain.memory_bank import MemoryBank
from games.chain.overlap import get_overlap, next_col
from games.chain.row import DIFFICULTIES, Clue, Row
from games.chain.scoring import plain_worth

_MOST_ROWS = 6
_PATCHES_FOLLOWED = 25
# To change one more row is as bad as to change a row's worth by this many points.
_ROW_COST = 8


class _Patch(NamedTuple):
    cost: int
    rows: tuple[Row, ...]


def without_row(chain: Sequence[Row], place: int, bank: MemoryBank, rng: Random) -> list[Row]:
    """The chain with other clues, of about the same worth, from `place` until it joins up again.

    Mostly that is one row, with another clue for the same answer. If it never does join up, the
    rest is dealt anew.
    """
    best: _Patch | None = None
    patches = [_Patch(0, ())]
    for end in range(place + 1, min(place + _MOST_ROWS, len(chain)) + 1):
        longer = [
            patch
            for shorter in patches
            for patch in _extended(shorter, chain, place, bank)
            if best is None or patch.cost < best.cost
        ]
        # The first of equals is taken, and no one should be able to tell which that will be.
        rng.shuffle(longer)
        joining = (p for p in longer if end == len(chain) or joins(p.rows[-1], chain[end]))
        best = min(joining, key=_cost, default=best)
        hopeful = (p for p in longer if best is None or p.cost + _ROW_COST < best.cost)
        patches = nsmallest(_PATCHES_FOLLOWED, hopeful, key=_cost)
    if best is None:
        return Dealer(bank, rng).complete(chain[:place])[: len(chain)]
    return [*chain[:place], *best.rows, *chain[place + len(best.rows) :]]


def joins(above: Row, below: Row) -> bool:
    """Whether `below` may follow `above` just where it stands."""
    a, b = above.clue.answer, below.clue.answer
    stands = get_overlap(a, b) == below.overlap and next_col(above.col, a, b) == below.col
    return stands and can_follow(a, b)


def _cost(patch: _Patch) -> int:
    return patch.cost


def _extended(
    patch: _Patch, chain: Sequence[Row], place: int, bank: MemoryBank
) -> Iterator[_Patch]:
    above = [*chain[:place], *patch.rows]
    old = chain[len(above)]
    used = {row.clue.answer for row in (*above, *chain[len(above) + 1 :])}
    for row in _rows_like(old.clue, above, bank):
        if row.clue.answer not in used:
            yield _Patch(patch.cost + _change(old, row), (*patch.rows, row))


def _rows_like(old: Clue, above: Sequence[Row], bank: MemoryBank) -> Iterator[Row]:
    """Those that may come next, within one letter and one step of difficulty."""
    levels = tuple(level for level in DIFFICULTIES if abs(level - old.difficulty) <= 1)
    length = min(len(old.answer), LONGEST_BANDED)
    wish = ClueQuery(difficulties=levels, shortest=length - 1, longest=length + 1)
    if not above:
        yield from map(Row, bank.find(wish))
        return
    last = above[-1]
    for query in queries_after(last.clue.answer, wish, margins_after(above)):
        for clue in bank.find(query):
            row = last.followed_by(clue)
            if row.overlap == query.join.overlap and can_follow(last.clue.answer, clue.answer):
                yield row


def _change(old: Row, new: Row) -> int:
    was, now = old.clue, new.clue
    return (
        _ROW_COST
        + abs(plain_worth(was) - plain_worth(now))
        + abs(old.pattern.count("_") - new.pattern.count("_"))
        + (was.wordplay != now.wordplay)
        + (was.answer != now.answer)
    )
