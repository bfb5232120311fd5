"""`make bench`: real games over HTTP on loopback, against a real mongod."""

import asyncio
import resource
import sys
import threading
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click
import psutil

from bench.client import Connection, Player
from bench.crowd import Crowd
from bench.filling import fill_clues, fill_games
from store.connection import database_at
from store.embedded.server import embedded_server
from tests.support.processes import Server, environment

_PLAYERS, _ROWS, _ROUNDS = 12, 30, 7


def show(name: str, figure: str) -> None:
    print(f"{name:46}{figure}", flush=True)


def cpu_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def guess_costs(ours: Server, bare: Server, mongod: psutil.Process) -> tuple[float, float]:
    """CPU milliseconds of a guess and of the baseline, turn about: the median round of each."""

    async def cost(server: Server, acts: list[Callable[[], Awaitable[object]]]) -> float:
        before = cpu_seconds(processes := [*server.family(), mongod])
        for act in acts * _ROWS:
            await act()
        return (cpu_seconds(processes) - before) * 1000 / len(acts) / _ROWS

    players, plain = (
        [await Player(ours.url).arrive() for _ in range(_PLAYERS)],
        Connection(bare.url),
    )
    posts = [lambda n=n: plain.post(f"/baseline/{n}", guess="WORD") for n in range(_PLAYERS)]
    rounds = []
    for _ in range(_ROUNDS):
        for player in players:
            await player.start()
        rounds.append(
            (await cost(ours, [player.guess for player in players]), await cost(bare, posts))
        )
        for player in players:
            await player.post(f"/api/v1/games/{player.game['id']}/end")
    own, baseline = map(median, zip(*rounds, strict=True))
    return own, baseline


def measure_guesses(env: dict[str, str], mongod: psutil.Process, label: str) -> float:
    baseline = [sys.executable, "-m", "bench.baseline"]
    with Server(env, workers=1) as ours, Server(env, workers=1, command=baseline) as bare:
        own, plain = asyncio.run(guess_costs(ours, bare, mongod))
    show(
        f"A guess, {label}",
        f"{own / plain:.2f} times the baseline ({own:.2f} ms to {plain:.2f} ms of CPU)",
    )
    return own / plain


def measure_crowd(env: dict[str, str], size: int, seconds: int) -> None:
    with Server(env) as server:
        crowd, memory, done = Crowd(server.url, size), [], threading.Event()

        def watch_memory() -> None:
            while not done.wait(seconds / 10):
                memory.append(max(worker.memory_info().rss for worker in server.family()) // 2**20)

        began = time.process_time()
        asyncio.run(crowd.run(seconds, threading.Thread(target=watch_memory).start))
        done.set()
    cuts = quantiles(crowd.guess_ms, n=100)
    show(
        f"{size:,} players for {seconds} s",
        f"{len(crowd.guess_ms):,} guesses, errors: {dict(crowd.errors) or 0}",
    )
    show("  a guess takes", f"{cuts[49]:.0f} ms at the median, {cuts[98]:.0f} ms at p99")
    show(
        "  the load generator's own CPU", f"{(time.process_time() - began) / seconds:.0%} of a core"
    )
    show("  the larger worker's MB, as time goes on", " ".join(map(str, memory)))


def measure_start(folder: Path) -> None:
    for label in ("A first start", "A second start"):
        started = time.perf_counter()
        with Server(environment(data_dir=folder)) as server:
            server.call(
                "POST", "/games", server.call("POST", "/guests").json()["token"]
            ).raise_for_status()
            show(f"{label}, to a dealt game", f"{time.perf_counter() - started:.1f} s")


@click.command()
@click.option("--players", default=1000, help="In the crowd; 0 leaves it out.")
@click.option("--seconds", default=60, help="How long the crowd plays.")
@click.option("--scale", default=0, help="Also measure with this many clues, then this many games.")
def main(players: int, seconds: int, scale: int) -> None:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with TemporaryDirectory() as name:
        measure_start(folder := Path(name))
        with embedded_server(folder) as uri, database_at(uri) as database:
            env = environment(mongo_uri=uri, rate_limits="off")
            mongod = psutil.Process(database.client.admin.command("serverStatus")["pid"])
            first = measure_guesses(env, mongod, "the built-in bank")
            if players:
                measure_crowd(env, players, seconds)
            for fill, what in ((fill_clues, "clues"), (fill_games, "games too")) if scale else ():
                fill(database, scale)
                database.client.admin.command("fsync")
                show(
                    "  against the built-in bank",
                    f"{measure_guesses(env, mongod, f'{scale:,} {what}') / first - 1:+.0%}",
                )


if __name__ == "__main__":
    main()
