"""Where a worker's requests for one room wait for each other, rather than conflict."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock, Semaphore
from weakref import WeakValueDictionary

from games.rooms.model import Room, Seat
from play.context import Context
from store.store import Store

# MongoDB writes a document one change at a time and retries the rest, so more only burn its CPU
# and take the connections that other rooms need. A few at once still share the journal's flushes.
_MOVES_AT_ONCE = 4
# If the database has stopped, those behind must get to find that out too.
_LONGEST_WAIT_SECONDS = 4


@dataclass
class RoomQueue:
    catching_up: Lock = field(default_factory=Lock)
    seating: Lock = field(default_factory=Lock)
    moving: Semaphore = field(default_factory=lambda: Semaphore(_MOVES_AT_ONCE))
    newcomers: list[tuple[Seat, Future[Room]]] = field(default_factory=list)


_QUEUES: WeakValueDictionary[tuple[Store, str], RoomQueue] = WeakValueDictionary()
_MAKING = Lock()


def queue_for(context: Context, code: str) -> RoomQueue:
    """It lasts for as long as a request holds it."""
    with _MAKING:
        return _QUEUES.setdefault((context.store, code), RoomQueue())


@contextmanager
def turn_to_move(context: Context, code: str) -> Iterator[None]:
    queue = queue_for(context, code)
    is_held = queue.moving.acquire(timeout=_LONGEST_WAIT_SECONDS)
    try:
        yield
    finally:
        if is_held:
            queue.moving.release()
