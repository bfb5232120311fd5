"""Entries from a grid of cells."""

import re
from collections.abc import Sequence
from operator import itemgetter

from puz_parser.limits import MAX_CELL_LETTERS, MAX_CLUED_CELLS
from puz_parser.puzzle import Direction, PuzzleError

_RUN = re.compile(r"[^.:]{2,}")

# An entry's number, direction and cells, in a grid that is taken row by row.
Slot = tuple[int, Direction, slice]


class CellBudget:
    """Bounds the work where clues point at cells: thousands can point at one long word."""

    def __init__(self) -> None:
        self._left = MAX_CLUED_CELLS

    def spend(self, cells: int) -> None:
        self._left -= cells
        if self._left < 0:
            raise PuzzleError(f"the answers cover more than {MAX_CLUED_CELLS:,} cells in all")


def number_grid(grid: str, width: int) -> list[Slot]:
    """The grid's entries by number, across before down. `.` and `:` are blocks."""
    runs: list[Slot] = []
    for left in range(0, len(grid), width):
        for run in _RUN.finditer(grid, left, left + width):
            runs.append((run.start(), "across", slice(*run.span())))
    for column in range(width):
        for run in _RUN.finditer(grid[column::width]):
            top = column + run.start() * width
            runs.append((top, "down", slice(top, column + run.end() * width, width)))
    runs.sort(key=itemgetter(0))  # stable, so across stays before down
    numbers = {cell: n for n, cell in enumerate(dict.fromkeys(run[0] for run in runs), 1)}
    return [(numbers[first], direction, cells) for first, direction, cells in runs]


def spell_answer(cells: Sequence[str]) -> str | None:
    """Join the cells' solutions. One that is missing, or given as `?`, leaves no answer."""
    if not cells or "" in cells or "?" in cells:
        return None
    return "".join(cells).upper()


def checked_cell(solution: str) -> str:
    if len(solution) > MAX_CELL_LETTERS:
        raise PuzzleError(f"a cell holds more than {MAX_CELL_LETTERS} letters")
    return solution.strip()


def leading_number(label: object) -> int:
    """The entry number in a label such as 12, "12" or "2-3"; 0 if it has none."""
    digits = re.match(r"\s*([0-9]{1,6})", str(label))
    return int(digits[1]) if digits else 0


def direction_of(points: Sequence[tuple[int, int]]) -> Direction:
    """The way that an answer sets off, from its cells as (column, row)."""
    return "down" if len(points) > 1 and points[0][0] == points[1][0] else "across"


def direction_named(heading: str) -> Direction | None:
    """The direction that a clue list's heading names, if it names one."""
    heading = heading.lower()
    if re.search("across|horizonta|orizzontal|waag", heading):
        return "across"
    return "down" if re.search("down|vertica|senkrecht", heading) else None
