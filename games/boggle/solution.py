"""A board that is in play is solved once, and each word's best path is sought once."""

from functools import lru_cache
from itertools import islice

from games.boggle.board import Board, Path
from games.boggle.scoring import Bonus, blitz_points
from games.boggle.solver import solve
from games.words.lexicon import Lexicon

_BOARDS_KEPT = 256
_PATHS_TRIED = 200


class Solution:
    def __init__(self, board: Board, bonuses: dict[int, Bonus] | None, lexicon: Lexicon) -> None:
        self.words = dict.fromkeys(solve(board, lexicon)).keys()
        self._board, self._bonuses = board, bonuses
        self._paths: dict[str, Path] = {}

    def path(self, word: str) -> Path:
        """With bonuses, the one that scores most."""
        if word not in self._paths:
            board, bonuses, paths = self._board, self._bonuses, self._board.paths(word)
            if bonuses is None:
                self._paths[word] = next(paths)
            else:
                tried = islice(paths, _PATHS_TRIED)
                self._paths[word] = max((blitz_points(word, p, board, bonuses), p) for p in tried)[
                    1
                ]
        return self._paths[word]


@lru_cache(maxsize=_BOARDS_KEPT)
def solution(
    board: Board, bonuses: tuple[tuple[int, Bonus], ...] | None, lexicon: Lexicon
) -> Solution:
    return Solution(board, None if bonuses is None else dict(bonuses), lexicon)
