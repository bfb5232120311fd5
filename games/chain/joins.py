"""Which side and size of overlap to try first."""

import math
from collections.abc import Sequence
from random import Random

from games.chain.bank import PLENTY, Bank, Join
from games.chain.overlap import SIZES, get_overlap, shared_letters
from games.chain.row import Row

FEWEST_HIDDEN = 2
_OVERLAPS = [sign * size for size in reversed(SIZES) for sign in (-1, 1)]
# By overlap size: its appeal, and the number of clues at which it has all of it. Scarcer letters
# appeal less, or every -ING would lead to INGOT.
_APPEAL = {1: (0.4, PLENTY), 2: (2.0, 90), 3: (4.0, 40)}
_LONE_S_APPEAL = 0.02
# Turning back hands on the letters that were just given: MODE, DEVIL, SPADE, DEBATE.
_SAME_LETTERS_APPEAL = 0.15
_LONG_OVERLAP_FLOOR = 0.6
_COLUMNS_OF_SLACK = 5


def joins_after(answer: str) -> list[Join]:
    return [Join(overlap, shared_letters(answer, overlap)) for overlap in _OVERLAPS]


def can_follow(a: str, b: str) -> bool:
    overlap = get_overlap(a, b)
    return overlap != 0 and len(b) - abs(overlap) >= FEWEST_HIDDEN and not _is_same_word(a, b)


def ranked_joins(rows: Sequence[Row], bank: Bank, rng: Random) -> list[Join]:
    """All six joins after the last row, shuffled so that the more appealing tend to come first."""
    drift = (rows[-1].middle - rows[0].middle) / _COLUMNS_OF_SLACK
    long_overlaps = sum(abs(row.overlap) > 1 for row in rows)
    needs_long = long_overlaps < _LONG_OVERLAP_FLOOR * len(rows)

    def rank(join: Join) -> tuple[bool, bool, float]:
        size, count = abs(join.overlap), bank.count(join)
        appeal, enough = _APPEAL[size]
        appeal *= min(max(count, 1) / enough, 1)
        # A negative overlap steps to the right.
        appeal /= 1 + math.exp(drift if join.overlap < 0 else -drift)
        if join.overlap * rows[-1].overlap < 0:
            appeal *= _SAME_LETTERS_APPEAL
        if join.letters == "S":
            appeal *= _LONE_S_APPEAL
        return count == 0, needs_long and size == 1, rng.expovariate(appeal)

    return sorted(joins_after(rows[-1].clue.answer), key=rank)


def _is_same_word(a: str, b: str) -> bool:
    """One is the other plus an ending, which may replace a last E or Y: STORY and STORIES."""
    short, long = sorted((a, b), key=len)
    stem = short[:-1] if short[-1] in "EY" else short
    return long.startswith(short) or (len(long) > len(short) and long.startswith(stem))
