"""What a class shares: its rows, its clock, and the marks of the rows that have closed.

An answer to the open row is only in its pupil's `Slip`, so nothing made from a `Lesson` can give a
verdict away.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from games.chain.row import Row
from games.chain.views import milliseconds

MOST_POINTS, FEWEST_POINTS = 1000, 500

Phase = Literal["open", "paused", "closed", "podium"]


@dataclass(frozen=True, slots=True)
class Slip:
    """A seat's part: its latest answer."""

    turn: int = -1
    guess: str | None = None
    time_ms: int = 0


class Mark(NamedTuple):
    guess: str | None  # None if no answer came
    time_ms: int
    points: int

    @property
    def correct(self) -> bool:
        return self.points > 0


class WrongGuess(NamedTuple):
    guess: str
    times: int


@dataclass(frozen=True)
class ClosedRow:
    marks: dict[int, Mark]  # of everyone who was in the class
    commonest_wrong: WrongGuess | None = None
    offensive: tuple[str, ...] = ()  # guesses that no screen shows

    @cached_property
    def counts(self) -> dict[str, int]:
        right = sum(mark.correct for mark in self.marks.values())
        blank = sum(mark.guess is None for mark in self.marks.values())
        return {"right": right, "wrong": len(self.marks) - right - blank, "unanswered": blank}


@dataclass(frozen=True)
class Lesson:
    rows: tuple[Row, ...]
    seconds: int
    started_at: datetime
    running_since: datetime  # the row's opening, or the end of its last pause
    spent_ms: int = 0  # of the row's time, before that
    paused_at: datetime | None = None
    turn: int = 0
    phase: Phase = "open"
    closed: tuple[ClosedRow, ...] = ()
    gone: tuple[int, ...] = ()  # seats that have left. They keep their marks, but have no place

    @property
    def is_row_open(self) -> bool:
        return self.phase in ("open", "paused")

    @property
    def is_over(self) -> bool:
        return self.phase == "podium" or len(self.closed) == len(self.rows)

    @property
    def deadline(self) -> datetime | None:
        left = timedelta(seconds=self.seconds, milliseconds=-self.spent_ms)
        return self.running_since + left if self.phase == "open" else None

    def time_ms(self, now: datetime) -> int:
        """How much of the row's time has gone."""
        running = milliseconds(min(now, self.paused_at or now) - self.running_since)
        return min(self.spent_ms + max(running, 0), self.seconds * 1000)

    def points_at(self, time_ms: int) -> int:
        return MOST_POINTS - round((MOST_POINTS - FEWEST_POINTS) * time_ms / (self.seconds * 1000))

    @cached_property
    def scores(self) -> Counter[int]:
        totals = Counter[int]()
        for row in self.closed:
            totals.update({seat: mark.points for seat, mark in row.marks.items()})
        return totals

    @cached_property
    def places(self) -> Mapping[int, int]:
        """By seat, the best first, of those who have scored. Equal scores share a place."""
        places, first_with = {}, dict[int, int]()
        scorers = (pair for pair in self.scores.most_common() if pair[0] not in self.gone)
        for number, (seat, score) in enumerate(scorers, 1):
            if score:
                places[seat] = first_with.setdefault(score, number)
        return places

    @property
    def size(self) -> int:
        """How many have a place. Leaving once the game is over changes neither."""
        return len(self.scores.keys() - self.gone)

    def place_of(self, seat: int) -> int:
        return self.places.get(seat, len(self.places) + 1)
