"""gunicorn with gevent workers, on a socket that we open ourselves."""

import errno
import gc
import resource
import socket
import threading
import time
from collections.abc import Callable
from typing import Any

import click
from gunicorn.app.base import BaseApplication
from gunicorn.workers.base import Worker

# The workers of a server that was just killed take a moment to let go of its port.
_PORT_WAIT_SECONDS = 3
_THREAD_WAIT_SECONDS = 2
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_CONNECTIONS, _OTHER_FILES = 4000, 500
_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    give_up = time.monotonic() + _PORT_WAIT_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=_BACKLOG)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise click.ClickException(f"Cannot listen on {host}:{port}: {error}") from None
            if time.monotonic() > give_up:
                message = f"Port {port} is in use. Choose another with --port."
                raise click.ClickException(message) from None
            time.sleep(0.1)


def _most_connections() -> int:
    """Raises the limit on open files, often only 256 or 1,024, as far as we need and may."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _CONNECTIONS + _OTHER_FILES
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(allowed - _OTHER_FILES, allowed // 2)


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class WebServer(BaseApplication):
    """Takes the factory itself: an import string could pick up any app.py in the user's folder."""

    def __init__(
        self, factory: Callable[[threading.Event], Any], listener: socket.socket, workers: int
    ) -> None:
        self._factory = factory
        self._stopping = threading.Event()
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": "gevent",
            "worker_connections": _most_connections(),
            "graceful_timeout": 3,
            # Longer than most players take over a row, so that a guess needs no new connection.
            "keepalive": 20,
            "control_socket_disable": True,
            "loglevel": "warning",
            "post_worker_init": self._watch_for_stop,
            "proc_name": "acrosswords",
        }
        super().__init__()

    def run(self) -> None:
        # Under gevent, a thread that is still winding down would live on in every fork.
        for thread in set(threading.enumerate()) - {threading.current_thread()}:
            thread.join(_THREAD_WAIT_SECONDS)
        super().run()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        application = self._factory(self._stopping)
        # A full collection stops every player, so spare it what lives for ever, and run it less.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        return application

    def _watch_for_stop(self, worker: Worker) -> None:
        """gunicorn has no hook for the start of a graceful stop."""

        def watch() -> None:
            while worker.alive:
                time.sleep(0.2)
            self._stopping.set()

        threading.Thread(target=watch, daemon=True).start()
