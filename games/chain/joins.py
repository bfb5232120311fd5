"""Which side and size of overlap to try first."""

from collections.abc import Iterator, Sequence
from random import Random

from games.chain.band import Margins
from games.chain.bank import Bank, ClueQuery, Join
from games.chain.overlap import SIZES, get_overlap, shared_letters
from games.chain.row import Row

FEWEST_HIDDEN = 2
_OVERLAPS = [sign * size for size in sorted(SIZES) for sign in (-1, 1)]
# By overlap size: its appeal, and the number of clues at which it has all of it. Scarcer letters
# appeal less, or every -ING would lead to INGOT.
_APPEAL = {1: (0.15, 20), 2: (2.0, 20), 3: (4.0, 10)}
_LONE_S_APPEAL = 0.02
# Turning back can hand on the very letters that were just given: MODE, DEVIL, SPADE, DEBATE.
_SAME_LETTERS_APPEAL = 0.05
_LONG_OVERLAP_FLOOR = 0.6
_BELOW_FLOOR_APPEAL = 0.02


def can_follow(a: str, b: str) -> bool:
    overlap = get_overlap(a, b)
    return overlap != 0 and len(b) - abs(overlap) >= FEWEST_HIDDEN and not is_same_word(a, b)


def queries_after(answer: str, wish: ClueQuery, margins: Margins) -> Iterator[ClueQuery]:
    """The wish for each join that has room for it, cut to the lengths that fit."""
    for overlap in _OVERLAPS:
        shortest = max(wish.shortest, abs(overlap) + FEWEST_HIDDEN)
        longest = min(wish.longest, margins.longest_answer(overlap))
        if shortest <= longest:
            join = Join(overlap, shared_letters(answer, overlap))
            yield ClueQuery(join, wish.difficulties, shortest, longest, wish.only_wordplay)


def by_appeal(
    queries: Sequence[ClueQuery], rows: Sequence[Row], bank: Bank, rng: Random
) -> Iterator[ClueQuery]:
    """Those that should find a clue, shuffled so that the more appealing tend to come first."""
    needs_long = sum(abs(row.overlap) > 1 for row in rows) < _LONG_OVERLAP_FLOOR * len(rows)
    appeals = {
        query: _appeal(query.join, count, rows[-1], needs_long) if rows else 1
        for query in queries
        if (count := bank.count(query))
    }
    while appeals:
        query = rng.choices(list(appeals), list(appeals.values()))[0]
        del appeals[query]
        yield query


def _appeal(join: Join, count: int, last: Row, needs_long: bool) -> float:
    size = abs(join.overlap)
    appeal, enough = _APPEAL[size]
    appeal *= min(count / enough, 1)
    if join.letters == last.free_letters:
        appeal *= _SAME_LETTERS_APPEAL
    if join.letters == "S":
        appeal *= _LONE_S_APPEAL
    if needs_long and size == 1:
        appeal *= _BELOW_FLOOR_APPEAL
    return appeal


def is_same_word(a: str, b: str) -> bool:
    """One is the other plus an ending, which may replace a last E or Y: STORY and STORIES."""
    short, long = sorted((a, b), key=len)
    stem = short[:-1] if short[-1] in "EY" else short
    return long.startswith(short) or (len(long) > len(short) and long.startswith(stem))
