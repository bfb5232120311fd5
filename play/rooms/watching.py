"""Live updates. Each worker polls the versions of the watched rooms, and wakes their streams."""

import threading
import time
from collections.abc import Generator
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import count

from games.rooms.model import Room
from play.background import every, soon
from play.context import Context

MOST_STREAMS = 3000
_POLL_SECONDS, _POLLS_A_FULL_READ = 0.1, 20
_LATELY = timedelta(seconds=1)
_GONE = -1
_HEARTBEAT_SECONDS = 15
# A stream checks its token only when it opens, so it must not last for ever.
_STREAM_SECONDS = 600


@dataclass(slots=True)
class _Watch:
    room: Room | None  # None once it is gone
    streams: int = 0
    changed: threading.Condition = field(default_factory=threading.Condition)


class Watcher:
    def __init__(self, context: Context, stopping: threading.Event) -> None:
        self._context = context
        self._watches: dict[str, _Watch] = {}
        self._lock = threading.Lock()
        self._closed = stopping
        self._is_polling = False
        self._polls = count()

    @property
    def is_full(self) -> bool:
        return (
            self._closed.is_set()
            or sum(w.streams for w in list(self._watches.values())) >= MOST_STREAMS
        )

    def follow(self, room: Room) -> Generator[Room | None, None, None]:
        """The room now and after each change, with None as a heartbeat, until it closes."""
        watch = self._enter(room)
        try:
            yield room
            until = time.monotonic() + _STREAM_SECONDS
            while time.monotonic() < until:
                latest = self._next(watch, room.version)
                if latest is None or latest.status == "closed" or self._closed.is_set():
                    return
                is_new = latest.version > room.version
                room = latest if is_new else room
                yield room if is_new else None
        finally:
            self._leave(room.code, watch)

    def _end_streams_on_stop(self) -> None:
        """A single open one would hold up a shutdown."""
        self._closed.wait()
        for watch in list(self._watches.values()):
            with watch.changed:
                watch.changed.notify_all()

    def _next(self, watch: _Watch, version: int) -> Room | None:
        def has_news() -> bool:
            return self._closed.is_set() or watch.room is None or watch.room.version > version

        with watch.changed:
            watch.changed.wait_for(has_news, _HEARTBEAT_SECONDS)
            return watch.room

    def _enter(self, room: Room) -> _Watch:
        with self._lock:
            if not self._is_polling:
                self._is_polling = True
                every(_POLL_SECONDS, self._poll, until=self._closed)
                soon(self._end_streams_on_stop)
            watch = self._watches.setdefault(room.code, _Watch(room))
            watch.streams += 1
            return watch

    def _leave(self, code: str, watch: _Watch) -> None:
        with self._lock:
            watch.streams -= 1
            if not watch.streams:
                del self._watches[code]

    def _poll(self) -> None:
        watches, rooms = dict(self._watches), self._context.store.rooms
        if not watches:
            return
        # Now and then all are read, for a save that was slow, or stamped by a slow clock.
        if next(self._polls) % _POLLS_A_FULL_READ:
            versions = rooms.versions_saved_within(watches, _LATELY)
        else:
            versions = dict.fromkeys(watches, _GONE) | rooms.versions(watches)
        for code, version in versions.items():
            watch = watches[code]
            if watch.room and watch.room.version != version:
                room = rooms.get(code)
                with watch.changed:
                    watch.room = room
                    watch.changed.notify_all()
