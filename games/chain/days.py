"""Calendar rules for dailies and boards. A day turns at each player's own midnight."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

DAY = timedelta(days=1)


def _written(value: object) -> object:
    """pydantic would also take a number of seconds."""
    if not isinstance(value, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        raise ValueError("A date is written YYYY-MM-DD.")
    return value


WrittenDate = Annotated[date, BeforeValidator(_written)]


class Streak(NamedTuple):
    current: int
    longest: int


def today(now: datetime, zone: tzinfo) -> date:
    return now.astimezone(zone).date()


def next_midnight(now: datetime, zone: tzinfo) -> datetime:
    """When the player's date next changes, which daylight saving can put 23 or 25 hours on."""
    return datetime.combine(today(now, zone) + DAY, time(), zone).astimezone(UTC)


def streak(days_played: Iterable[date], this_day: date) -> Streak:
    """A run stays current until a whole day has been missed.

    A friend's link can bring tomorrow's daily early. It counts once its day has come.
    """
    run = longest = 0
    last = None
    for day in sorted({day for day in days_played if day <= this_day}):
        run = run + 1 if last == day - DAY else 1
        longest, last = max(longest, run), day
    return Streak(run if last and last >= this_day - DAY else 0, longest)
