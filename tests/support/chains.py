"""Measures of a dealt chain."""

from games.chain.overlap import get_overlap
from games.chain.row import Row


def lines_up(above: Row, below: Row) -> bool:
    letters = dict(enumerate(above.clue.answer, above.col))
    free = {col: letter for col, letter in enumerate(below.pattern, below.col) if letter != "_"}
    joined = below.overlap == get_overlap(above.clue.answer, below.clue.answer)
    return joined and bool(free) and free.items() <= letters.items()


def long_share(chain: list[Row]) -> float:
    return sum(abs(row.overlap) > 1 for row in chain) / len(chain)
