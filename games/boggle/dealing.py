"""Boards that are worth playing."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games.boggle.board import Board
from games.boggle.scoring import Bonus
from games.boggle.solver import solve
from games.words.dictionary import Dictionary


class Band(NamedTuple):
    fewest: int  # common words
    most: int
    long_word: int  # letters in at least one of them


BANDS = {4: Band(70, 170, 7), 5: Band(170, 380, 8)}
_TRIES = 400
_TILE_COUNTS = {
    "e": 12,
    "at": 8,
    "ios": 7,
    "nr": 6,
    "l": 5,
    "d": 4,
    "chmpu": 3,
    "bfgwy": 2,
    "jkvxz": 1,
}
_BAG = ["qu", *(tile for tiles, count in _TILE_COUNTS.items() for tile in tiles * count)]
_BONUSES: tuple[Bonus, ...] = ("2L", "3L", "2W", "3W")


def fair_board(size: int, words: Dictionary, rng: Random, yield_cpu: Callable[[], None]) -> Board:
    """A board in its size's band. A host's word list may allow none: then the richest tried."""
    band, tried = BANDS[size], []
    for _ in range(_TRIES):
        board = Board(tuple(rng.sample(_BAG, size * size)), size)
        found = solve(board, words.lexicon)
        common = list(filter(words.is_common, found))
        if band.fewest <= len(common) <= band.most and max(map(len, common)) >= band.long_word:
            return board
        tried.append((len(found), board))
        yield_cpu()
    return max(tried)[1]


def bonus_tiles(board: Board, rng: Random) -> dict[int, Bonus]:
    cells = rng.sample(range(len(board.tiles)), min(len(_BONUSES), len(board.tiles)))
    return dict(zip(cells, _BONUSES, strict=False))
