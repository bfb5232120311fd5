"""Many players at a human pace, with room streams open and people logging in."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from bench.client import Connection, Player, answer_to
from games.chain.row import ROWS

_BETWEEN_GUESSES = 5
_LOG_IN = {"name": "bench", "password": "benchmark"}


@dataclass
class Crowd:
    url: str
    size: int
    in_step: bool = False  # every game begins, and so ends, within the same five seconds
    waits_ms: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)

    async def run(self, seconds: int, on_start: Callable[[], None]) -> None:
        await Connection(self.url).post("/api/v1/users", **_LOG_IN)
        players = [await Player(self.url).arrive() for _ in range(self.size)]
        streams = [await self._open_room(player) for player in players]
        rng = Random(1)
        for player in players:
            await player.start()
            player.last_row = ROWS if self.in_step else rng.randint(1, ROWS)
        answer_to(players[0].game)  # reads the bank, which would stall the first guesses
        on_start()
        until = time.monotonic() + seconds
        await asyncio.gather(
            self._every(1, 0, until, self._log_in),
            *(
                self._every(_BETWEEN_GUESSES, rng.random(), until, partial(self._move, player))
                for player in players
            ),
        )
        for stream in streams:
            stream.cancel()

    async def _open_room(self, player: Player) -> asyncio.Task[None]:
        room = await player.post("/api/v1/rooms", game="boggle")
        return asyncio.create_task(self._watch(player.token, room["id"]))

    async def _watch(self, token: str, code: str) -> None:
        while True:
            stream = Connection(self.url, token)
            reader = await stream.send("GET", f"/api/v1/rooms/{code}/events")
            if b" 200 " not in await reader.readline():
                self.errors["a stream was refused"] += 1
                return
            while (line := await reader.readline()) != b"0\r\n":
                if not line:
                    self.errors["a stream was cut"] += 1
                    break
            stream.close()

    async def _log_in(self, due: float) -> None:
        connection = Connection(self.url)
        await self._timed("a log-in", connection.post("/api/v1/sessions", **_LOG_IN), due)
        connection.close()

    async def _move(self, player: Player, due: float) -> None:
        if player.game["turn"] >= player.last_row:
            due = await self._timed("ending a game", player.end(), due)
            due = await self._timed("starting a game", player.start(), due)
        await self._timed("a guess", player.guess(), due)

    async def _timed(self, what: str, request: Awaitable[object], due: float) -> float:
        """From when it was due, so that a stall also counts against the requests that it delays."""
        await request
        self.waits_ms[what].append(((now := time.monotonic()) - due) * 1000)
        return now

    async def _every(
        self, period: float, phase: float, until: float, act: Callable[[float], Awaitable[object]]
    ) -> None:
        due = time.monotonic() + period * phase
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            try:
                await act(due)
            except (ValueError, OSError, EOFError) as error:
                self.errors[str(error)[:80]] += 1
            due += period
