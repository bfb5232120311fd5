"""A gunicorn worker that stops promptly, once it has answered the requests that it holds."""

import socket
from contextlib import suppress
from types import FrameType
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker


class TidyWorker(GeventWorker):
    app: Any  # a WebServer

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._clients: set[socket.socket] = set()

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        self._clients.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._clients.discard(client)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        # A signal handler must not block.
        gevent.spawn(self._wind_down)

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C. gunicorn would drop the guesses in hand, and might raise SystemExit twice."""
        self.handle_exit(sig, frame)

    def _wind_down(self) -> None:
        self.app.stopping.set()
        # An idle connection then ends, where it would have held up the stop. A busy one can reply.
        for client in list(self._clients):
            # By a twin, or gevent would give the reader an error instead of the end.
            with suppress(OSError), client.dup() as twin:
                twin.shutdown(socket.SHUT_RD)
