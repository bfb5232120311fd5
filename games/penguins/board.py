"""Hexagons in axial coordinates."""

from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator
from random import Random

CELLS_A_PLAYER = 16
# Any wider or taller, and the cells would be too small to tap on a phone.
MOST_ACROSS, MOST_ROWS = 9, 10
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))

Cell = tuple[int, int]


def neighbours(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in DIRECTIONS]


def grow_board(players: int, rng: Random) -> list[Cell]:
    """Connected, perhaps with holes, and shifted so that the least x and the least y are 0."""
    cells = {(0, 0)}
    while len(cells) < CELLS_A_PLAYER * players:
        shore = Counter(_shore(cells))
        # Cells with more neighbours are likelier, or the board grows tendrils too thin to play on.
        cells.update(rng.choices(list(shore), [touching**2 for touching in shore.values()]))
    left, top = (min(axis) for axis in zip(*cells, strict=True))
    return sorted((x - left, y - top) for x, y in cells)


def _shore(cells: set[Cell]) -> Iterator[Cell]:
    """Where the board may grow, once for each of its cells that touches there."""
    across, rows = [x + y / 2 for x, y in cells], [y for _, y in cells]
    left, right = max(across) - MOST_ACROSS + 1, min(across) + MOST_ACROSS - 1
    top, bottom = max(rows) - MOST_ROWS + 1, min(rows) + MOST_ROWS - 1
    for cell in sorted(cells):
        for x, y in neighbours(cell):
            if (x, y) not in cells and left <= x + y / 2 <= right and top <= y <= bottom:
                yield x, y


def outer_edge(cells: Collection[Cell]) -> set[Cell]:
    """The cells that touch the open sea. An inner hole does not count."""
    width, height = (max(axis) for axis in zip(*cells, strict=True))
    water = {(x, y) for x in range(-1, width + 2) for y in range(-1, height + 2)} - set(cells)
    sea = connected((-1, -1), water)
    return {cell for cell in cells if not sea.isdisjoint(neighbours(cell))}


def slides(origin: Cell, empty: Container[Cell]) -> Iterator[Cell]:
    """Where penguins stop along each line on which they can move at all."""
    for dx, dy in DIRECTIONS:
        stop = origin
        while (ahead := (stop[0] + dx, stop[1] + dy)) in empty:
            stop = ahead
        if stop != origin:
            yield stop


def connected(start: Cell, cells: Container[Cell]) -> set[Cell]:
    reached, frontier = {start}, [start]
    while frontier:
        for cell in neighbours(frontier.pop()):
            if cell in cells and cell not in reached:
                reached.add(cell)
                frontier.append(cell)
    return reached


def largest_group(cells: Iterable[Cell]) -> int:
    own = set(cells)
    return max((len(connected(cell, own)) for cell in own), default=0)
