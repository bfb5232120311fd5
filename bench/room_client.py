"""People in rooms, who watch and move as the page does."""

import asyncio
import time
from typing import Any

from bench.client import Connection, Player
from tests.support.answers import answer_to


class Sitter(Player):
    """Moves go to each of its servers in turn, and its stream to the first."""

    def __init__(self, *urls: str) -> None:
        super().__init__(*urls)
        self._stream = Connection(urls[0])
        self._listening: asyncio.Task[None] | None = None
        self._news = asyncio.Event()
        self.path, self.seat = "", 0
        self.state: Any = None
        self.heard: list[tuple[int, float]] = []  # each event's version, and when it came
        self.was_cut = False

    @property
    def received(self) -> int:
        """The bytes of every event and reply, with their headers."""
        return sum(connection.received for connection in (*self.connections, self._stream))

    async def join(self, path: str, name: str = "Pupil") -> None:
        self.path, self.seat = path, (await self.post(f"{path}/seats", name=name))["you"]

    async def watch(self) -> None:
        self._stream.token, self.heard = self.token, []
        reader = await self._stream.send("GET", f"{self.path}/events?view=changes")
        if b" 200 " not in (head := await reader.readuntil(b"\r\n\r\n")):
            raise ValueError(f"A stream was refused: {head[:30]!r}")
        self._stream.received += len(head)
        self._listening = asyncio.create_task(self._listen(reader))
        await self.hear_of(0)

    async def hear_of(self, version: int) -> None:
        async with asyncio.timeout(30):
            while not self.heard or self.heard[-1][0] < version:
                self._news.clear()
                await self._news.wait()

    async def move(self, **move: object) -> Any:
        reply = await self.post(f"{self.path}/moves?view=changes", **move)
        self.state = reply["state"]
        return reply

    async def answer(self) -> Any:
        """A race's open row, rightly."""
        return await self.move(turn=self.state["turn"], guess=answer_to(self.state))

    def stop_watching(self) -> None:
        if self._listening:
            self._listening.cancel()
        self._stream.close()

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        begun = b""
        while size := int((await reader.readline()).strip() or b"0", 16):
            event = begun + (await reader.readexactly(size + 2))[:size]
            self._stream.received += len(f"{size:x}\r\n") + size + 2
            begun = b"" if event.endswith(b"\n\n") else event
            if not begun and event.startswith(b"data: "):
                version = int(event.partition(b'"version":')[2].partition(b",")[0])
                self.heard.append((version, time.monotonic()))
                self._news.set()
        self.was_cut = True


def spread(urls: list[str], count: int) -> list[Sitter]:
    """Evenly over the servers."""
    return [Sitter(*urls[n % len(urls) :], *urls[: n % len(urls)]) for n in range(count)]


async def arrive(urls: list[str], count: int) -> list[Sitter]:
    people = spread(urls, count)
    for person in people:
        await person.arrive()
    return people


async def open_room(owner: Sitter, game: str, **options: object) -> str:
    room = await owner.post("/api/v1/rooms", game=game, options=options)
    owner.path, owner.seat = f"/api/v1/rooms/{room['id']}", room["you"]
    return owner.path


async def sit_down(people: list[Sitter], game: str, **options: object) -> None:
    """In a new room, all watching."""
    path = await open_room(people[0], game, **options)
    for person in people:
        await person.join(path)
    for person in people:
        await person.watch()


async def start(people: list[Sitter]) -> Any:
    room = await people[0].post(f"{people[0].path}/start")
    for person in people:
        person.state = room["state"]
        await person.hear_of(room["version"])
    return room
