"""Simulated players of Summit. Every figure here is an assumption; docs/summit.md lists them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import mean

from games.chain.game import Game
from games.chain.row import Clue, Row
from games.summit import rules
from games.summit.puzzle import Puzzle

_BY_DIFFICULTY = (1.0, 1.4, 1.9)
_WORDPLAY = 1.2
_A_HIDDEN_LETTER = 0.06
_SPREAD, _DAYS_FORM = 0.5, 0.15  # sigmas of log-normal times
_SECOND_THOUGHTS = 0.7  # of the time for a first guess
_RETRY_MISS = 0.4
_RIDDLE_TIME, _A_BLANK_TILE = 2.0, 0.25
_A_RIDDLE_HINT = 0.7  # of the chance of a miss
_START = datetime(2026, 10, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Climber:
    seconds: float  # for a first guess at an average row
    first_try: float


REGULAR, CASUAL = Climber(6, 0.85), Climber(10, 0.70)


def average_hardness(puzzles: Iterable[Puzzle]) -> float:
    return mean(_row_hardness(row) for puzzle in puzzles for row in puzzle.rows)


def climb(puzzle: Puzzle, climber: Climber, average: float, rng: Random) -> Game:
    """Play it through the game's own rules."""
    now, form = _START, _about_one(_DAYS_FORM, rng)
    game = rules.start(puzzle, now)
    while game.current:
        turn, is_riddle = game.turn, game.turn == len(puzzle.rows)
        if is_riddle:
            blanks = sum(not result.correct for result in game.results)
            hardness = _hardness(puzzle.riddle) * (1 + _A_BLANK_TILE * blanks) / average
        else:
            hardness = _row_hardness(game.current) / average
        seconds = climber.seconds * form * hardness * (_RIDDLE_TIME if is_riddle else 1)
        miss = (1 - climber.first_try) * hardness
        for attempt, wrong_letter in enumerate("QXZ"):
            if is_riddle and attempt == rules.GUESSES_A_TURN - 1:
                game = rules.hint(game, turn, game.current.hints + rules.RIDDLE_HINTS, now)
                miss *= _A_RIDDLE_HINT**rules.RIDDLE_HINTS
            now += timedelta(seconds=seconds * _about_one(_SPREAD, rng))
            row = game.current
            word = (
                row.pattern.replace("_", wrong_letter) if rng.random() < miss else row.clue.answer
            )
            game = rules.move(game, turn, word, now)
            if game.turn > turn:
                break
            if attempt == 0:
                seconds, miss = seconds * _SECOND_THOUGHTS, _RETRY_MISS
    return game


def _hardness(clue: Clue) -> float:
    return _BY_DIFFICULTY[clue.difficulty - 1] * (_WORDPLAY if clue.wordplay else 1)


def _row_hardness(row: Row) -> float:
    return _hardness(row.clue) * (1 + _A_HIDDEN_LETTER * (row.pattern.count("_") - 4))


def _about_one(sigma: float, rng: Random) -> float:
    return rng.lognormvariate(-(sigma**2) / 2, sigma)
