"""Long work in pieces. A worker serves every player on one thread, so none may keep it long.

Waiting for the database is not enough: a reply may be there already, and one batch may be 16 MB.
"""

import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.004
_resumed_at = 0.0


def give_way() -> None:
    """Let other requests run, if it is time to. Cheap enough to call for every item of a list."""
    global _resumed_at
    if time.monotonic() - _resumed_at > _SLICE_SECONDS:
        # gevent's sleep, in a worker. With 0 it would not look at the sockets.
        time.sleep(1e-6)
        _resumed_at = time.monotonic()


def paced(items: Iterable[T]) -> Iterator[T]:
    for item in items:
        yield item
        give_way()


def chunks(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk
