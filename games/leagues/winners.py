"""Who won past weeks.

Sunday lasts 50 hours around the world, and a Summit begun on it may be finished days later, or be
struck. So a week's winner is worked out afresh until the week after it has ended everywhere.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone

from games.chain import days
from games.leagues.league import League, WonWeek
from games.leagues.table import WeekOfAttempts, monday_of, total_of

KEPT_WEEKS = 26
_WEEK = timedelta(days=7)
_FIRST_ZONE, _LAST_ZONE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))

# The attempts of these players, in the week from this Monday.
ReadWeek = Callable[[Collection[str], date], WeekOfAttempts]


def bring_up_to_date(league: League, now: datetime, read_week: ReadWeek) -> League:
    newest = monday_of(days.today(now, _FIRST_ZONE))
    oldest_running = monday_of(days.today(now, _LAST_ZONE))
    weeks = {week.monday: week for week in league.weeks}
    monday = max(league.unsettled_from, newest - KEPT_WEEKS * _WEEK)
    unsettled_from = max(league.unsettled_from, oldest_running - _WEEK)
    barred = {*league.removed, *(m.player for m in league.members if m.is_banned)}
    while monday < newest:
        before = weeks[monday].winners if monday in weeks else ()
        # A deleted winner's games are gone, so their week cannot be worked out again.
        if None not in before:
            # A winner who has left is still one, unless removed; a newcomer wins no past week.
            present = (m.player for m in league.members if m.since < monday + _WEEK)
            attempts = read_week({*present, *filter(None, before)} - barred, monday)
            weeks.pop(monday, None)
            if won := _won_week(monday, attempts, is_running=monday >= oldest_running):
                weeks[monday] = won
        monday += _WEEK
    kept = (
        replace(week, provisional=False)
        if week.monday < unsettled_from or None in week.winners
        else week
        for _, week in sorted(weeks.items())[-KEPT_WEEKS:]
    )
    return replace(league, weeks=tuple(kept), unsettled_from=unsettled_from)


def _won_week(monday: date, attempts: WeekOfAttempts, is_running: bool) -> WonWeek | None:
    totals = {player: total_of(own) for player, own in sorted(attempts.items())}
    best = max(totals.values(), key=lambda total: total.merit, default=None)
    if best is None or not best.points:
        return None
    winners = tuple(player for player, total in totals.items() if total.merit == best.merit)
    in_play = any(not attempt.is_over for own in attempts.values() for attempt in own)
    return WonWeek(monday, winners, *best, provisional=is_running or in_play)
