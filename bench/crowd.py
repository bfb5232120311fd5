"""Many players at a human pace, with room streams open and people logging in."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from bench.client import Connection, Player

_BETWEEN_GUESSES = 5
_LOG_IN = {"name": "bench", "password": "benchmark"}


@dataclass
class Crowd:
    url: str
    size: int
    guess_ms: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)

    async def run(self, seconds: int, on_start: Callable[[], None]) -> None:
        await Connection(self.url).post("/api/v1/users", **_LOG_IN)
        players = [await self._arrive() for _ in range(self.size)]
        streams = [asyncio.create_task(self._watch(player.token, code)) for player, code in players]
        for player, _ in players:
            await player.start()
        on_start()
        until, rng = time.monotonic() + seconds, Random(1)
        await asyncio.gather(
            self._every(
                1, 0, until, lambda: Connection(self.url).post("/api/v1/sessions", **_LOG_IN)
            ),
            *(
                self._every(_BETWEEN_GUESSES, rng.random(), until, lambda p=p: self._move(p))
                for p, _ in players
            ),
        )
        for stream in streams:
            stream.cancel()

    async def _arrive(self) -> tuple[Player, str]:
        player = await Player(self.url).arrive()
        return player, (await player.post("/api/v1/rooms", game="boggle"))["id"]

    async def _watch(self, token: str, code: str) -> None:
        while True:
            stream = Connection(self.url)
            stream.token = token
            reader = await stream.send("GET", f"/api/v1/rooms/{code}/events")
            if b" 200 " not in await reader.readline():
                self.errors["a stream was refused"] += 1
                return
            while (line := await reader.readline()) and line != b"0\r\n":
                pass
            stream.close()

    async def _move(self, player: Player) -> None:
        # A game that is about to run out is left to do so.
        if not player.game or not player.game["current"] or player.game["remaining_ms"] < 8000:
            await player.start()
        started = time.perf_counter()
        await player.guess()
        self.guess_ms.append((time.perf_counter() - started) * 1000)

    async def _every(
        self, period: float, phase: float, until: float, act: Callable[[], Awaitable[object]]
    ) -> None:
        due = time.monotonic() + period * phase
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            try:
                await act()
            except (ValueError, OSError, EOFError) as error:
                self.errors[str(error)[:80]] += 1
            due += period
