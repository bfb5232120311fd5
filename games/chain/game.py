"""One player's game: state, a move and the time in, new state out."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from games.chain import scoring
from games.chain.clock import PASS_COST, SECOND, Clock
from games.chain.row import ROWS, Row
from games.errors import IllegalMoveError, OutOfTurnError
from games.letters import is_plain, spell
from games.summit.climb import Climb


@dataclass(frozen=True, slots=True)
class Result:
    row: Row
    guess: str | None  # None for a pass
    at: datetime
    points: int = 0
    bonus: int = 0
    left: timedelta = timedelta(0)  # on the clock just after the move

    @property
    def correct(self) -> bool:
        """By the row's own copy of its clue, so a verdict never changes."""
        return self.row.clue.accepts(self.guess)


@dataclass(frozen=True, slots=True)
class Game:
    """After a move `current` is None until `open_row`. A game that timed out keeps its last one."""

    clock: Clock
    current: Row | None
    results: tuple[Result, ...] = ()
    score: int = 0
    finishing_points: int = 0
    ended_at: datetime | None = None
    # Only in a Summit, which is played by `games.summit.rules`.
    climb: Climb | None = None
    total_ms: int | None = None  # once it is over
    ended_early: bool = False

    @property
    def turn(self) -> int:
        return len(self.results)

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def streak(self) -> int:
        for length, result in enumerate(reversed(self.results)):
            if not result.correct:
                return length
        return self.turn

    @property
    def right_answers(self) -> int:
        return sum(result.correct for result in self.results)

    @property
    def rows(self) -> list[Row]:
        """Every row dealt so far."""
        played = [result.row for result in self.results]
        return [*played, self.current] if self.current else played

    def time_on_row(self, turn: int) -> timedelta:
        opened = self.results[turn - 1].at if turn else self.clock.started_at
        return max(self.results[turn].at - opened, timedelta(0))

    def remaining(self, now: datetime) -> timedelta:
        return self.clock.remaining(self.ended_at or now)


def start(first: Row, now: datetime, timed: bool = True) -> Game:
    return Game(Clock.start(now, timed), first)


def expire(game: Game, now: datetime) -> Game:
    """End the game if its time has run out."""
    if game.is_over or not game.clock.has_run_out(now):
        return game
    return replace(game, ended_at=game.clock.deadline)


def stop(game: Game, now: datetime) -> Game:
    """End the game at the player's wish. The score stands."""
    game = expire(game, now)
    return game if game.is_over else replace(game, ended_at=now)


def hint(game: Game, turn: int, count: int | None, now: datetime) -> Game:
    """Show `count` of the open row's hidden letters, or one more than now. One stays hidden."""
    if game.clock.is_timed:
        raise IllegalMoveError("no_hints", "Hints are only for games without a clock.")
    row = row_for(game, turn, now)
    hinted = replace(row, hints=row.hints + 1 if count is None else max(count, row.hints))
    if "_" not in hinted.pattern:
        raise IllegalMoveError("no_more_hints", "The last letter is yours to find.")
    return replace(game, current=hinted)


def is_repeat(game: Game, turn: int, word: str | None) -> bool:
    """Whether this very move (None is a pass) was made already."""
    return 0 <= turn < game.turn and game.results[turn].guess == (word and spell(word))


def move(game: Game, turn: int, word: str | None, now: datetime) -> Game:
    """Answer the open row, or pass it. The chain goes on from the true answer either way."""
    row = row_for(game, turn, now)
    if word is None:
        result, change = Result(row, None, now), -PASS_COST
    else:
        result = _judge(game, row, checked_guess(word, row), now)
        change = result.bonus * SECOND
    clock = game.clock.add(change, now)
    moved = replace(
        game,
        clock=clock,
        current=None,
        results=(*game.results, replace(result, left=clock.remaining(now))),
        score=max(game.score + result.points, 0),
    )
    cannot_pay = game.clock.is_timed and game.remaining(now) + change < timedelta(0)
    if moved.turn == ROWS or cannot_pay:
        return _finish(moved, now)
    return moved


def open_row(game: Game, row: Row | None, now: datetime) -> Game:
    """Go on with the next row. With none to be had, the game is complete."""
    return replace(game, current=row) if row else _finish(game, now)


def row_for(game: Game, turn: int, now: datetime) -> Row:
    if game.current is None or expire(game, now).is_over:
        raise OutOfTurnError("game_over", "This game is over.")
    if turn < game.turn:
        raise OutOfTurnError("turn_taken", "That row was already played, with another guess.")
    if turn > game.turn:
        raise OutOfTurnError("future_turn", f"The game is at turn {game.turn}, not {turn}.")
    return game.current


def checked_guess(word: str, row: Row) -> str:
    guess, pattern = spell(word), row.pattern
    if len(guess) != len(pattern):
        raise IllegalMoveError(
            "wrong_length", f"The answer has {len(pattern)} letters, not {len(guess)}."
        )
    if not is_plain(guess):
        raise IllegalMoveError("not_letters", "Answers use only the letters A to Z.")
    if any(given not in ("_", letter) for given, letter in zip(pattern, guess, strict=True)):
        raise IllegalMoveError("wrong_letters", f"The answer fits the pattern {pattern}.")
    return guess


def _judge(game: Game, row: Row, guess: str, now: datetime) -> Result:
    if not row.clue.accepts(guess):
        return Result(row, guess, now, -scoring.penalty(row.clue))
    points = scoring.reward(row.clue, game.streak + 1)
    return Result(row, guess, now, points, game.clock.bonus(now))


def _finish(game: Game, now: datetime) -> Game:
    points = scoring.finishing_points(game.remaining(now) // SECOND, game.right_answers)
    return replace(game, score=game.score + points, finishing_points=points, ended_at=now)
