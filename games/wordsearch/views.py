"""What a word-search player is told."""

from pydantic import BaseModel, Field

from games.rooms.clocks import TimedView
from games.rooms.game import Json
from games.wordsearch.grid import Cell, Line


class WordSearchResult(BaseModel):
    score: int


class LineView(BaseModel):
    word: str
    start: Cell = Field(description="Row and column.")
    end: Cell


def line_view(line: Line) -> Json:
    return {"word": line.word.upper(), "start": line.start, "end": line.end}


class FindView(LineView):
    seat: int


class Searcher(BaseModel):
    seat: int
    score: int
    passed: bool


class WordSearchView(TimedView):
    grid: list[str]
    turn: int
    to_move: int | None
    remaining_ms: int | None
    found: list[FindView]
    hidden: int
    missed: list[LineView]
    players: list[Searcher]
