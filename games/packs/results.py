"""Who answered what, for whoever set the words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, Self

from pydantic import BaseModel, Field

from games.chain.row import Row
from games.chain.views import milliseconds
from games.names import name_key


@dataclass(frozen=True, slots=True)
class Answer:
    answer: str
    guess: str | None  # None for a pass
    correct: bool
    time_ms: int

    @classmethod
    def given(cls, row: Row, guess: str | None, correct: bool, took: timedelta) -> Self:
        return cls(row.clue.answer, guess, correct, max(milliseconds(took), 0))


@dataclass(frozen=True, slots=True)
class Taker:
    id: str  # their game's
    name: str
    started_at: datetime
    finished_at: datetime | None
    rows: list[Answer]


class WordView(BaseModel):
    answer: str
    clue: str
    spelling: str | None = Field(default=None, description="If it has accents or several words.")


class TakerView(BaseModel):
    id: str | None = Field(default=None, description="In homework, to remove the taker by.")
    name: str
    started_at: datetime
    finished_at: datetime | None
    status: Literal["done", "part_way"]
    late: bool = Field(description="Finished after it was due, or not yet finished though it is.")
    repeated: bool = Field(description="Another taker gave the same name.")
    right: int
    rows: Sequence[Answer | None] = Field(
        description="Those played so far, in the order of `words`. Null for a row of a class game "
        "that closed while the pupil was not in it."
    )


class ResultsView(BaseModel):
    title: str
    due: datetime | None
    words: list[WordView]
    players: list[TakerView]


def word_views(rows: Iterable[Row]) -> list[WordView]:
    clues = (row.clue for row in rows)
    return [WordView(answer=c.answer, clue=c.text, spelling=c.spelling) for c in clues]


def taker_views(
    takers: Iterable[Taker], names: Iterable[str], due: datetime | None, now: datetime
) -> Iterator[TakerView]:
    """`names` are all the takers', so that they themselves can come one at a time."""
    times_given = Counter(map(name_key, names))
    for taker in takers:
        yield TakerView(
            id=taker.id,
            name=taker.name,
            started_at=taker.started_at,
            finished_at=taker.finished_at,
            status="done" if taker.finished_at else "part_way",
            late=due is not None and (taker.finished_at or now) > due,
            repeated=times_given[name_key(taker.name)] > 1,
            right=sum(row.correct for row in taker.rows),
            rows=taker.rows,
        )
