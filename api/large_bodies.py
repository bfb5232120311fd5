"""A queue for large bodies. In memory one takes several times its size, so it waits on disk."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryFile
from threading import Condition
from typing import IO

from puz_parser.limits import MEGABYTE
from seed.confinement import BusyError

SMALL_BYTES = 64 * 1024  # such a body never waits
WORKING_BYTES = 6 * MEGABYTE  # one of the largest, and some ordinary ones beside it
ON_DISK_BYTES = 256 * MEGABYTE
WAIT_SECONDS = 15

log = logging.getLogger(__name__)


class LargeBodies:
    def __init__(self) -> None:
        self._on_disk = self._working = 0
        self._changed = Condition()

    @contextmanager
    def admitted(self, stream: IO[bytes]) -> Iterator[IO[bytes]]:
        """The body, once there is room. It is received first, so a slow sender holds no one up."""
        with ExitStack() as held:
            try:
                body = held.enter_context(TemporaryFile())
                self._receive(stream, body, held)
            except OSError as error:
                log.error("A large body could not be kept in a temporary file: %s", error)
                raise BusyError from None
            held.enter_context(self._turn(body.tell()))
            body.seek(0)
            yield body

    def _receive(self, stream: IO[bytes], body: IO[bytes], held: ExitStack) -> None:
        size = 0
        held.callback(lambda: self._count_on_disk(-size))
        while part := stream.read(SMALL_BYTES):
            size += len(part)
            if self._count_on_disk(len(part)) > ON_DISK_BYTES:
                raise BusyError
            body.write(part)
        body.flush()

    def _count_on_disk(self, change: int) -> int:
        with self._changed:
            self._on_disk += change
            return self._on_disk

    @contextmanager
    def _turn(self, size: int) -> Iterator[None]:
        with self._changed:
            if not self._changed.wait_for(
                lambda: self._working + size <= WORKING_BYTES, WAIT_SECONDS
            ):
                raise BusyError
            self._working += size
        try:
            yield
        finally:
            with self._changed:
                self._working -= size
                self._changed.notify_all()
