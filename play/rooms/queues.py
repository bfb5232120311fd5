"""Where a worker's requests for one room wait for each other, rather than conflict."""

from concurrent.futures import Future
from dataclasses import dataclass, field
from threading import Lock
from weakref import WeakValueDictionary

from games.rooms.model import Room, Seat
from play.context import Context
from store.store import Store


@dataclass
class RoomQueue:
    catching_up: Lock = field(default_factory=Lock)
    seating: Lock = field(default_factory=Lock)
    newcomers: list[tuple[Seat, Future[Room]]] = field(default_factory=list)


_QUEUES: WeakValueDictionary[tuple[Store, str], RoomQueue] = WeakValueDictionary()
_MAKING = Lock()


def queue_for(context: Context, code: str) -> RoomQueue:
    """It lasts for as long as a request holds it."""
    with _MAKING:
        return _QUEUES.setdefault((context.store, code), RoomQueue())
