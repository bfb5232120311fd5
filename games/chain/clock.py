"""The clock is a start and a deadline. Nothing ticks."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

SECOND = timedelta(seconds=1)
START = 60 * SECOND
CAP = 120 * SECOND
PASS_COST = 3 * SECOND
NETWORK_GRACE = SECOND


def time_bonus(elapsed: int, remaining: int) -> int:
    """The seconds that a right answer wins, before the cap. Both arguments are whole seconds."""
    e = min(abs(elapsed), 60)
    t = math.ceil((-(e**3 / 60**3) + 7 / 6) * 12)
    return math.floor(t * (abs(1 - remaining / 60) + 1))


@dataclass(frozen=True, slots=True)
class Clock:
    started_at: datetime
    deadline: datetime | None  # None in a game with no time limit

    @classmethod
    def start(cls, now: datetime, timed: bool = True) -> Self:
        return cls(now, now + START if timed else None)

    @property
    def is_timed(self) -> bool:
        return self.deadline is not None

    def remaining(self, now: datetime) -> timedelta:
        return max((self.deadline or now) - now, timedelta(0))

    def has_run_out(self, now: datetime) -> bool:
        return self.deadline is not None and now >= self.deadline + NETWORK_GRACE

    def bonus(self, now: datetime) -> int:
        if not self.is_timed:
            return 0
        return time_bonus((now - self.started_at) // SECOND, self.remaining(now) // SECOND)

    def add(self, change: timedelta, now: datetime) -> Self:
        # With no change the deadline stays put, or each wrong guess would earn another grace.
        if not self.is_timed or not change:
            return self
        return type(self)(self.started_at, now + min(self.remaining(now) + change, CAP))
