"""Deal games from the built-in bank on a real mongod, and describe the chains."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import combinations, count, pairwise
from random import Random
from statistics import mean
from typing import Any

import click
from pymongo import monitoring

from bench.harness import scratch_store
from games.chain.dealer import Dealer
from games.chain.row import ROWS, Row
from play import classic, solo
from play.context import Context
from seed.bank import install_bank, read_bank
from tests.support.chains import (
    first_row_with,
    is_in_band,
    lines_up,
    long_share,
    same_letters_share,
)

_DAYS, _ROWS_A_DAY, _LAST_DAYS = 100, 20, 10
_SHORT_GAME = 15


class Seeks(monitoring.CommandListener):
    """Counts the queries for clues that the database is sent."""

    def __init__(self) -> None:
        self._count = 0

    def take(self) -> int:
        taken, self._count = self._count, 0
        return taken

    def started(self, event: monitoring.CommandStartedEvent) -> None:
        self._count += event.command.get("find") == "clues"

    def succeeded(self, event: Any) -> None:
        """Only the start counts."""

    failed = succeeded


@click.command()
@click.option("--games", default=300)
@click.option("--seed", default=1)
def main(games: int, seed: int) -> None:
    monitoring.register(seeks := Seeks())
    with scratch_store() as store:
        install_bank(store)
        store.clue_indexes.recount()
        dealer = Dealer(store.clue_indexes.classic(), Random(seed))
        chains, costs = zip(*(deal(dealer, seeks) for _ in range(games)), strict=True)
        show(f"{games} games of {ROWS} rows", describe(list(chains)) | describe_seeks(costs))
        minutes = (datetime.now(UTC) + timedelta(minutes=n / 100) for n in count())
        context = Context(store, lambda: next(minutes), Random(seed))
        regulars = [play_daily(context, f"p{n}", seeks) for n in range(max(games // _DAYS, 1))]
        title = f"{len(regulars)} players of {_ROWS_A_DAY} rows a day, in their last {_LAST_DAYS}"
        show(f"{title} games of {_DAYS}", describe_regulars(regulars))


Played = tuple[list[Row], list[int]]  # a game's rows, and the seeks that each took


def deal(dealer: Dealer, seeks: Seeks) -> Played:
    rows: list[Row] = []
    costs = []
    seeks.take()
    while len(rows) < ROWS and (row := dealer.deal(rows)):
        rows.append(row)
        costs.append(seeks.take())
    return rows, costs


def play_daily(context: Context, player: str, seeks: Seeks) -> list[Played]:
    """Real games, so that what is avoided is what the store remembers."""
    games = []
    for _ in range(_DAYS):
        seeks.take()
        stored = classic.start(context, player, context.now().date(), classic.Options()).stored
        costs = [seeks.take()]
        while (rows := stored.game.rows) and len(rows) < _ROWS_A_DAY:
            turn, answer = len(rows) - 1, rows[-1].clue.answer
            stored = solo.move(context, player, stored.id, turn, answer, context.now())
            costs.append(seeks.take())
        games.append((rows, costs))
    return games


def describe(chains: list[list[Row]]) -> dict[str, object]:
    rows = [row for chain in chains for row in chain]
    early = [row for chain in chains for row in chain[:_SHORT_GAME]]
    joins = [pair for chain in chains for pair in pairwise(chain)]
    ids = [{row.clue.id for row in chain} for chain in chains]
    in_common = mean(len(a & b) for a, b in combinations(ids, 2))
    bank_size = len(read_bank())
    return {
        "dead ends": sum(len(chain) < ROWS for chain in chains),
        "games with a repeated answer": sum(
            len({r.clue.answer for r in c}) < len(c) for c in chains
        ),
        "rows out of line": sum(not lines_up(*pair) for pair in joins),
        "rows outside columns -5 to 9": sum(not is_in_band(row) for row in rows),
        **describe_mix(chains),
        "least share of 2 and 3 in any game": f"{min(map(long_share, chains)):.1%}",
        "a lone free S": f"{mean(row.free_letters == 'S' for _, row in joins):.2%}",
        f"difficulty in the first {_SHORT_GAME} rows": shares([r.clue.difficulty for r in early]),
        "latest first wordplay, as a row number": max(
            first_row_with(chain, lambda clue: clue.wordplay) for chain in chains
        ),
        "latest first hard clue": max(
            first_row_with(chain, lambda clue: clue.difficulty == 3) for chain in chains
        ),
        "share of the bank dealt": f"{len(set().union(*ids)) / bank_size:.1%} of {bank_size:,}",
        "clues shared by two games": f"{in_common / ROWS:.2%}",
    }


def describe_mix(chains: list[list[Row]]) -> dict[str, object]:
    rows = [row for chain in chains for row in chain]
    return {
        "overlaps of 1, 2, 3 letters": shares([abs(row.overlap) for row in rows if row.overlap]),
        "the same free letters as the row above": f"{mean(map(same_letters_share, chains)):.1%}",
        "answers of 8 letters or more": f"{mean(len(row.clue.answer) >= 8 for row in rows):.1%}",
        "wordplay": f"{mean(row.clue.wordplay for row in rows):.1%}",
        "difficulty 1, 2, 3": shares([row.clue.difficulty for row in rows]),
    }


def describe_seeks(costs_by_game: tuple[list[int], ...]) -> dict[str, object]:
    costs = [cost for game in costs_by_game for cost in game]
    return {
        "rows dealt in one seek": f"{costs.count(1) / len(costs):.1%}",
        "seeks a row, mean and most": f"{mean(costs):.2f}, {max(costs)}",
    }


def describe_regulars(players: list[list[Played]]) -> dict[str, object]:
    repeated: list[Row] = []
    for games in players:
        met: set[int] = set()
        for day, (rows, _) in enumerate(games):
            repeated += (r for r in rows if r.clue.id in met and day >= _DAYS - _LAST_DAYS)
            met.update(row.clue.id for row in rows)
    chains, costs = zip(*(game for games in players for game in games[-_LAST_DAYS:]), strict=True)
    return {
        "clues met in any earlier game": f"{len(repeated)} of {sum(map(len, chains))}",
        "  of them wordplay": sum(row.clue.wordplay for row in repeated),
        **describe_mix(list(chains)),
        **describe_seeks(costs),
    }


def shares(values: list[int]) -> str:
    counts = Counter(values)
    return ", ".join(f"{counts[n] / len(values):.1%}" for n in (1, 2, 3))


def show(title: str, figures: dict[str, object]) -> None:
    print(title)
    for name, figure in figures.items():
        print(f"  {name:44}{figure}", flush=True)


if __name__ == "__main__":
    main()
