"""gunicorn with gevent workers, on a socket that we open ourselves."""

import gc
import socket
import threading
from collections.abc import Callable
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.http import parser
from gunicorn.workers.base import Worker

from cli.allocator import return_freed_memory
from cli.listeners import one_a_worker
from cli.paced_reader import PacedReader
from cli.stopping import Master, TidyWorker
from store.embedded.open_files import allow_open_files

_THREAD_WAIT_SECONDS = 2
_COLLECTOR_THRESHOLDS = (1000, 2, 200)
_CONNECTIONS, _OTHER_FILES = 4000, 500


def _most_connections() -> int:
    allowed = allow_open_files(_CONNECTIONS + _OTHER_FILES)
    return max(allowed - _OTHER_FILES, allowed // 2)


def _give_own_listener(arbiter: Arbiter, worker: Worker) -> None:
    def served_by(listener: object) -> int:
        return sum(listener in other.sockets for other in arbiter.WORKERS.values())

    worker.sockets = [min(worker.sockets, key=served_by)]


class WebServer(BaseApplication):
    """Takes the factory itself: an import string could pick up any app.py in the user's folder."""

    def __init__(
        self, factory: Callable[[threading.Event], Any], listener: socket.socket, workers: int
    ) -> None:
        self._factory = factory
        self.stopping = threading.Event()
        self._options = {
            "bind": [f"fd://{each.detach()}" for each in one_a_worker(listener, workers)],
            "workers": workers,
            "worker_class": TidyWorker,
            "worker_connections": _most_connections(),
            "graceful_timeout": 3,
            # Longer than most players take over a row, so that a guess needs no new connection.
            "keepalive": 20,
            "control_socket_disable": True,
            "loglevel": "warning",
            "pre_fork": _give_own_listener,
            "proc_name": "acrosswords",
        }
        super().__init__()

    def after_each_worker(self, call: Callable[[int], None]) -> None:
        """Have the master call this with the process id of a worker that has ended."""
        self.cfg.set("child_exit", lambda _arbiter, worker: call(worker.pid))

    def run(self) -> None:
        # Under gevent, a thread that is still winding down would live on in every fork.
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join(_THREAD_WAIT_SECONDS)
        parser.SocketUnreader = PacedReader  # type: ignore[attr-defined]
        Master(self).run()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return_freed_memory()
        application = self._factory(self.stopping)
        # A collection stops every player. Spare it what lives for ever, keep the young ones
        # small, and make the full ones rare.
        gc.freeze()
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
        return application
