"""The rooms that a worker has lately read or saved, within a budget of memory."""

from collections import OrderedDict
from threading import Lock

from store.room_document import Copy

MOST_BYTES = 20_000_000  # about eight full classes, or seventy races of eight at their end


class RoomCopies:
    def __init__(self) -> None:
        self._copies: OrderedDict[str, tuple[Copy, int]] = OrderedDict()
        self._bytes = 0
        self._lock = Lock()

    def get(self, code: str) -> Copy | None:
        kept = self._copies.get(code)
        return kept[0] if kept else None

    def keep(self, copy: Copy) -> None:
        """The longest unused make way for it."""
        size = _estimated_bytes(copy)
        with self._lock:
            self._drop(copy.room.code)
            while self._copies and self._bytes + size > MOST_BYTES:
                self._drop(next(iter(self._copies)))
            self._copies[copy.room.code] = copy, size
            self._bytes += size

    def forget(self, code: str) -> None:
        with self._lock:
            self._drop(code)

    def _drop(self, code: str) -> None:
        if kept := self._copies.pop(code, None):
            self._bytes -= kept[1]


def _estimated_bytes(copy: Copy) -> int:
    """Generous, as for a game at its end. A pack's clues may be very long."""
    room = copy.room
    rows = 0 if room.state is None else 400_000 if room.pack_name else 40_000
    last_game = len(room.last_game.state) if room.last_game else 0
    return (
        rows + last_game + 10_000 * (1 + len(room.seats)) + 8 * sum(map(len, copy.parts.values()))
    )
