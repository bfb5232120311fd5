"""The CPU of a guess and of the baseline, turn about, so that a noisy machine treats both alike."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import psutil

from bench.client import Connection, Player
from bench.cpu import cpu_seconds
from tests.support.processes import Server

_PLAYERS, _GAMES = 12, 10
_ROWS, _ROWS_A_TURN = 30, 3

Act = Callable[[], Awaitable[object]]


class Costs(NamedTuple):
    """Milliseconds of CPU, the app's and mongod's together."""

    guess: float
    baseline: float
    start_and_end: float  # of one game

    @property
    def ratio(self) -> float:
        return self.guess / self.baseline


def measure(env: dict[str, str], mongod: psutil.Process) -> Costs:
    baseline = [sys.executable, "-m", "bench.baseline"]
    with Server(env, workers=1) as ours, Server(env, workers=1, command=baseline) as bare:
        return asyncio.run(_measure(ours, bare, mongod))


async def _measure(ours: Server, bare: Server, mongod: psutil.Process) -> Costs:
    players = [await Player(ours.url).arrive() for _ in range(_PLAYERS)]
    posts = [_baseline_player(bare.url, number) for number in range(_PLAYERS)]
    processes = {server: [*server.family(), mongod] for server in (ours, bare)}

    async def cost(server: Server, acts: list[Act]) -> float:
        before = cpu_seconds(processes[server])
        for act in acts:
            await act()
        return (cpu_seconds(processes[server]) - before) * 1000 / _PLAYERS

    async def one_game_each() -> Costs:
        guess, plain, ends = 0.0, 0.0, await cost(ours, [player.start for player in players])
        for _ in range(_ROWS // _ROWS_A_TURN):
            guess += await cost(ours, [player.guess for player in players] * _ROWS_A_TURN)
            plain += await cost(bare, posts * _ROWS_A_TURN)
        ends += await cost(ours, [player.end for player in players])
        return Costs(guess / _ROWS, plain / _ROWS, ends)

    await one_game_each()  # to warm up
    games = [await one_game_each() for _ in range(_GAMES)]
    return Costs(*(sum(figures) / _GAMES for figures in zip(*games, strict=True)))


def _baseline_player(url: str, number: int) -> Act:
    connection = Connection(url)
    return lambda: connection.post(f"/baseline/{number}", guess="WORD")
