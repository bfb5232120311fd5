"""Whether a game was played more quickly than a person can read and type."""

from dataclasses import dataclass
from datetime import timedelta

from games.chain.game import Game

# Reading a clue at a glance, then typing at 120 words a minute.
_TO_READ, _TO_TYPE_A_LETTER = timedelta(milliseconds=500), timedelta(milliseconds=100)
_FEWEST_QUICK_ANSWERS = 3
RULE = (
    "A game is too quick when at least half of its right answers, and at least "
    f"{_FEWEST_QUICK_ANSWERS}, each took less than {_TO_READ.total_seconds():g} s plus "
    f"{_TO_TYPE_A_LETTER.total_seconds():g} s for each letter that had to be typed."
)


@dataclass(frozen=True, slots=True)
class Pace:
    duration: timedelta  # from the start to the last move, without a Summit's penalties
    right: int
    quick: int  # of the right answers

    @property
    def is_too_quick(self) -> bool:
        return self.quick >= max(_FEWEST_QUICK_ANSWERS, self.right / 2)


def pace_of(game: Game) -> Pace:
    """Answers are timed one by one, so that one long wait does not hide a script."""
    right = [(turn, result.row) for turn, result in enumerate(game.results) if result.correct]
    quick = sum(
        game.time_on_row(turn) < _TO_READ + row.pattern.count("_") * _TO_TYPE_A_LETTER
        for turn, row in right
    )
    duration = sum(map(game.time_on_row, range(game.turn)), timedelta(0))
    return Pace(duration, len(right), quick)
