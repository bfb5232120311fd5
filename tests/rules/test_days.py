from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from games.chain.days import next_midnight, streak


@pytest.mark.parametrize(
    ("zone", "now", "midnight"),
    [
        ("America/New_York", "2026-03-08T05:00Z", "2026-03-09T04:00Z"),  # 23 hours
        ("America/New_York", "2026-11-01T04:00Z", "2026-11-02T05:00Z"),  # 25 hours
        ("America/Santiago", "2026-09-05T12:00Z", "2026-09-06T04:00Z"),  # 00:00 is skipped
        ("America/Santiago", "2026-04-04T12:00Z", "2026-04-05T04:00Z"),  # 23:00 comes twice
        ("Asia/Kathmandu", "2026-06-01T12:00Z", "2026-06-01T18:15Z"),
    ],
)
def test_midnight_is_right_across_daylight_saving(zone, now, midnight):
    found = next_midnight(datetime.fromisoformat(now), ZoneInfo(zone))
    assert found == datetime.fromisoformat(midnight)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ([], (0, 0)),
        ([9, 10], (2, 2)),
        ([8, 9], (2, 2)),
        ([7, 8], (0, 2)),
        ([1, 2, 3, 10, 10], (1, 3)),
        ([7, 8, 9, 11], (3, 3)),  # tomorrow's, from a friend who is a day ahead
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, expected):
    assert streak([date(2026, 6, day) for day in days], date(2026, 6, 10)) == expected
