"""A game as its player sees it. The open row's answer and every clue's id stay behind."""

import datetime as dt
from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import Field

from api.schemas.common import Out, milliseconds
from games.chain.game import Game
from games.chain.row import Row
from play.challenges import Rival
from store.clue_edits import ClueRecord
from store.games import Mode, StoredGame


class CurrentOut(Out):
    clue: str
    length: int
    col: int
    overlap: int
    pattern: str = Field(examples=["ZA___"])
    difficulty: int
    hints: int

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(**_placed(row), length=len(row.clue.answer), pattern=row.pattern)


class RevealedOut(Out):
    clue: str
    answer: str
    col: int
    overlap: int
    difficulty: int
    hints: int


class ResultOut(RevealedOut):
    guess: str | None = Field(description="Null for a pass.")
    correct: bool
    points: int = Field(description="The row's own gain or loss.")
    bonus: int = Field(description="Seconds won, before the cap.")
    time_ms: int = Field(description="How long the row took.")
    left_ms: int = Field(description="On the clock just after the move.")

    @classmethod
    def of(cls, game: Game, turn: int) -> Self:
        result = game.results[turn]
        return cls(
            **_placed(result.row),
            answer=result.row.clue.answer,
            guess=result.guess,
            correct=result.correct,
            points=result.points,
            bonus=result.bonus,
            time_ms=milliseconds(game.time_on_row(turn)),
            left_ms=milliseconds(result.left),
        )


class SolvedOut(Out):
    plays: int
    solved: int


class RivalRowOut(Out):
    correct: bool
    passed: bool
    points: int
    time_ms: int


class RivalOut(Out):
    """Verdicts and times only, so that a rival gives no answer away."""

    name: str | None = Field(description="Null for a guest.")
    sender: bool = Field(description="Whether this game answers their link, or theirs answers its.")
    status: Literal["playing", "over"]
    score: int
    rows: list[RivalRowOut]

    @classmethod
    def of(cls, rival: Rival) -> Self:
        game = rival.game
        rows = [
            RivalRowOut(
                correct=result.correct,
                passed=result.guess is None,
                points=result.points,
                time_ms=milliseconds(game.time_on_row(turn)),
            )
            for turn, result in enumerate(game.results)
        ]
        status = status_of(game)
        return cls(
            name=rival.name, sender=rival.is_sender, status=status, score=game.score, rows=rows
        )


class GameOut(Out):
    id: str
    mode: Mode
    status: Literal["playing", "over"]
    turn: int
    score: int
    streak: int
    remaining_ms: int | None = Field(description="Null with no clock. It stops when a game ends.")
    elapsed_ms: int
    current: CurrentOut | None
    finishing_points: int
    date: dt.date
    pack: str | None
    rankable: bool = Field(description="It counts for bests, and for boards if by an account.")


class MoveOut(GameOut):
    result: ResultOut

    @classmethod
    def of(cls, stored: StoredGame, turn: int, now: dt.datetime) -> Self:
        return cls(**_state(stored, now), result=ResultOut.of(stored.game, turn))


class FullGameOut(GameOut):
    rows: list[ResultOut]
    unanswered: RevealedOut | None = Field(description="The row that was open when the game ended.")
    solved: list[SolvedOut] = Field(description="Once over: how all players fare on each row.")
    rivals: list[RivalOut]

    @classmethod
    def of(
        cls,
        stored: StoredGame,
        now: dt.datetime,
        records: Mapping[int, ClueRecord],
        rivals: list[Rival],
    ) -> Self:
        game = stored.game
        cut_off = game.current if game.is_over else None
        counts = (records.get(row.clue.id) for row in game.rows if game.is_over)
        return cls(
            **_state(stored, now),
            rows=[ResultOut.of(game, turn) for turn in range(game.turn)],
            unanswered=cut_off and RevealedOut(**_placed(cut_off), answer=cut_off.clue.answer),
            solved=[SolvedOut.model_validate(c or {"plays": 0, "solved": 0}) for c in counts],
            rivals=[RivalOut.of(rival) for rival in rivals],
        )


def status_of(game: Game) -> Literal["playing", "over"]:
    return "over" if game.is_over else "playing"


def _placed(row: Row) -> dict[str, Any]:
    return {
        "clue": row.clue.text,
        "col": row.col,
        "overlap": row.overlap,
        "difficulty": row.clue.difficulty,
        "hints": row.hints,
    }


def _state(stored: StoredGame, now: dt.datetime) -> dict[str, Any]:
    game = stored.game
    return {
        "id": stored.id,
        "mode": stored.mode,
        "status": status_of(game),
        "turn": game.turn,
        "score": game.score,
        "streak": game.streak,
        "remaining_ms": milliseconds(game.remaining(now)) if game.clock.is_timed else None,
        "elapsed_ms": milliseconds((game.ended_at or now) - game.clock.started_at),
        "current": CurrentOut.of(game.current) if game.current and not game.is_over else None,
        "finishing_points": game.finishing_points,
        "date": stored.day,
        "pack": stored.supply.pack,
        "rankable": stored.rankable and not stored.struck,
    }
