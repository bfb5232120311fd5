"""The barest HTTP client, so that the load takes as little as it can of the machine it measures."""

import asyncio
import json
import time
from itertools import cycle
from typing import Any

from games.chain.row import ROWS
from tests.support.answers import answer_to

_IDLE_SECONDS = 15


class Connection:
    def __init__(self, url: str, token: str = "") -> None:
        self._port = int(url.rpartition(":")[2])
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0
        self.token, self.received = token, 0

    async def post(self, path: str, **body: object) -> Any:
        return await self.ask("POST", path, json.dumps(body))

    async def ask(self, method: str, path: str, body: str = "") -> Any:
        """Raises ValueError unless the reply is a success."""
        was_idle = self._streams and time.monotonic() - self._used_at > _IDLE_SECONDS
        self._used_at = time.monotonic()
        try:
            reader = await self.send(method, path, body)
            head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        except (asyncio.IncompleteReadError, ConnectionError):
            # As a browser does. Any sooner, the server had no reason to close it: that is an error.
            self.close()
            if was_idle:
                return await self.ask(method, path, body)
            raise
        reply = await reader.readexactly(int(head.partition("content-length: ")[2].split()[0]))
        self.received += len(head) + len(reply)
        if "connection: close" in head:
            self.close()
        if not head.startswith("http/1.1 2"):
            raise ValueError(f"{head.splitlines()[0]}: {reply[:100]!r}")
        return json.loads(reply)

    async def send(self, method: str, path: str, body: str = "") -> asyncio.StreamReader:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        bearer = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = (
            f"Host: bench\r\n{bearer}Content-Type: application/json\r\nContent-Length: {len(body)}"
        )
        self._streams[1].write(f"{method} {path} HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        return self._streams[0]

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Client:
    """Sends each request to the next of its servers, and keeps a connection to each."""

    def __init__(self, *urls: str) -> None:
        self.connections = [Connection(url) for url in urls]
        self._in_turn = cycle(self.connections)
        self.token = ""

    async def post(self, path: str, **body: object) -> Any:
        return await self._next().post(path, **body)

    async def get(self, path: str) -> Any:
        return await self._next().ask("GET", path)

    def _next(self) -> Connection:
        connection = next(self._in_turn)
        connection.token = self.token
        return connection


class Player(Client):
    game: Any = None
    last_row = ROWS  # after which a player in a crowd begins another game

    async def arrive(self) -> "Player":
        self.token = (await self.post("/api/v1/guests"))["token"]
        return self

    async def start(self) -> None:
        self.game, self.last_row = await self.post("/api/v1/games"), ROWS

    async def end(self) -> None:
        """This also fetches the recap and records the game, as the page's last request does."""
        await self.post(f"/api/v1/games/{self.game['id']}/end")

    async def guess(self) -> None:
        """A right one."""
        answer = answer_to(self.game)
        self.game = await self.post(
            f"/api/v1/games/{self.game['id']}/guesses", turn=self.game["turn"], guess=answer
        )
