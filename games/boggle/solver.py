"""Every word on a board.

Sets of cells are bit masks. A step ANDs the neighbours, the unused cells and the cells whose tiles
can go on with the word, so the search never so much as looks at a neighbour that cannot.
"""

from functools import lru_cache
from itertools import count
from math import inf

from games.boggle.board import Board, BoardError, Path
from games.words.lexicon import TILE_GROUPS, Lexicon, Node

# Steps beyond a word's seventh letter: far more than any real list takes on a 10x10 board.
_DEEP_STEPS = 400_000

# A path as the digits of a number in base 128, after a leading 1: far cheaper than a list.
Trail = int
_BASE = 128
# A cell, its own bit, and the mask of its neighbours.
Step = tuple[int, int, int]


@lru_cache(maxsize=4)
def _steps_by_mask(neighbours: tuple[Path, ...]) -> dict[int, tuple[Step, ...]]:
    """The steps onto every set of one cell's neighbours, and onto each cell alone."""
    steps = [(n, 1 << n, sum(1 << other for other in near)) for n, near in enumerate(neighbours)]
    by_mask: dict[int, tuple[Step, ...]] = {step[1]: (step,) for step in steps}
    for near in neighbours:
        sets: dict[int, tuple[Step, ...]] = {0: ()}
        for cell in near:
            sets |= {mask | 1 << cell: (*some, steps[cell]) for mask, some in sets.items()}
        by_mask |= sets
    return by_mask


def solve(
    board: Board, lexicon: Lexicon, min_length: int = 3, most: float = inf
) -> dict[str, Trail]:
    """Each word with one way to spell it, which `path_of` unrolls. It may stop past `most`."""
    found: dict[str, Trail] = {}
    tiles, steps, deep_steps = board.tiles, _steps_by_mask(board.neighbours), count()
    first, second, third = _cell_tables(board)

    def prepare(node: Node) -> None:
        if not lexicon.expand(node).is_quick and next(deep_steps) > _DEEP_STEPS:
            raise BoardError("This board and word list make too many paths to search.")

    def walk(children: dict[str, Node], cells: int, unused: int, trail: Trail) -> None:
        for cell, bit, near in steps[cells]:
            node = children[tiles[cell]]
            if not node.is_quick:
                prepare(node)
            if node.word is not None:
                found[node.word] = trail + cell
            onward = near & unused & (first[node.first] | second[node.second] | third[node.third])
            if onward:
                walk(node.children, onward, unused - bit, (trail + cell) * _BASE)  # noqa: F821

    root = lexicon.expand(lexicon.root)
    for cell in [cell for cell, tile in enumerate(tiles) if tile in root.children]:
        walk(root.children, 1 << cell, (1 << len(tiles)) - 1, _BASE)
        if len(found) > most and sum(len(word) >= min_length for word in found) > most:
            break
    del walk  # it refers to itself, and so would keep the lexicon's trie until a full collection
    return {word: trail for word, trail in found.items() if len(word) >= min_length}


def path_of(trail: Trail) -> Path:
    cells = []
    while trail > 1:
        trail, cell = divmod(trail, _BASE)
        cells.append(cell)
    return tuple(reversed(cells))


def longest_first(words: dict[str, Trail]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))


def _cell_tables(board: Board) -> list[list[int]]:
    """For each of the TILE_GROUPS, the cells that hold any set of its tiles."""
    holding: dict[str, int] = {}
    for cell, tile in enumerate(board.tiles):
        holding[tile] = holding.get(tile, 0) | 1 << cell
    tables = [[0] for _ in TILE_GROUPS]
    for table, group in zip(tables, TILE_GROUPS, strict=True):
        for cells in map(holding.get, group):
            table += [known | cells for known in table] if cells else table
    return tables
