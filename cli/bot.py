"""The `bot` commands."""

import json
import sys
from random import Random, randrange

import click

from games.chain.bank import ListBank
from games.chain.dealer import Dealer
from games.chain.row import Row
from games.rooms.catalog import bot_games
from games.rooms.game import RuleContext
from play.bots.addresses import parse_url
from play.bots.rehearsal import BOT, Exchange, rehearse
from play.bots.webhooks import Webhooks, checked_secret, new_secret
from play.context import system_time
from play.dictionary import default_dictionary
from seed.bank import read_bank
from seed.display import counted, printable

_CLUES_DEALT_FROM = 2000


@click.group()
def bot() -> None:
    """Tools for bot authors."""


@bot.command()
@click.argument("url")
@click.option("--game", default="penguins", show_default=True, type=click.Choice(bot_games()))
@click.option("--secret", help="The whsec_... that your bot checks signatures with.")
@click.option("--seed", type=int, help="The same seed deals the same game.")
def check(url: str, game: str, secret: str | None, seed: int | None) -> None:
    """Play a game against the bot at URL, with no server, and explain each fault."""
    try:
        parse_url(url)
        secret = checked_secret(secret) if secret else new_secret()
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    seed = randrange(1_000_000) if seed is None else seed
    rng = Random(seed)

    def deal_chain() -> list[Row]:
        return Dealer(ListBank(rng.sample(read_bank(), _CLUES_DEALT_FROM)), rng).complete()

    ctx = RuleContext(system_time(), rng, default_dictionary, deal_chain)
    # The address is the author's own, typed on their own machine.
    exchanges = list(map(_shown, rehearse(game, url, secret, Webhooks(allow_private=True), ctx)))
    room, faults = exchanges[-1].room, sum(bool(exchange.fault) for exchange in exchanges)
    if room.status == "over" and room.seats[0].bot is None:
        click.echo("After three faults in a row, a house bot took the seat.")
    elif room.status == "over":
        own, other = sorted(room.standings, key=lambda standing: standing.seat != BOT.id)
        click.echo(f"The game ended {own.score} to {other.score} against the easy house bot.")
    if failed := next((e.request for e in exchanges if e.fault and e.request), None):
        click.echo(f"The first request that failed:\n{json.dumps(failed)}")
        click.echo(f"To deal this game again, add --seed {seed}.")
    click.echo(f"{counted(len(exchanges), 'call')}, {counted(faults, 'fault')}.")
    sys.exit(1 if faults else 0)


def _shown(exchange: Exchange) -> Exchange:
    verdict = click.style("FAULT", fg="red") if exchange.fault else "ok   "
    reply = printable(exchange.reply.text.strip()[:100])
    click.echo(f"{verdict} {exchange.event:10}{exchange.reply.ms:5} ms  {reply}")
    if exchange.fault:
        click.echo(f"      {printable(exchange.fault)}")
    return exchange
