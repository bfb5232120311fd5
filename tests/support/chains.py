"""Measures of a dealt chain."""

from collections.abc import Callable
from itertools import pairwise
from statistics import mean

from games.chain.overlap import get_overlap
from games.chain.row import ROWS, Clue, Row


def lines_up(above: Row, below: Row) -> bool:
    letters = dict(enumerate(above.clue.answer, above.col))
    free = {col: letter for col, letter in enumerate(below.pattern, below.col) if letter != "_"}
    joined = below.overlap == get_overlap(above.clue.answer, below.clue.answer)
    return joined and bool(free) and free.items() <= letters.items()


def long_share(chain: list[Row]) -> float:
    return sum(abs(row.overlap) > 1 for row in chain) / len(chain)


def same_letters_share(chain: list[Row]) -> float:
    return mean(above.free_letters == below.free_letters for above, below in pairwise(chain))


def is_in_band(row: Row) -> bool:
    return row.col >= -5 and row.col + len(row.clue.answer) - 1 <= 9


def first_row_with(chain: list[Row], test: Callable[[Clue], bool]) -> int:
    """Counted from 1, and past the end if there is none."""
    return next((number for number, row in enumerate(chain, 1) if test(row.clue)), ROWS + 1)
