"""A chain game as players see it, solo or in a race. No open answer and no clue id is in here."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, StrictBool, model_validator

from games.chain.game import Game
from games.chain.row import Bridge, Credit, Row

Turn = Annotated[int, Field(strict=True, ge=0, description="The row's number, from 0.")]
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
    bridges: list[Bridge] = Field(description="Given rows above this one, top first.")

    @classmethod
    def _placed(cls, row: Row, **more: Any) -> Self:
        return cls(
            clue=row.clue.text,
            col=row.col,
            overlap=row.overlap,
            difficulty=row.clue.difficulty,
            hints=row.hints,
            bridges=list(row.bridges),
            **more,
        )


class CurrentView(_RowView):
    length: int
    pattern: str = Field(examples=["ZA___"])
    word_lengths: list[int] = Field(description="Of a phrase in a player's pack; else empty.")

    @classmethod
    def of(cls, row: Row) -> Self:
        length, word_lengths = len(row.clue.answer), row.clue.word_lengths
        return cls._placed(row, length=length, pattern=row.pattern, word_lengths=word_lengths)


class RevealedView(_RowView):
    answer: str
    spelling: str | None = Field(description="With the accents and spaces that its maker gave it.")
    source: Credit | None = Field(description="The puzzle that an imported clue came from.")

    @classmethod
    def of(cls, row: Row, **more: Any) -> Self:
        answer, spelling = row.clue.answer, row.clue.spelling
        return cls._placed(row, answer=answer, spelling=spelling, source=row.clue.source, **more)


class ResultView(RevealedView):
    guess: str | None = Field(description="Null for a pass.")
    correct: bool
    points: int = Field(description="The row's own gain or loss.")
    bonus: int = Field(description="Seconds won, before the cap.")
    time_ms: int = Field(description="How long the row took.")
    left_ms: int = Field(description="On the clock just after the move.")

    @classmethod
    def at(cls, game: Game, turn: int) -> Self:
        result = game.results[turn]
        return cls.of(
            result.row,
            guess=result.guess,
            correct=result.correct,
            points=result.points,
            bonus=result.bonus,
            time_ms=milliseconds(game.time_on_row(turn)),
            left_ms=milliseconds(result.left),
        )


class PlayView(BaseModel):
    status: Status
    turn: int
    score: int
    streak: int
    remaining_ms: int | None = Field(description="Null with no clock. It stops when a game ends.")
    elapsed_ms: int
    current: CurrentView | None
    finishing_points: int

    @classmethod
    def at(cls, game: Game, now: datetime, **more: Any) -> Self:
        return cls(
            status="over" if game.is_over else "playing",
            turn=game.turn,
            score=game.score,
            streak=game.streak,
            remaining_ms=milliseconds(game.remaining(now)) if game.clock.is_timed else None,
            elapsed_ms=milliseconds((game.ended_at or now) - game.clock.started_at),
            current=CurrentView.of(game.current) if game.current and not game.is_over else None,
            finishing_points=game.finishing_points,
            **more,
        )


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
    total_ms: int | None = Field(description="Of a Summit that is over.")

    @classmethod
    def of(cls, game: Game, **more: Any) -> Self:
        rows = [
            RivalRowView(
                correct=result.correct,
                passed=result.guess is None,
                points=result.points,
                time_ms=milliseconds(game.time_on_row(turn)),
            )
            for turn, result in enumerate(game.results)
        ]
        status: Status = "over" if game.is_over else "playing"
        return cls(status=status, score=game.score, rows=rows, total_ms=game.total_ms, **more)


def milliseconds(span: timedelta) -> int:
    return span // _MILLISECOND
