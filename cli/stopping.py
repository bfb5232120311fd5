"""gunicorn's master and worker, changed in how they take signals."""

import signal
import socket
from contextlib import suppress
from types import FrameType
from typing import Any

import gevent
from gunicorn.arbiter import Arbiter
from gunicorn.workers.ggevent import GeventWorker

from store.pacing import give_way


class Master(Arbiter):
    def __init__(self, app: Any) -> None:
        self._is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(app)

    def handle_hup(self) -> None:
        """The terminal was closed. gunicorn would reload, and go on holding the port."""
        if not self._is_under_nohup:
            self.handle_term()

    def handle_ttou(self) -> None:
        """gunicorn would stop a worker, and leave its listener unanswered."""


class TidyWorker(GeventWorker):
    """Stops promptly, once it has answered the requests that it holds."""

    app: Any  # a WebServer

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._idle: set[socket.socket] = set()

    def init_signals(self) -> None:
        super().init_signals()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        self._idle.add(client)
        try:
            super().handle(listener, client, addr)
        finally:
            self._idle.discard(client)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> Any:
        self._idle.discard(sock)
        super().handle_request(listener_name, req, sock, addr)
        self._idle.add(sock)
        if req.unreader.buf.tell():  # the next request has been read already
            give_way()
        if not self.alive:
            _stop_reading(sock)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        # A signal handler must not block.
        gevent.spawn(self._wind_down)

    def handle_quit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C. gunicorn would drop the guesses in hand, and might raise SystemExit twice."""
        self.handle_exit(sig, frame)

    def _wind_down(self) -> None:
        self.app.stopping.set()
        for client in list(self._idle):
            _stop_reading(client)


def _stop_reading(client: socket.socket) -> None:
    """An idle connection then ends, where it would have held up the stop."""
    # By a twin, or gevent would give the reader an error instead of the end.
    with suppress(OSError), client.dup() as twin:
        twin.shutdown(socket.SHUT_RD)
