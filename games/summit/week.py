"""What each day of the week asks of its riddle and its rows."""

from dataclasses import dataclass
from datetime import date
from random import Random

from games.chain.band import LONGEST_BANDED
from games.chain.bank import ClueQuery
from games.chain.row import DIFFICULTIES, SHORTEST_ANSWER

SHORTEST_RIDDLE, LONGEST_RIDDLE = 8, 12
OPENING = ClueQuery(difficulties=(1,), longest=5)
FLOURISH = ClueQuery(shortest=7, longest=LONGEST_BANDED, only_wordplay=True)
_LONGEST_BETWEEN = 8


@dataclass(frozen=True, slots=True)
class Weekday:
    difficulty: float  # the mean of its rows
    wordplay: int  # rows, at the least
    riddle_odds: tuple[int, int, int]  # of difficulty 1, 2 and 3
    longest_riddle: int


# Over a week, the odds draw on each kind of riddle about as fast as the bank can afford.
WEEK = (
    Weekday(1.1, 2, (100, 0, 0), 9),
    Weekday(1.25, 2, (100, 0, 0), 11),
    Weekday(1.4, 2, (80, 20, 0), 11),
    Weekday(1.55, 2, (45, 55, 0), 11),
    Weekday(1.7, 2, (10, 90, 0), 11),
    Weekday(1.9, 3, (0, 67, 33), 11),
    Weekday(1.3, 2, (52, 45, 3), LONGEST_RIDDLE),
)


def weekday_of(day: date) -> Weekday:
    return WEEK[day.weekday()]


def row_wishes(weekday: Weekday, rows: int, rng: Random) -> list[ClueQuery]:
    """An easy opening, rows that never get easier, and last a long piece of wordplay."""
    levels = _levels(weekday.difficulty, rows, rng)
    wordplay = rng.sample(range(2, rows - 1), weekday.wordplay - 1)
    between = (
        ClueQuery(
            difficulties=(levels[place],),
            shortest=SHORTEST_ANSWER,
            longest=_LONGEST_BETWEEN,
            only_wordplay=place in wordplay,
        )
        for place in range(1, rows - 1)
    )
    return [OPENING, *between, FLOURISH._replace(difficulties=(levels[-1],))]


def _levels(mean: float, rows: int, rng: Random) -> list[int]:
    levels = [DIFFICULTIES[0]] * rows
    for _ in range(round((mean - DIFFICULTIES[0]) * rows)):
        # A row goes from 1 to 2 more readily than from 2 to 3.
        odds = [(3, 1, 0)[level - 1] for level in levels[1:]]
        levels[rng.choices(range(1, rows), odds)[0]] += 1
    return sorted(levels)
