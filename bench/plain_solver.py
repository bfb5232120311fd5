"""The baseline: a plain solver that builds a set of prefixes. Arguments: WORDS BOARD."""

import re
import sys
from pathlib import Path


def load(path: str) -> tuple[set[str], set[str]]:
    words = set(Path(path).read_text().split())
    return words, {word[:end] for word in words for end in range(1, len(word) + 1)}


def solve(board: str, words: set[str], prefixes: set[str]) -> set[str]:
    rows = [re.findall("qu|.", row) for row in board.split()]
    tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    steps = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    near = {(x, y): [c for dx, dy in steps if (c := (x + dx, y + dy)) in tiles] for x, y in tiles}
    found, used = set(), set()

    def walk(cell: tuple[int, int], text: str) -> None:
        text += tiles[cell]
        if text not in prefixes:
            return
        if len(text) >= 3 and text in words:
            found.add(text)
        used.add(cell)
        for other in near[cell]:
            if other not in used:
                walk(other, text)
        used.remove(cell)

    for cell in tiles:
        walk(cell, "")
    return found


if __name__ == "__main__":
    print("\n".join(sorted(solve(sys.argv[2], *load(sys.argv[1])))))
