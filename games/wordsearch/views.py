"""What a word-search player is told."""

from typing import Self

from pydantic import BaseModel, Field

from games.wordsearch.grid import Cell, Line


class WordSearchResult(BaseModel):
    score: int


class LineView(BaseModel):
    word: str
    start: Cell = Field(description="Row and column.")
    end: Cell

    @classmethod
    def of(cls, line: Line, **more: int) -> Self:
        return cls(word=line.word.upper(), start=line.start, end=line.cells[-1], **more)


class FindView(LineView):
    seat: int


class Searcher(BaseModel):
    seat: int
    score: int
    passed: bool


class WordSearchView(BaseModel):
    grid: list[str]
    turn: int
    to_move: int | None
    remaining_ms: int | None
    found: list[FindView]
    hidden: int
    missed: list[LineView]
    players: list[Searcher]
