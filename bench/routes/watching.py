"""Many open event streams, read by one thread that throws away what they send."""

import selectors
import socket
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Event, Thread
from urllib.parse import urlsplit

from bench.routes.site import Player, Site, UnexpectedReplyError


@contextmanager
def watching(site: Site, viewers: Iterable[Player], view: str) -> Iterator[None]:
    """Each viewer follows the room of `site.ids`."""
    address, is_over = urlsplit(site.url), Event()
    ask = f"GET /api/v1/rooms/{site.ids['code']}/events?view={view} HTTP/1.1\r\nHost: a\r\n"
    with selectors.DefaultSelector() as streams, ExitStack() as stack:

        def discard() -> None:
            while not is_over.is_set():
                for key, _ in streams.select(0.05):
                    if not key.data.recv(2**20):
                        streams.unregister(key.data)

        reader = Thread(target=discard)
        reader.start()
        try:
            for viewer in viewers:
                stream = socket.create_connection((address.hostname, address.port), 120)
                stack.enter_context(stream)
                stream.sendall(f"{ask}Authorization: Bearer {viewer.token}\r\n\r\n".encode())
                if (status := stream.recv(12)) != b"HTTP/1.1 200":
                    raise UnexpectedReplyError(f"A stream gave {status!r}")
                streams.register(stream, selectors.EVENT_READ, stream)
            yield
        finally:
            is_over.set()
            reader.join()
