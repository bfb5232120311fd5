"""What rooms cost in play, with every seat watching and moving, through two workers.

`python -m bench.rooms --quick` takes under two minutes, and without `--quick` about six. Name
parts to run only those: `python -m bench.rooms race crowd`.
"""

import asyncio
import resource
from statistics import quantiles

import click
import psutil

from bench import room_costs, room_crowds, room_stalls
from bench.cpu import cpu_seconds
from bench.harness import scratch_uri
from bench.room_costs import Meter
from bench.room_crowds import BETWEEN_GUESSES
from bench.serving import show
from play.context import Context
from store.connection import database_at
from store.store import Store
from tests.support.processes import Server, environment

PARTS = ("race", "wordsearch", "rush", "stalls", "crowd")
_CLASS_SIZE, _CLASS_ROWS = 200, 15


async def show_race(meter: Meter, rooms: int) -> None:
    costs = await room_costs.race(meter, rooms)
    show(f"A move in {rooms} races of eight", _beside_a_guess(costs.move, costs.guess))
    show("  rows 43 to 49, on rows 1 to 8", f"{costs.growth:+.0%}")
    show("  row 50, which also ends the race", f"{costs.ending:+.0%}")
    show("  events and replies to one phone", f"{costs.most_bytes / 1000:.0f} kB, with headers")


async def show_word_search(meter: Meter, moves: int) -> None:
    costs = await room_costs.word_search(meter, moves)
    show("A move in a word search of 100", _beside_a_guess(*costs))


def show_rushes(uri: str, store: Store) -> None:
    """With workers of its own, since a class at one address must get past the default limits."""
    env = environment(mongo_uri=uri, rate_limits="on")
    with Server(env, workers=1) as one, Server(env, workers=1) as two:
        rush = room_crowds.rush_in([one.url, two.url], store, _CLASS_SIZE, _CLASS_ROWS)
        joins, rows = asyncio.run(rush)
    rushes = {
        "join a class and watch": joins,
        "answer its first row": rows[0],
        f"answer the slowest of {len(rows)} rows": max(rows, key=lambda rush: rush.seconds),
    }
    for what, each in rushes.items():
        counts = f"{each.acknowledged} acknowledged, {each.stored} stored"
        show(f"{_CLASS_SIZE} {what}", f"{each.seconds:.2f} s, {counts}")
    errors = sum((rush.errors for rush in rows), joins.errors)
    lost = sum(rush.acknowledged != rush.stored for rush in rows)
    show("  in all", f"errors: {dict(errors) or 0}, rows with an answer lost: {lost}")


def show_stalls(context: Context) -> None:
    held, size = room_stalls.boggle_lists(context)
    show(
        "Eight bots' longest Boggle lists",
        f"hold the loop {held:.0f} ms, store {size / 1000:.0f} kB",
    )
    show(
        "39 house bots playing out a race",
        f"hold the loop {room_stalls.house_race(context):.0f} ms",
    )


async def show_crowd(
    meter: Meter, processes: list[psutil.Process], players: int, seconds: int
) -> None:
    races = await room_crowds.seat_racers(meter.urls, players)
    before = cpu_seconds(processes)
    waits, errors = await room_crowds.run_races(races, seconds)
    cores, cuts = (cpu_seconds(processes) - before) / seconds, quantiles(waits, n=100)
    racers = sum(map(len, races))
    show(f"{racers} racers for {seconds} s", f"errors: {dict(errors) or 0}, {cores:.2f} cores")
    show("  CPU of a move, all else included", f"{cores * 1000 * BETWEEN_GUESSES / racers:.1f} ms")
    show("  from a move to the other screens", f"median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms")


def _beside_a_guess(move: float, guess: float) -> str:
    return f"{move / guess:.2f} solo guesses ({move:.1f} to {guess:.1f} ms of CPU)"


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--quick", is_flag=True, help="Fewer races and moves, and a shorter crowd.")
@click.option("--players", default=500, help="In the crowd.")
def main(parts: tuple[str, ...], quick: bool, players: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * players + 2000), hard))
    with scratch_uri() as uri, database_at(uri) as database:
        env = environment(mongo_uri=uri, rate_limits="off")
        # Two servers of one worker each, so that it is known which worker gets a request.
        with Server(env, workers=1) as one, Server(env, workers=1) as two:
            mongod = psutil.Process(database.client.admin.command("serverStatus")["pid"])
            processes, store = [mongod, *one.family(), *two.family()], Store(database)
            for part in parts or PARTS:
                meter = Meter([one.url, two.url], processes)
                if part == "race":
                    asyncio.run(show_race(meter, 4 if quick else 16))
                elif part == "wordsearch":
                    asyncio.run(show_word_search(meter, 25 if quick else 60))
                elif part == "rush":
                    show_rushes(uri, store)
                elif part == "stalls":
                    show_stalls(Context(store))
                else:
                    asyncio.run(show_crowd(meter, processes, players, 15 if quick else 120))


if __name__ == "__main__":
    main()
