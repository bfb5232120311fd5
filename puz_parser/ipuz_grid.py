"""The cells of an .ipuz puzzle, and the runs that answers take through them."""

from dataclasses import dataclass
from typing import Any

from puz_parser.grid import CellBudget, checked_cell, spell_answer
from puz_parser.limits import MAX_ANSWER_CELLS
from puz_parser.puzzle import Direction, PuzzleError, check_size

Point = tuple[int, int]
# By direction: the step, the bar that ends a cell, and the bar that begins the next.
_STEPS = {"across": (1, 0, "R", "L"), "down": (0, 1, "B", "T")}


@dataclass(frozen=True, slots=True)
class _Cell:
    solution: str
    bars: str
    by_direction: dict[str, str]  # where it reads one way across and another down


class Grid:
    def __init__(self, document: dict[str, Any]) -> None:
        self.width, self.height = _dimensions(document)
        self._cells: dict[Point, _Cell] = {}
        self._starts: dict[str, Point] = {}
        self._budget = CellBudget()
        block, empty = str(document.get("block", "#")), str(document.get("empty", 0)).strip()
        solutions = self._table(document.get("solution") or [], "solution")
        for point, cell in self._table(document.get("puzzle"), "puzzle").items():
            label = _scalar(cell, "cell", empty)
            solution = _scalar(solutions.get(point), "value", "") or ""
            if label is None or block in (label, solution):
                continue
            if label not in (empty, "0"):
                self._starts.setdefault(label, point)
            # The number 0 is an empty cell, but the string "0" can be a solution.
            if solutions.get(point) == 0 or (solution == empty and empty != "0"):
                solution = ""
            bars, own = _bars(cell, document.get("styles")), _by_direction(solutions.get(point))
            self._cells[point] = _Cell(checked_cell(solution), bars, own)

    def labels(self, direction: Direction) -> list[str]:
        """The labels of the cells that start an entry, in reading order."""
        dx, dy, _, _ = _STEPS[direction]
        self._budget.spend(len(self._starts))
        return [
            label
            for label, (x, y) in self._starts.items()
            if self._next((x, y), direction) and not self._next((x - dx, y - dy), direction)
        ]

    def run(self, label: str, direction: Direction) -> list[Point]:
        """From the labelled cell to a block, a bar or the edge."""
        points, point = [], self._starts.get(label)
        while point:
            points.append(point)
            point = self._next(point, direction)
        self._budget.spend(len(points))
        return points

    def listed(self, cells: list[Any], label: str) -> list[Point]:
        """A clue's own list of cells, which some writers count from 0 and some from 1."""
        if len(cells) > MAX_ANSWER_CELLS or not all(map(_is_point, cells)):
            raise PuzzleError(f"a clue's cells should be up to {MAX_ANSWER_CELLS} [column, row]s")
        self._budget.spend(len(cells))
        readings = [[(x - base, y - base) for x, y in cells] for base in (1, 0)]
        return max(
            readings,
            key=lambda points: (
                points[0] == self._starts.get(label),
                all(point in self._cells for point in points),
            ),
        )

    def answer(self, points: list[Point]) -> str | None:
        if len(points) > MAX_ANSWER_CELLS:
            raise PuzzleError(f"an answer has more than {MAX_ANSWER_CELLS} cells")
        return spell_answer([self._solution(points, place) for place in range(len(points))])

    def _solution(self, points: list[Point], place: int) -> str:
        """The way is told from its neighbours, since a linked answer may turn a corner."""
        cell = self._cells.get(points[place])
        if cell is None:
            return ""
        x, y = points[place]
        beside = (*points[place + 1 : place + 2], *points[max(place - 1, 0) : place])
        for other_x, other_y in beside if cell.by_direction else ():
            if abs(other_x - x) + abs(other_y - y) == 1:
                return cell.by_direction.get("across" if other_y == y else "down", cell.solution)
        return cell.solution

    def _next(self, point: Point, direction: Direction) -> Point | None:
        dx, dy, closing, opening = _STEPS[direction]
        after = (point[0] + dx, point[1] + dy)
        here, there = self._cells.get(point), self._cells.get(after)
        if here and there and closing not in here.bars and opening not in there.bars:
            return after
        return None

    def _table(self, rows: object, name: str) -> dict[Point, object]:
        if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
            raise PuzzleError(f'"{name}" should be a list of rows')
        return {
            (x, y): cell
            for y, row in enumerate(rows[: self.height])
            for x, cell in enumerate(row[: self.width])
        }


def _dimensions(document: dict[str, Any]) -> tuple[int, int]:
    try:
        width, height = (int(document["dimensions"][side]) for side in ("width", "height"))
    except (KeyError, TypeError, ValueError, OverflowError):
        raise PuzzleError('"dimensions" should give a width and a height') from None
    check_size(width, height)
    return width, height


def _scalar(cell: object, key: str, default: str) -> str | None:
    value = cell.get(key, default) if isinstance(cell, dict) else cell
    if isinstance(value, list) and value:  # several accepted values
        value = value[0]
    return str(value).strip() if isinstance(value, str | int) else None


def _by_direction(solution: object) -> dict[str, str]:
    if not isinstance(solution, dict):
        return {}
    named = {key.partition(":")[0].lower(): _scalar(solution, key, "") for key in solution}
    return {way: checked_cell(letters) for way in _STEPS if (letters := named.get(way))}


def _bars(cell: object, named_styles: object) -> str:
    style = cell.get("style") if isinstance(cell, dict) else None
    if isinstance(style, str) and isinstance(named_styles, dict):
        style = named_styles.get(style)
    bars = style.get("barred") if isinstance(style, dict) else None
    return bars[:8].upper() if isinstance(bars, str) else ""


def _is_point(cell: object) -> bool:
    return isinstance(cell, list) and len(cell) == 2 and all(isinstance(n, int) for n in cell)
