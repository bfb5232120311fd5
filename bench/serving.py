"""`make bench`: real games over HTTP on loopback, against a real mongod."""

import asyncio
import resource
import threading
import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import click
import psutil

from bench import guess_cost, records
from bench.cpu import cpu_seconds
from bench.crowd import Crowd
from bench.filling import copy_bank_for_baseline, fill_boards, fill_clues, fill_games
from store.connection import database_at
from store.embedded.server import embedded_server
from store.types import Database
from tests.support.processes import Server, environment

_MEMORY_READINGS = 10

Ratios = dict[str, float]


def show(name: str, figure: str) -> None:
    print(f"{name:48}{figure}", flush=True)


def show_start(folder: Path) -> None:
    for label in ("A first start", "A second start"):
        started = time.perf_counter()
        with Server(environment(data_dir=folder)) as server:
            token = server.call("POST", "/guests").json()["token"]
            server.call("POST", "/games", token).raise_for_status()
            show(f"{label}, to a dealt game", f"{time.perf_counter() - started:.1f} s")


def show_guesses(uri: str, mongod: psutil.Process, label: str, before: Ratios) -> Ratios:
    show(f"A guess, with {label}", "")
    ratios = {}
    for servers, where in ((1, "on the worker that had the last"), (2, "always on another")):
        costs = guess_cost.measure(environment(mongo_uri=uri), mongod, servers)
        ratios[where] = costs.ratio
        figure = (
            f"{costs.ratio:.2f} times the baseline ({costs.guess:.2f} to {costs.baseline:.2f} ms)"
        )
        growth = f", {costs.ratio / before[where] - 1:+.0%} on the step before" if before else ""
        show(f"  {where}", figure + growth)
    show("  starting and recording its game", f"{costs.start_and_end:.0f} ms")
    return ratios


def show_crowd(uri: str, mongod: psutil.Process, size: int, seconds: int, in_step: bool) -> None:
    # The whole crowd comes from one address.
    with Server(environment(mongo_uri=uri, rate_limits="off")) as server:
        crowd, memory, used = Crowd(server.url, size, in_step), [], {}

        def watch() -> None:
            workers = server.family()
            users = {"app": workers, "mongod": [mongod], "load generator": [psutil.Process()]}
            before = {name: cpu_seconds(processes) for name, processes in users.items()}
            for _ in range(_MEMORY_READINGS):
                time.sleep(seconds / _MEMORY_READINGS)
                memory.append(max(worker.memory_info().rss for worker in workers) // 2**20)
            used.update({name: cpu_seconds(users[name]) - before[name] for name in users})

        watcher = threading.Thread(target=watch)
        asyncio.run(crowd.run(seconds, watcher.start))
        watcher.join()
    requests = [wait for waits in crowd.waits_ms.values() for wait in waits]
    show(f"{size:,} players for {seconds} s", f"errors: {dict(crowd.errors) or 0}")
    for what, waits in sorted({"any request": requests, **crowd.waits_ms}.items()):
        cuts = quantiles(waits * 2, n=100, method="inclusive")
        show(f"  {what} ({len(waits):,})", f"median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms")
    show("  cores in use", ", ".join(f"{name} {cpu / seconds:.2f}" for name, cpu in used.items()))
    show("  the larger worker's MB, as time goes on", " ".join(map(str, memory)))


def show_growth(
    uri: str, database: Database, mongod: psutil.Process, scale: int, ratios: Ratios
) -> None:
    before = records.measure(environment(mongo_uri=uri), mongod)
    for fill, what in ((fill_clues, "clues"), (fill_games, "stored games too")):
        fill(database, scale)
        database.client.admin.command("fsync")
        ratios = show_guesses(uri, mongod, f"{scale:,} {what}", ratios)
    players = fill_boards(database, scale)
    after = records.measure(environment(mongo_uri=uri), mongod)
    show(f"With {players:,} players on the boards", "CPU of one request, and before the growth")
    for what, cost in after.items():
        show(f"  {what}", f"{cost:.1f} ms, {before[what]:.1f} ms")


@click.command()
@click.option("--players", default=1000, help="In the crowd; 0 leaves it out.")
@click.option("--seconds", default=60, help="How long the crowd plays.")
@click.option("--in-step", is_flag=True, help="The crowd's games all begin and end together.")
@click.option("--scale", default=0, help="Also measure with this many clues, then this many games.")
def main(players: int, seconds: int, in_step: bool, scale: int) -> None:
    # Each of the crowd has two connections open.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * players + 500), hard))
    with TemporaryDirectory() as name:
        show_start(folder := Path(name))
        with embedded_server(folder) as uri, database_at(uri) as database:
            mongod = psutil.Process(database.client.admin.command("serverStatus")["pid"])
            copy_bank_for_baseline(database)
            ratios = show_guesses(uri, mongod, "the built-in bank", {})
            if players:
                show_crowd(uri, mongod, players, seconds, in_step)
            if scale:
                show_growth(uri, database, mongod, scale, ratios)


if __name__ == "__main__":
    main()
