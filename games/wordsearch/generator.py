"""Hide words in a grid. Every loop is bounded, so no word list can make it run on."""

from collections.abc import Callable
from random import Random
from string import ascii_lowercase

from games.errors import OutOfTurnError
from games.words.dictionary import SHORTEST_WORD, Dictionary
from games.wordsearch.grid import DIRECTIONS, SIZE, Cell, Line, lines_spelling

PLANTED = 10
_GRIDS_TRIED, _PLACES_TRIED, _REFILLS = 30, 200, 30


def generate(
    words: Dictionary, rng: Random, yield_cpu: Callable[[], None]
) -> tuple[list[str], list[Line]]:
    """The grid's rows in lower case, and the planted words."""
    usable = list(dict.fromkeys(w for w in words.plantable if SHORTEST_WORD <= len(w) <= SIZE))
    if len(usable) < PLANTED:
        raise OutOfTurnError(
            "too_few_words",
            f"The word list needs {PLANTED} words of {SHORTEST_WORD} to {SIZE} letters.",
        )
    for tries_left in reversed(range(_GRIDS_TRIED)):
        chosen = rng.sample(usable, PLANTED)
        # Long words may not fit in all directions, but they always fit one to a row.
        lines = _scattered(chosen, rng) or ([] if tries_left else _one_to_a_row(chosen, rng))
        if lines:
            grid, is_clean = _filled(lines, words, rng)
            if is_clean or not tries_left:
                break
        yield_cpu()
    return grid, lines


def _scattered(chosen: list[str], rng: Random) -> list[Line] | None:
    steps = [*DIRECTIONS, *rng.choices(DIRECTIONS, k=len(chosen) - len(DIRECTIONS))]
    rng.shuffle(steps)
    letters: dict[Cell, str] = {}
    lines = []
    for word, step in zip(chosen, steps, strict=True):
        tries = (
            Line(word, _random_start(len(word), step, rng), step) for _ in range(_PLACES_TRIED)
        )
        line = next((line for line in tries if _fits(line, letters)), None)
        if line is None:
            return None
        letters.update(zip(line.cells, word, strict=True))
        lines.append(line)
    return lines


def _random_start(length: int, step: Cell, rng: Random) -> Cell:
    row, column = (
        rng.randrange(SIZE - (length - 1) * abs(d)) + (length - 1) * (d < 0) for d in step
    )
    return row, column


def _fits(line: Line, letters: dict[Cell, str]) -> bool:
    return all(
        letters.get(cell, own) == own for cell, own in zip(line.cells, line.word, strict=True)
    )


def _one_to_a_row(chosen: list[str], rng: Random) -> list[Line]:
    rows = rng.sample(range(SIZE), len(chosen))
    return [Line(word, (row, 0), (0, 1)) for word, row in zip(chosen, rows, strict=True)]


def _filled(lines: list[Line], words: Dictionary, rng: Random) -> tuple[list[str], bool]:
    """The grid, and whether it spells nothing offensive: planted letters alone may, as in CLASS."""
    planted = {
        cell: letter for line in lines for cell, letter in zip(line.cells, line.word, strict=True)
    }
    grid = [[planted.get((y, x), "") for x in range(SIZE)] for y in range(SIZE)]
    to_fill = [(y, x) for y in range(SIZE) for x in range(SIZE) if (y, x) not in planted]
    for _ in range(_REFILLS):
        for y, x in to_fill:
            grid[y][x] = rng.choice(ascii_lowercase)
        offences = list(lines_spelling(grid, words.offensive))
        to_fill = [cell for line in offences for cell in line.cells if cell not in planted]
        if not to_fill:
            break
    return ["".join(row) for row in grid], not offences
