"""Deal whole games from the built-in bank on a real mongod, and describe the chains."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random
from statistics import mean

import click

from bench.harness import scratch_store
from games.chain.dealer import Dealer
from games.chain.row import ROWS, Row
from seed.bank import install_bank, read_bank
from tests.support.chains import lines_up, long_share


@click.command()
@click.option("--games", default=300)
@click.option("--seed", default=1)
def main(games: int, seed: int) -> None:
    with scratch_store() as store:
        install_bank(store)
        dealer = Dealer(store.shelves.classic(), Random(seed))
        chains = [dealer.complete() for _ in range(games)]
    for name, figure in describe(chains, len(read_bank())).items():
        print(f"{name:44}{figure}")


def describe(chains: list[list[Row]], bank_size: int) -> dict[str, object]:
    joins = [pair for chain in chains for pair in pairwise(chain)]
    sizes = Counter(abs(row.overlap) for _, row in joins)
    ids = [{row.clue.id for row in chain} for chain in chains]
    in_common = mean(len(a & b) for a, b in combinations(ids, 2))
    levels = Counter(row.clue.difficulty for chain in chains for row in chain)
    return {
        "dead ends": sum(len(chain) < ROWS for chain in chains),
        "games with a repeated answer": sum(
            len({r.clue.answer for r in c}) < len(c) for c in chains
        ),
        "rows out of line": sum(not lines_up(*pair) for pair in joins),
        "overlaps of 1, 2, 3 letters": shares(sizes),
        "least share of 2 and 3 in any game": f"{min(map(long_share, chains)):.1%}",
        "a lone free S": f"{mean(row.pattern.strip('_') == 'S' for _, row in joins):.2%}",
        "difficulty 1, 2, 3": shares(levels),
        "share of the bank dealt": f"{len(set().union(*ids)) / bank_size:.1%} of {bank_size:,}",
        "clues shared by two games": f"{in_common / ROWS:.2%}",
        "furthest column from the start": max(abs(row.col) for _, row in joins),
    }


def shares(counts: Counter[int]) -> str:
    return ", ".join(f"{counts[n] / counts.total():.1%}" for n in (1, 2, 3))


if __name__ == "__main__":
    main()
