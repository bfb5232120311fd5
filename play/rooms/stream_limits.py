"""How a worker's streams are shared out, so that no one client can take them all."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

MOST_STREAMS = 3000
# Those with no seat get a third. A school shares one address, and pupils watch before they join.
_MOST_UNSEATED, _MOST_UNSEATED_AN_ADDRESS = 1000, 250
_MOST_A_USER = 20


class Viewer(NamedTuple):
    user: str | None
    address: str
    is_seated: bool


class StreamLimits:
    def __init__(self) -> None:
        self._open: Counter[str] = Counter()
        self._lock = Lock()

    def has_room_for(self, viewer: Viewer) -> bool:
        return all(self._open[share] < most for share, most in _shares(viewer).items())

    @contextmanager
    def holding(self, viewer: Viewer) -> Iterator[None]:
        shares = _shares(viewer).keys()
        with self._lock:
            self._open.update(shares)
        try:
            yield
        finally:
            with self._lock:
                self._open.subtract(shares)
                for share in [share for share in shares if not self._open[share]]:
                    del self._open[share]


def _shares(viewer: Viewer) -> dict[str, int]:
    shares = {"all": MOST_STREAMS}
    if viewer.user:
        shares[f"user {viewer.user}"] = _MOST_A_USER
    if not viewer.is_seated:
        shares |= {"unseated": _MOST_UNSEATED, f"from {viewer.address}": _MOST_UNSEATED_AN_ADDRESS}
    return shares
