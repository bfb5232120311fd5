"""How a worker reads a connection, so that a client which keeps it full cannot hold the loop."""

from gunicorn.http.unreader import SocketUnreader

from store.pacing import give_way


class PacedReader(SocketUnreader):
    """Reads 8 kB at a time.

    gunicorn would read a megabyte ahead, and copy all of it for each kilobyte of a refused body
    that it throws away. And gevent lets others run only when a socket is empty.
    """

    def chunk(self, size_hint: int | None = None) -> bytes:
        data: bytes = super().chunk()
        if len(data) == self.mxchunk:
            give_way()
        return data
