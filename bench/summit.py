"""Set Summits on a real mongod, in a shuffled order, and have simulated players climb them."""

import calendar
import time
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from random import Random
from statistics import mean, median

import click

from bench.climbers import CASUAL, REGULAR, average_hardness, climb
from bench.dealing import show
from bench.harness import scratch_store
from games.chain.game import Game
from games.summit.puzzle import FIRST_DAY, Puzzle
from play.context import Context
from play.summit_days import puzzle_of
from seed.bank import install_bank
from tests.support.summits import clues_of, faults_of, riddle_of, soonest_return

_CLIMBS_A_DAY = 10
_GOLD, _SILVER = 3, 2
_FIVE_MINUTES_MS = 300_000


@click.command()
@click.option("--days", default=1000, type=click.IntRange(7))
@click.option("--seed", default=1)
@click.option("--read-every", default=10, type=click.IntRange(1), help="Days between bank reads.")
def main(days: int, seed: int, read_every: int) -> None:
    rng = Random(seed)
    puzzles, whole, unread = {}, [], []
    with scratch_store() as store:
        install_bank(store)
        # Reading the bank is most of a day's cost, and the same every day.
        store.clues.built_in = reading = cache(store.clues.built_in)
        for done, number in enumerate(rng.sample(range(days), days)):
            if reads := done % read_every == 0:
                reading.cache_clear()
            day, started = FIRST_DAY + timedelta(number), time.perf_counter()
            puzzles[day] = puzzle_of(Context(store, rng=rng), day)
            (whole if reads else unread).append(time.perf_counter() - started)
    show(f"{days} days", describe_setting(puzzles))
    for title, seconds in (("read the bank, as a server does", whole), ("did not", unread)):
        if len(seconds) > 1:
            show(f"{len(seconds)} days that {title}", describe_times(seconds))
    show_climbs(puzzles, rng)


def describe_setting(puzzles: dict[date, Puzzle]) -> dict[str, object]:
    faults = Counter(fault for puzzle in puzzles.values() for fault in faults_of(puzzle))
    longest = [day for day, puzzle in puzzles.items() if len(puzzle.rows) == 12]
    sundays = [day for day in puzzles if day.weekday() == calendar.SUNDAY]
    return {
        "rules broken": dict(faults) or "none",
        "12 letters on Sundays, and only then": longest == sundays,
        "fewest days before a riddle returns": soonest_return(puzzles, riddle_of) or "none does",
        "fewest days before a clue returns": soonest_return(puzzles, clues_of) or "none does",
    }


def describe_times(seconds: list[float]) -> dict[str, object]:
    return {
        "seconds to set: median, most": f"{median(seconds):.2f}, {max(seconds):.2f}",
        "set in under a second": share(taken < 1 for taken in seconds),
    }


def show_climbs(puzzles: dict[date, Puzzle], rng: Random) -> None:
    average = average_hardness(puzzles.values())
    regular, casual = (
        {
            day: [climb(puzzle, climber, average, rng) for _ in range(_CLIMBS_A_DAY)]
            for day, puzzle in puzzles.items()
        }
        for climber in (REGULAR, CASUAL)
    )
    groups = {
        name: [day for day in puzzles if day.weekday() == weekday]
        for weekday, name in enumerate(calendar.day_name)
    }
    for name, days in (groups | {"All days": list(puzzles)}).items():
        figures = describe_puzzles([puzzles[day] for day in days])
        for who, games in (("regular", regular), ("casual", casual)):
            figures |= describe_games(who, [game for day in days for game in games[day]])
        show(name, figures)


def describe_puzzles(puzzles: list[Puzzle]) -> dict[str, object]:
    rows = [row for puzzle in puzzles for row in puzzle.rows]
    levels = mean(r.clue.difficulty for r in rows), mean(p.riddle.difficulty for p in puzzles)
    wordplay = sum(row.clue.wordplay for row in rows)
    return {
        "rows, and those that are wordplay": (
            f"{len(rows) / len(puzzles):.1f}, {wordplay / len(puzzles):.1f}"
        ),
        "difficulty of rows, and of riddles": "{:.2f}, {:.2f}".format(*levels),
        "median par": f"{median(sum(puzzle.pars_ms) for puzzle in puzzles) / 1000:.0f} s",
    }


def describe_games(who: str, games: list[Game]) -> dict[str, object]:
    at_least = (share(game.score >= points for game in games) for points in (_GOLD, _SILVER, 1))
    return {
        f"{who}: gold, silver or better, any medal": ", ".join(at_least),
        f"{who}: median time": f"{median(game.total_ms for game in games) / 1000:.0f} s",
        f"{who}: a medal in under five minutes": share(
            game.score > 0 and game.total_ms < _FIVE_MINUTES_MS for game in games
        ),
    }


def share(verdicts: Iterable[bool]) -> str:
    return f"{mean(verdicts):.1%}"


if __name__ == "__main__":
    main()
