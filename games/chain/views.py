"""A chain game as players see it, solo or in a race. No open answer and no clue id is in here.

Each model describes what the function of the same name returns. Those are plain dicts, since they
are built for every guess, and in a race for every player after every guess.
"""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, StrictBool, model_validator

from games.chain.game import Game
from games.chain.row import Row

Turn = Annotated[int, Field(strict=True, ge=0, description="The row's number, from 0.")]
Fields = dict[str, Any]
Status = Literal["playing", "over"]
_MILLISECOND = timedelta(milliseconds=1)


class GuessIn(BaseModel):
    turn: Turn
    guess: str | None = Field(default=None, description="The whole word, free letters included.")
    passes: StrictBool = Field(default=False, alias="pass")

    @model_validator(mode="after")
    def _guess_or_pass(self) -> Self:
        if self.passes == (self.guess is not None):
            raise ValueError('Send either a "guess" or "pass": true.')
        return self


class _RowView(BaseModel):
    clue: str
    col: int
    overlap: int
    difficulty: int
    hints: int


class CurrentView(_RowView):
    length: int
    pattern: str = Field(examples=["ZA___"])


class RevealedView(_RowView):
    answer: str


class ResultView(RevealedView):
    guess: str | None = Field(description="Null for a pass.")
    correct: bool
    points: int = Field(description="The row's own gain or loss.")
    bonus: int = Field(description="Seconds won, before the cap.")
    time_ms: int = Field(description="How long the row took.")
    left_ms: int = Field(description="On the clock just after the move.")


class PlayView(BaseModel):
    status: Status
    turn: int
    score: int
    streak: int
    remaining_ms: int | None = Field(description="Null with no clock. It stops when a game ends.")
    elapsed_ms: int
    current: CurrentView | None
    finishing_points: int


class RivalRowView(BaseModel):
    correct: bool
    passed: bool
    points: int
    time_ms: int


class RivalView(BaseModel):
    """Verdicts and times only, so that a rival gives no answer away."""

    status: Status
    score: int
    rows: list[RivalRowView]


def play_view(game: Game, now: datetime) -> Fields:
    row = None if game.is_over else game.current
    return {
        "status": _status(game),
        "turn": game.turn,
        "score": game.score,
        "streak": game.streak,
        "remaining_ms": milliseconds(game.remaining(now)) if game.clock.is_timed else None,
        "elapsed_ms": milliseconds((game.ended_at or now) - game.clock.started_at),
        "current": row and {**_placed(row), "length": len(row.clue.answer), "pattern": row.pattern},
        "finishing_points": game.finishing_points,
    }


def revealed_view(row: Row) -> Fields:
    return {**_placed(row), "answer": row.clue.answer}


def result_view(game: Game, turn: int) -> Fields:
    result = game.results[turn]
    return {
        **revealed_view(result.row),
        "guess": result.guess,
        "correct": result.correct,
        "points": result.points,
        "bonus": result.bonus,
        "time_ms": milliseconds(game.time_on_row(turn)),
        "left_ms": milliseconds(result.left),
    }


def rival_view(game: Game) -> Fields:
    rows = [
        {
            "correct": result.correct,
            "passed": result.guess is None,
            "points": result.points,
            "time_ms": milliseconds(game.time_on_row(turn)),
        }
        for turn, result in enumerate(game.results)
    ]
    return {"status": _status(game), "score": game.score, "rows": rows}


def milliseconds(span: timedelta) -> int:
    return span // _MILLISECOND


def _status(game: Game) -> Status:
    return "over" if game.is_over else "playing"


def _placed(row: Row) -> Fields:
    return {
        "clue": row.clue.text,
        "col": row.col,
        "overlap": row.overlap,
        "difficulty": row.clue.difficulty,
        "hints": row.hints,
    }
