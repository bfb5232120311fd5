"""The `scores` commands."""

from datetime import datetime
from typing import get_args

import click

from cli.host import confirm, host_context, show_table, yes_option
from play import ranking
from play.modes import BOARD_MODES
from seed.display import printable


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
@click.option("--limit", default=20, show_default=True, type=click.IntRange(1, 10_000))
def list_scores(mode: str, period: ranking.Period, date: datetime | None, limit: int) -> None:
    """A board, with the id of the game behind each line."""
    with host_context() as context:
        day = (date or context.now().astimezone()).date()
        board = ranking.read_board(context, ranking.board_id(mode, period, day), limit)
    rows = (
        (s.rank, s.name, s.line.shown_score, f"{s.line.at:%Y-%m-%d}", s.line.game)
        for s in board.top
    )
    show_table(("rank", "name", "score", "played", "game"), rows, "This board is empty.")


@scores.command()
@click.argument("game")
@yes_option
def strike(game: str, yes: bool) -> None:
    """Take a game off every board. Its player's next best takes its place."""
    with host_context() as context:
        stored = context.store.games.get(printable(game))
        if stored is None:
            raise click.ClickException(f"No game has the id {game!r}. `scores list` shows ids.")
        confirm(f"Strike this score of {stored.game.score}?", yes)
        ranking.strike(context, stored)
    click.echo("Struck.")
