"""The server's listening sockets."""

import errno
import socket
import sys
import time

import click

# The workers of a server that was just killed take a moment to let go of its port.
_PORT_WAIT_SECONDS = 3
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


def one_a_worker(listener: socket.socket, workers: int) -> list[socket.socket]:
    """Sockets on the listener's port, among which Linux shares connections evenly.

    From a single socket one worker takes most of them and, as they are kept open, most of the load.
    """
    if sys.platform != "linux" or workers == 1:
        return [listener]
    # Only now, so that `listen` fails on a port that another server of ours has.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    address, family = listener.getsockname(), listener.family
    others = (
        socket.create_server(address, family=family, backlog=_BACKLOG, reuse_port=True)
        for _ in range(workers - 1)
    )
    return [listener, *others]


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
