"""The `scores` commands."""

from datetime import datetime
from typing import get_args

import click

from cli.host import confirm, host_context, limit_option, show_table, yes_option
from games import pace
from play import ranking
from play.hosting import boards
from play.modes import BOARD_MODES


@click.group()
def scores() -> None:
    """See the leaderboards and strike a score."""


@scores.command("list")
@click.option("--mode", type=click.Choice(BOARD_MODES), default="classic", show_default=True)
@click.option(
    "--period", type=click.Choice(get_args(ranking.Period)), default="all", show_default=True
)
@click.option(
    "--date", type=click.DateTime(["%Y-%m-%d"]), help="A day in the period [default: today]."
)
@limit_option
def list_scores(mode: str, period: ranking.Period, date: datetime | None, limit: int) -> None:
    """A board, with the game behind each line, its duration, and a mark if it was too quick."""
    with host_context() as context:
        day = (date or context.now().astimezone()).date()
        lines = boards.timed_board(context, mode, period, day, limit)
    headings = ("rank", "name", "score", "played", "took", "quick answers", "", "game")
    show_table(headings, map(_cells, lines), "This board is empty.")
    if any(line.pace.is_too_quick for line in lines):
        click.echo(pace.RULE)


@scores.command()
@click.argument("game")
@yes_option
def strike(game: str, yes: bool) -> None:
    """Take a game off every board. Its player's next best takes its place."""
    with host_context() as context:
        stored = boards.game_with_id(context, game)
        confirm(f"Strike this score of {stored.game.score}?", yes)
        ranking.strike(context, stored)
    click.echo("Struck.")


def _cells(line: boards.TimedLine) -> tuple[object, ...]:
    standing, timed = line.standing, line.pace
    return (
        standing.rank,
        standing.name,
        standing.line.shown_score,
        line.day,
        f"{timed.duration.total_seconds():.1f} s",
        f"{timed.quick} of {timed.right}",
        "TOO QUICK" if timed.is_too_quick else "",
        line.game,
    )
