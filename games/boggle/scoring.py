"""What a word is worth, three ways."""

from collections.abc import Mapping
from typing import Literal

from games.boggle.board import Board, Path

Scoring = Literal["classic", "blitz", "dynamic"]
Bonus = Literal["2L", "3L", "2W", "3W"]

_CLASSIC = {5: 2, 6: 3, 7: 5}
_VALUES = {1: "aeinorst", 2: "dlu", 3: "cghmp", 4: "bfwy", 5: "kv", 8: "jx", 10: "qz"}
_LETTER_VALUES = {letter: value for value, letters in _VALUES.items() for letter in letters}


def classic_points(word: str) -> int:
    return 11 if len(word) >= 8 else _CLASSIC.get(len(word), 1)


def tile_value(tile: str) -> int:
    return sum(_LETTER_VALUES[letter] for letter in tile)


def blitz_points(word: str, path: Path, board: Board, bonuses: Mapping[int, Bonus]) -> int:
    """Tile values under their bonuses, then 5, 15, 30, 50... for the fifth letter and on."""
    total, multiplier = 0, 1
    for cell in path:
        times, kind = int(bonuses[cell][0]) if cell in bonuses else 1, bonuses.get(cell, "1L")[1]
        total += tile_value(board.tiles[cell]) * (times if kind == "L" else 1)
        multiplier *= times if kind == "W" else 1
    extra = max(len(word) - 4, 0)
    return total * multiplier + 5 * extra * (extra + 1) // 2


def dynamic_points(word: str, rarity: int, finders: int, players: int) -> int:
    """Classic points, times the word's rarity, times one more for each player who missed it."""
    return classic_points(word) * rarity * (1 + players - max(finders, 1))
