"""This week's tables, by the reader's own calendar."""

from datetime import date

from games.leagues.league import League
from games.leagues.table import Line, monday_of, table
from play.context import Context
from store.pacing import paced


def table_of(context: Context, league: League, today: date) -> list[Line]:
    players = [member.player for member in league.members]
    return table(league, context.store.league_attempts.in_week(players, monday_of(today)), today)


def tables_of_player(context: Context, player: str, today: date) -> list[tuple[League, list[Line]]]:
    """By name."""
    leagues = sorted(context.store.leagues.of_member(player), key=lambda one: one.name.casefold())
    return [(league, table_of(context, league, today)) for league in paced(leagues)]
