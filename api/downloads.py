"""Replies that are written a piece at a time, and files to save."""

import csv
import io
from collections.abc import Iterable, Iterator

from flask import Response, stream_with_context
from werkzeug.utils import secure_filename

from games.spreadsheet import as_text

# The byte-order mark is how Excel knows UTF-8.
CSV_START = "\ufeff"


def streamed(pieces: Iterator[str], mimetype: str) -> Response:
    return Response(stream_with_context(pieces), mimetype=mimetype)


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
