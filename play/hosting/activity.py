"""Players and games a day."""

from datetime import timedelta

from play.context import Context
from store.day_counts import DayCount

DAYS = 30
_FRESH_FOR = timedelta(minutes=1)


def recent_days(context: Context) -> list[DayCount]:
    """The earliest first. A day that is over is counted once, and today at most once a minute."""
    counts, now = context.store.day_counts, context.now()
    days = [now.date() - timedelta(days=back) for back in reversed(range(DAYS))]
    known = {
        day: count
        for day, count in counts.since(days[0]).items()
        if count.is_final or now - count.counted_at < _FRESH_FOR
    }
    return [known.get(day) or counts.count(day, now) for day in days]
