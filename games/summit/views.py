"""What a Summit adds to a game as its player sees it. No tile still to be won is in here."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, Field

from games.chain.game import Game
from games.chain.views import CurrentView, ResultView, RivalRowView, milliseconds
from games.letters import spell
from games.summit import rules
from games.summit.puzzle import Puzzle
from games.summit.standings import MEDALS, Medal

_WITHDRAWN = "The host has withdrawn this riddle, so it is given free."


class RiddleView(BaseModel):
    clue: str
    length: int

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        text = _WITHDRAWN if len(puzzle.rows) in puzzle.free else puzzle.riddle.text
        return cls(clue=text, length=len(puzzle.riddle.answer))


class OpenTurnView(CurrentView):
    finale: bool


class TurnView(ResultView):
    ring: int | None = Field(description="In a solved row's answer, the place of its tile.")
    finale: bool
    free: bool = Field(description="The host withdrew its clue. It counts as solved, in no time.")
    misses: list[str]
    penalty_ms: int

    @classmethod
    def played(cls, game: Game, turn: int) -> Self:
        climb = rules.climb_of(game)
        is_finale = turn == len(climb.puzzle.rows)
        time_ms = milliseconds(rules.time_on(game, turn, game.results[turn].at))
        return cls(
            **dict(ResultView.at(game, turn)) | {"time_ms": time_ms},
            ring=climb.puzzle.rings[turn]
            if rules.is_solved(game, turn) and not is_finale
            else None,
            finale=is_finale,
            free=turn in climb.puzzle.free,
            misses=list(climb.efforts[turn].misses),
            penalty_ms=milliseconds(rules.penalty_on(game, turn)),
        )


class RivalTurnView(RivalRowView):
    free: bool
    penalty_ms: int

    @classmethod
    def played(cls, game: Game, turn: int, plain: RivalRowView) -> Self:
        own = TurnView.played(game, turn)
        counted = {"time_ms": own.time_ms, "penalty_ms": own.penalty_ms, "free": own.free}
        return cls(**dict(plain) | counted)


class MissView(BaseModel):
    """A wrong guess that left its turn open."""

    correct: Literal[False]
    guess: str
    penalty_ms: int


class ClimbView(BaseModel):
    current: OpenTurnView | None
    turns: int = Field(description="The rows and the riddle.")
    riddle: RiddleView
    tiles: list[str | None] = Field(description="One for each row played; null for a blank.")
    total_ms: int = Field(description="With the open turn and all penalties.")
    turn_ms: int = Field(description="Counted so far on the open turn. It stops at 90,000.")
    par_ms: int
    medal: Medal | None
    misses: list[str] = Field(description="Wrong guesses on the open turn.")
    hints_left: int | None = Field(description="Null but on the riddle.")
    ended_early: bool


def climb_view(game: Game, now: datetime) -> ClimbView:
    climb, row = rules.climb_of(game), game.current
    puzzle = climb.puzzle
    is_finale = game.turn == len(puzzle.rows)
    return ClimbView(
        current=row and OpenTurnView(**dict(CurrentView.of(row)), finale=is_finale),
        turns=len(puzzle.turns),
        riddle=RiddleView.of(puzzle),
        tiles=[
            played.clue.answer[puzzle.rings[turn]] if rules.is_solved(game, turn) else None
            for turn, played in enumerate(puzzle.rows[: game.turn])
        ],
        total_ms=rules.total_ms(game, now),
        turn_ms=milliseconds(rules.time_on(game, game.turn, now)) if row else 0,
        par_ms=rules.par_ms(puzzle),
        medal=MEDALS.get(game.score),
        misses=list(climb.efforts[game.turn].misses) if row else [],
        hints_left=rules.hints_left(game),
        ended_early=game.ended_early,
    )


def result_view(game: Game, turn: int, word: str | None) -> TurnView | MissView:
    if word and rules.is_miss(game, turn, word):
        return MissView(correct=False, guess=spell(word), penalty_ms=milliseconds(rules.MISS_COST))
    return TurnView.played(game, turn)
