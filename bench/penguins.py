"""The hard house bot against random play: `python -m bench.penguins [--games 200]`."""

import click

from tests.support.penguins import hard_bots_wins


@click.command()
@click.option("--games", default=200, show_default=True, type=click.IntRange(1))
def main(games: int) -> None:
    click.echo(f"{hard_bots_wins(games)} wins of {games}")


if __name__ == "__main__":
    main()
