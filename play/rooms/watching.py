"""Live updates. Each worker polls the versions of the watched rooms, and wakes their streams."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

from games.rooms.model import Room
from games.rooms.snapshot import Snapshot
from play.background import every, soon
from play.context import Context
from play.rooms import presence
from play.rooms.changes import RoomNotFoundError, rule_context
from play.rooms.stream_limits import StreamLimits, Viewer
from store.errors import DATABASE_AWAY

# While all watched rooms are quiet, every other poll is left out.
_POLL_SECONDS, _QUIET_AFTER_SECONDS = 0.05, 5
_FULL_READ_SECONDS = 2
_LATELY = timedelta(seconds=1)
_REPORT_EVERY = presence.AWAY_AFTER / 3
_HEARTBEAT_SECONDS = 15
# A stream checks its token only when it opens, so it must not last for ever.
_STREAM_SECONDS = 600


@dataclass(eq=False, slots=True)
class _Stream:
    user: str | None
    has_hung_up: Callable[[], bool]
    is_over: bool = False
    # Released to wake it. With a hundred streams to a room, a Condition's upkeep shows.
    _asleep: "threading.Lock" = field(default_factory=threading.Lock)

    def sleep(self, seconds: float) -> bool:
        """False if nothing woke it. It may wake for no reason."""
        return self._asleep.acquire(timeout=seconds)

    def wake(self) -> None:
        with suppress(RuntimeError):  # it is awake already
            self._asleep.release()


@dataclass(slots=True)
class _Watch:
    latest: Snapshot
    streams: set[_Stream] = field(default_factory=set)

    def wake(self) -> None:
        for stream in list(self.streams):
            stream.wake()

    def end(self, streams: list[_Stream]) -> None:
        for stream in streams:
            stream.is_over = True
            stream.wake()


class Watcher:
    def __init__(self, context: Context, stopping: threading.Event) -> None:
        self._context = context
        self._watches: dict[str, _Watch] = {}
        self._limits = StreamLimits()
        self._lock = threading.Lock()
        self._closed = stopping
        self._is_polling = self._skips_next_poll = False
        self._news_at = self._read_all_at = time.monotonic()
        self._reported_at = context.now()

    def has_room_for(self, viewer: Viewer) -> bool:
        return not self._closed.is_set() and self._limits.has_room_for(viewer)

    def snapshot(self, room: Room) -> Snapshot:
        """It shares what it can with the one that this worker's streams have."""
        before = watch.latest if (watch := self._watches.get(room.code)) else None
        if before and before.room is room:
            return before
        return Snapshot(room, rule_context(self._context), before)

    def follow(
        self, room: Room, viewer: Viewer, has_hung_up: Callable[[], bool]
    ) -> Generator[Snapshot | None, None, None]:
        """The room now and after each change, with None as a heartbeat, until it closes."""
        stream = _Stream(viewer.user, has_hung_up)
        with self._limits.holding(viewer):
            watch = self._enter(room, stream)
            try:
                self._publish(watch, room)
                del room  # or each stream would keep the version at which it was opened
                yield (sent := watch.latest)
                until = time.monotonic() + _STREAM_SECONDS
                while time.monotonic() < until:
                    latest = self._next(watch, stream, sent)
                    if stream.is_over or self._closed.is_set():
                        return
                    yield None if latest is sent else latest
                    sent = latest
            finally:
                self._leave(watch, stream)

    def _next(self, watch: _Watch, stream: _Stream, sent: Snapshot) -> Snapshot:
        while watch.latest is sent and not stream.is_over and not self._closed.is_set():
            if not stream.sleep(_HEARTBEAT_SECONDS):
                break
        return watch.latest

    def _enter(self, room: Room, stream: _Stream) -> _Watch:
        first = None if room.code in self._watches else self.snapshot(room)
        with self._lock:
            if not self._is_polling:
                self._is_polling = True
                every(_POLL_SECONDS, self._poll, until=self._closed)
                every(_FULL_READ_SECONDS, self._check_streams, until=self._closed)
                soon(self._end_streams_on_stop)
            if room.code not in self._watches:
                self._watches[room.code] = _Watch(first or self.snapshot(room))
            self._watches[room.code].streams.add(stream)
            return self._watches[room.code]

    def _leave(self, watch: _Watch, stream: _Stream) -> None:
        code = watch.latest.room.code
        with self._lock:
            watch.streams.remove(stream)
            if not watch.streams:
                del self._watches[code]
        # The 30 seconds count from now, not from the last report.
        if (seat := watch.latest.seat_of(stream.user)) and not self._closed.is_set():
            with suppress(RoomNotFoundError, *DATABASE_AWAY):
                presence.report_in(self._context, watch.latest.room, seat)

    def _end_streams_on_stop(self) -> None:
        """A single open one would hold up a shutdown."""
        self._closed.wait()
        for watch in list(self._watches.values()):
            watch.wake()

    def _publish(self, watch: _Watch, room: Room | None) -> None:
        if room is None or room.status == "closed":
            watch.end(list(watch.streams))
        elif room.version > watch.latest.room.version:
            snapshot = self.snapshot(room)
            # Building it may have let a newer one in first.
            if room.version > watch.latest.room.version:
                watch.latest, self._news_at = snapshot, time.monotonic()
                watch.wake()

    def _poll(self) -> None:
        watches, rooms, now = dict(self._watches), self._context.store.rooms, time.monotonic()
        is_quiet = now - self._news_at > _QUIET_AFTER_SECONDS
        self._skips_next_poll = is_quiet and not self._skips_next_poll
        if not watches or self._skips_next_poll:
            return
        # Now and then all are read, for a save that was slow, or stamped by a slow clock.
        if now - self._read_all_at < _FULL_READ_SECONDS:
            versions = rooms.versions_saved_within(watches, _LATELY)
        else:
            self._read_all_at, versions = now, rooms.versions(watches)
            for gone in watches.keys() - versions.keys():
                self._publish(watches[gone], None)
        unread = []
        for code, version in versions.items():
            if version > watches[code].latest.room.version:
                if known := rooms.known_since(code, version):
                    self._publish(watches[code], known)
                else:
                    unread.append(code)
        for code, room in rooms.get_many(unread).items():
            self._publish(watches[code], room)

    def _check_streams(self) -> None:
        """End those whose clients have gone, and report the others' seats as attended."""
        attended = {}
        for code, watch in list(self._watches.items()):
            watch.end([stream for stream in list(watch.streams) if stream.has_hung_up()])
            for stream in list(watch.streams):
                if not stream.is_over and (seat := watch.latest.seat_of(stream.user)):
                    attended[seat.id] = code
                    if seat.away:  # this worker's last report came too late
                        with suppress(RoomNotFoundError):
                            presence.report_in(self._context, watch.latest.room, seat)
        now = self._context.now()
        if attended and now - self._reported_at >= _REPORT_EVERY:
            presence.report_all(self._context, attended)
            self._reported_at = now
