"""A page of this site as a QR code."""

import re
from io import BytesIO

import segno

from games.errors import InvalidRequestError

# No dots, colons or doubled slashes, so a code from our address never leads elsewhere.
_OWN_PATH = re.compile(r"(/[A-Za-z0-9_-]{1,64}){1,3}")


def svg(origin: str, path: str) -> bytes:
    if not _OWN_PATH.fullmatch(path):
        raise InvalidRequestError("invalid_request", '"path" must be a path of this site: /p/ID.')
    drawing = BytesIO()
    # Black on white in either theme, since some cameras cannot read a negative.
    code = segno.make_qr(origin + path, error="m")
    code.save(drawing, kind="svg", light="white", omitsize=True)
    return drawing.getvalue()
