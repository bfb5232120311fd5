"""The CPU of a guess and of the baseline, turn about, so that a noisy machine treats both alike."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack
from typing import NamedTuple

import psutil

from bench.client import Client, Player
from bench.cpu import cpu_seconds
from tests.support.processes import ACROSSWORDS, Server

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


def measure(
    env: dict[str, str],
    mongod: psutil.Process,
    servers: int = 1,
    command: Sequence[str] = (*ACROSSWORDS, "serve"),
) -> Costs:
    """With two servers, each request goes to the one that did not get the player's last."""
    baseline = [sys.executable, "-m", "bench.baseline"]
    with ExitStack() as running:
        ours = [
            running.enter_context(Server(env, workers=1, command=command)) for _ in range(servers)
        ]
        bare = [running.enter_context(Server(env, workers=1, command=baseline)) for _ in ours]
        return asyncio.run(_measure(ours, bare, mongod))


async def _measure(ours: list[Server], bare: list[Server], mongod: psutil.Process) -> Costs:
    players = [await Player(*_urls(ours)).arrive() for _ in range(_PLAYERS)]
    posts = [_baseline_player(Client(*_urls(bare)), number) for number in range(_PLAYERS)]
    our_side, bare_side = (
        [mongod, *(p for s in side for p in s.family())] for side in (ours, bare)
    )

    async def cost(processes: list[psutil.Process], acts: list[Act]) -> float:
        before = cpu_seconds(processes)
        for act in acts:
            await act()
        return (cpu_seconds(processes) - before) * 1000 / _PLAYERS

    async def one_game_each() -> Costs:
        guess, plain, ends = 0.0, 0.0, await cost(our_side, [player.start for player in players])
        for _ in range(_ROWS // _ROWS_A_TURN):
            guess += await cost(our_side, [player.guess for player in players] * _ROWS_A_TURN)
            plain += await cost(bare_side, posts * _ROWS_A_TURN)
        ends += await cost(our_side, [player.end for player in players])
        return Costs(guess / _ROWS, plain / _ROWS, ends)

    await one_game_each()  # to warm up
    games = [await one_game_each() for _ in range(_GAMES)]
    return Costs(*(sum(figures) / _GAMES for figures in zip(*games, strict=True)))


def _urls(servers: list[Server]) -> list[str]:
    return [server.url for server in servers]


def _baseline_player(client: Client, number: int) -> Act:
    return lambda: client.post(f"/baseline/{number}", guess="WORD")
