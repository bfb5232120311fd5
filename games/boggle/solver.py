"""Every word on a board."""

from typing import Any

from games.boggle.board import Board, BoardError, Path
from games.words.lexicon import Lexicon, Node

# Steps beyond a word's seventh letter. A rich 10x10 board takes about a fortieth of this.
_DEEP_STEPS = 400_000

# A cell and the trail that led to it: far cheaper to extend than a list.
Trail = tuple[int, Any]
# A neighbour's tile, its bit in the mask of used cells, its cell, and its own neighbours.
Step = tuple[str, int, int, list[Any]]


def solve(board: Board, lexicon: Lexicon, min_length: int = 3) -> dict[str, Trail]:
    """Each word with one way to spell it, which `path_of` unrolls."""
    found: dict[str, Trail] = {}
    steps_left = _DEEP_STEPS

    def walk(children: dict[str, Node], around: list[Step], used: int, trail: Trail | None) -> None:
        nonlocal steps_left
        for tile, bit, cell, onward in around:
            if tile in children and not used & bit:
                node = children[tile]
                if node.word:
                    found[node.word] = (cell, trail)
                below = node.children
                if below is None:
                    below = lexicon.expand(node)
                    if node.children is None and (steps_left := steps_left - 1) < 0:
                        raise BoardError("This board and word list make too many paths to search.")
                if below:
                    walk(below, onward, used | bit, (cell, trail))

    walk(lexicon.root.children or lexicon.expand(lexicon.root), _steps(board), 0, None)
    return {word: trail for word, trail in found.items() if len(word) >= min_length}


def path_of(trail: Trail | None) -> Path:
    cells = []
    while trail:
        cell, trail = trail
        cells.append(cell)
    return tuple(reversed(cells))


def longest_first(words: dict[str, Trail]) -> list[str]:
    return sorted(words, key=lambda word: (-len(word), word))


def _steps(board: Board) -> list[Step]:
    steps: list[Step] = [(tile, 1 << cell, cell, []) for cell, tile in enumerate(board.tiles)]
    for step, neighbours in zip(steps, board.neighbours, strict=True):
        step[3].extend([steps[cell] for cell in neighbours])
    return steps
