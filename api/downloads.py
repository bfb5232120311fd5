"""Replies that are written a piece at a time, and files to save."""

import csv
import errno
import io
import logging
from collections.abc import Iterable, Iterator

from flask import Response, stream_with_context
from werkzeug.utils import secure_filename

from games.errors import RefusalError
from games.spreadsheet import as_text
from store.errors import DATABASE_AWAY
from store.pacing import paced

log = logging.getLogger(__name__)

# The byte-order mark is how Excel knows UTF-8.
CSV_START = "\ufeff"
_PACKET_BYTES = 64 * 1024


def streamed(pieces: Iterator[str], mimetype: str) -> Response:
    """A fault in the first packet is an ordinary error. A later one breaks the connection."""
    packets = _packets(pieces)
    first = next(packets)

    def whole() -> Iterator[bytes]:
        yield first
        try:
            yield from packets
        except (RefusalError, *DATABASE_AWAY) as error:
            log.warning("A download was broken off by %s.", type(error).__name__)
            # On this the web server drops the connection, and logs no traceback.
            raise ConnectionResetError(errno.ECONNRESET, str(error)) from error

    return Response(stream_with_context(whole()), mimetype=mimetype)


def _packets(pieces: Iterator[str]) -> Iterator[bytes]:
    """Sending never waits while the reader keeps up, so it cannot be relied on to give way."""
    packet = bytearray()
    for piece in paced(pieces):
        packet += piece.encode()
        if len(packet) >= _PACKET_BYTES:
            yield bytes(packet)
            packet.clear()
    yield bytes(packet)


def download(pieces: Iterator[str], mimetype: str, name: str, extension: str) -> Response:
    """The name may be a person's own text."""
    response = streamed(pieces, mimetype)
    stem = secure_filename(name) or "acrosswords"
    response.headers["Content-Disposition"] = f'attachment; filename="{stem}.{extension}"'
    return response


def csv_line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    # Every text is quoted, since some spreadsheets also split on semicolons.
    writer = csv.writer(line, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(as_text(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()
