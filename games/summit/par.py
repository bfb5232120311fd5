"""Par, from the day's clues. `bench/summit.py` tries it on simulated players."""

from collections.abc import Sequence

from games.chain.row import Clue, Row

# In seconds, and by difficulty where there are three.
_ROW = (3.6, 6.4, 9.8)
_HIDDEN_LETTER = 0.4
_WORDPLAY = 1.4
_RIDDLE = (17, 23, 30)


def pars_ms(rows: Sequence[Row], riddle: Clue) -> tuple[int, ...]:
    """Each turn's part of par, in whole seconds so that a clock can show their sum."""
    seconds = (*map(_row_seconds, rows), _RIDDLE[riddle.difficulty - 1])
    return tuple(1000 * round(part) for part in seconds)


def _row_seconds(row: Row) -> float:
    typing = _HIDDEN_LETTER * row.pattern.count("_")
    return _ROW[row.clue.difficulty - 1] + typing + _WORDPLAY * row.clue.wordplay
