"""What a Boggle player is told."""

from pydantic import BaseModel, Field

from games.boggle.board import Path
from games.boggle.round import Verdict
from games.boggle.scoring import Bonus, Scoring
from games.rooms.clocks import TimedView


class WordVerdict(BaseModel):
    word: str
    verdict: Verdict
    points: int
    why: str | None


class BoggleResult(BaseModel):
    words: list[WordVerdict]


class FoundWord(BaseModel):
    word: str
    points: int
    path: Path = Field(description="Tiles, counted row by row from 0.")


class PossibleWord(FoundWord):
    finders: list[int]


class WordCount(BaseModel):
    seat: int
    words: int


class BoardSender(BaseModel):
    name: str
    score: int


class RoundResults(BaseModel):
    words: list[PossibleWord]
    best_missed: list[str]
    sender: BoardSender | None


class BoggleView(TimedView):
    board: list[list[str]]
    scoring: Scoring
    values: list[int] | None = Field(description="Of each tile, in blitz.")
    bonuses: dict[str, Bonus] = Field(description="By tile.")
    remaining_ms: int | None
    turn: int = Field(description="The moves that you have made.")
    done: bool
    found: list[FoundWord]
    guesses: int
    players: list[WordCount]
    results: RoundResults | None
