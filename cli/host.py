"""What the host's commands share."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from games.errors import RefusalError
from play.context import Context
from seed.display import printable
from store.connection import open_store
from store.errors import StoreError

_PIPED_WIDTH = 400

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
limit_option = click.option(
    "--limit", default=20, show_default=True, type=click.IntRange(1, 10_000)
)


@contextmanager
def host_context() -> Iterator[Context]:
    """Shares the database of a running server, so that changes show with no restart."""
    try:
        with open_store() as store:
            yield Context(store)
    except (StoreError, RefusalError) as error:
        raise click.ClickException(str(error)) from error


def confirm(question: str, yes: bool) -> None:
    if not yes:
        click.confirm(question, abort=True)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]], if_empty: str) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, no_wrap=heading in ("id", "game", "answer"), overflow="fold")
    for row in rows:
        # As Text, so that no clue or name is read as rich's markup.
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    console.print(table if table.row_count else Text(if_empty))
