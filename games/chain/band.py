"""The 15 columns that a chain keeps to, so that a phone shows it whole."""

from collections.abc import Iterable
from typing import NamedTuple

from games.chain.row import LONGEST_ANSWER, Row

FIRST_COLUMN = -5
COLUMNS = 15
# The longest answer that is sure to fit as a first row, and to leave room for a next one.
LONGEST_BANDED = 10
_LEAST_MARGIN = 3


class Margins(NamedTuple):
    """The free columns on each side of a row. The next row's hidden letters go there."""

    left: int
    right: int

    def longest_answer(self, overlap: int) -> int:
        return abs(overlap) + (self.right if overlap < 0 else self.left)


NO_BAND = Margins(LONGEST_ANSWER, LONGEST_ANSWER)


class Band(NamedTuple):
    first: int = FIRST_COLUMN

    def holding(self, col: int, length: int) -> "Band":
        """A row that lies outside the band moves it, just far enough to hold that row."""
        return Band(max(min(self.first, col), col + length - COLUMNS))


def margins_after(rows: Iterable[Row]) -> Margins:
    first, start, end = FIRST_COLUMN, 0, 0
    for row in rows:
        start, end = row.col, row.col + len(row.clue.answer)
        if start < first or end > first + COLUMNS:
            first = Band(first).holding(start, end - start).first
    margins = Margins(start - first, first + COLUMNS - end)
    # An answer that all but fills the band moves it on, or nothing could follow.
    return margins if max(margins) >= _LEAST_MARGIN else Margins(_LEAST_MARGIN, _LEAST_MARGIN)
