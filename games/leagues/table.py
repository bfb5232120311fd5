"""A week's table, scored as the week's board is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from games.leagues.league import League, Member
from games.summit import standings


@dataclass(frozen=True, slots=True)
class Attempt:
    """A Summit that counts. It has no place for a letter, so a table cannot give one away."""

    day: date
    is_over: bool
    points: int
    total_ms: int


WeekOfAttempts = Mapping[str, Sequence[Attempt]]  # by player


class Total(NamedTuple):
    points: int
    total_ms: int

    @property
    def merit(self) -> int:
        return standings.period_merit(self.points, self.total_ms)


@dataclass(frozen=True, slots=True)
class Line:
    member: Member
    rank: int | None  # equals share one, and it takes a medal to have one
    total: Total
    today: Attempt | None


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def total_of(attempts: Sequence[Attempt]) -> Total:
    return Total(*standings.tally([(a.points, a.total_ms) for a in attempts if a.is_over]))


def table(league: League, attempts: WeekOfAttempts, today: date) -> list[Line]:
    """The best first; among equals, those who have played today."""
    totals = {m.player: total_of(attempts.get(m.player, ())) for m in league.shown_members}
    merits = sorted((total.merit for total in totals.values()), reverse=True)

    def line(member: Member) -> Line:
        total = totals[member.player]
        rank = merits.index(total.merit) + 1 if total.points else None
        todays = (attempt for attempt in attempts.get(member.player, ()) if attempt.day == today)
        return Line(member, rank, total, next(todays, None))

    lines = map(line, league.shown_members)
    return sorted(lines, key=lambda one: (-one.total.merit, not one.today))
