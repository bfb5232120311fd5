"""Words on the straight lines of a square grid of letters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.words.lexicon import Lexicon

SIZE = 15
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1))

Cell = tuple[int, int]  # row, column
Letters = Sequence[Sequence[str]]


class Line(NamedTuple):
    word: str
    start: Cell
    step: Cell

    @property
    def end(self) -> Cell:
        (row, column), (down, across), steps = self.start, self.step, len(self.word) - 1
        return row + steps * down, column + steps * across

    @property
    def cells(self) -> list[Cell]:
        (row, column), (down, across) = self.start, self.step
        return [(row + n * down, column + n * across) for n in range(len(self.word))]


def lines_of(word: str, grid: Letters) -> Iterator[Line]:
    """Every place where the grid spells one word."""
    starts = [(y, x) for y in range(SIZE) for x in range(SIZE) if grid[y][x] == word[0]]
    for line in (Line(word, start, step) for start in starts for step in DIRECTIONS):
        is_inside = all(0 <= place < SIZE for place in line.end)
        if is_inside and "".join(grid[y][x] for y, x in line.cells) == word:
            yield line


def lines_spelling(grid: Letters, lexicon: Lexicon) -> Iterator[Line]:
    """Every place where the grid, in lower case, spells a word of the lexicon."""
    for row in range(SIZE):
        for column in range(SIZE):
            for step in DIRECTIONS:
                y, x, word = row, column, ""
                while (
                    0 <= y < SIZE
                    and 0 <= x < SIZE
                    and lexicon.has_prefix(word := word + grid[y][x])
                ):
                    if word in lexicon:
                        yield Line(word, (row, column), step)
                    y, x = y + step[0], x + step[1]
