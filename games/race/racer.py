"""One seat's part of a race: its game, without the rows, which every seat shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from games.chain.clock import Clock
from games.chain.game import Game, Result
from games.chain.row import Row
from games.chain.views import milliseconds


class Answer(NamedTuple):
    guess: str | None  # None for a pass
    correct: bool
    points: int
    bonus: int
    time_ms: int
    left_ms: int


@dataclass(frozen=True, slots=True)
class Racer:
    clock: Clock
    moved_at: datetime  # the start, before any move
    answers: tuple[Answer, ...] = ()
    score: int = 0
    streak: int = 0
    finishing_points: int = 0
    has_open_row: bool = True  # also when the end cut it off
    ended_at: datetime | None = None

    @property
    def turn(self) -> int:
        return len(self.answers)

    def game_on(self, chain: Sequence[Row]) -> Game:
        """For the chain's rules, which need each earlier guess but only the last one's time."""
        results = tuple(
            Result(row, answer.guess, self.moved_at)
            for row, answer in zip(chain, self.answers, strict=False)
        )
        current = chain[self.turn] if self.has_open_row else None
        return Game(self.clock, current, results, self.score, self.finishing_points, self.ended_at)

    def after(self, game: Game) -> Self:
        """`game` is this racer's, one move on."""
        last = game.results[-1]
        time_ms = milliseconds(game.time_on_row(self.turn))
        answer = Answer(
            last.guess, last.correct, last.points, last.bonus, time_ms, milliseconds(last.left)
        )
        return type(self)(
            clock=game.clock,
            moved_at=last.at,
            answers=(*self.answers, answer),
            score=game.score,
            streak=game.streak,
            finishing_points=game.finishing_points,
            has_open_row=game.current is not None,
            ended_at=game.ended_at,
        )
