"""How request bodies are read."""

import json
from contextlib import ExitStack
from typing import Any

from flask import Request
from werkzeug.exceptions import BadRequest

from api.large_bodies import SMALL_BYTES
from api.wiring import large_bodies
from store.pacing import give_way

# Keys count too. The fullest pack has about 82,000; millions would take seconds and hundreds of MB.
MOST_VALUES = 100_000
_LONGEST_NUMBER = 100  # digits, in a large body: the time to read one grows with their square


class JsonRequest(Request):
    takes_upload = False  # if so, a multipart form's fields stand in for the JSON
    _turn: ExitStack | None = None  # of a large body, until the request ends

    def get_data(self, *arguments: Any, **options: Any) -> Any:
        if self._turn is None and self._may_be_large():
            self._turn = ExitStack()
            self.stream = self._turn.enter_context(large_bodies().admitted(self.stream))
        return super().get_data(*arguments, **options)

    def close(self) -> None:
        # Or it would outlast the turn, while the reply is sent.
        vars(self).pop("_cached_data", None)
        if self._turn:
            self._turn.close()
        super().close()

    def _may_be_large(self) -> bool:
        """One that is sent in chunks states no length."""
        most = self.max_content_length if self.content_length is None else self.content_length
        return (most or 0) > SMALL_BYTES

    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        """Any content type will do, and no body at all is an empty object."""
        data = self.get_data()
        if len(data) < (self.content_length or 0):
            raise BadRequest("The body was cut short.")
        if self.takes_upload and self.mimetype == "multipart/form-data":
            return self.form.to_dict()
        try:
            body = _parsed(data.strip() or b"{}")
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise BadRequest("The body must be a JSON object.")
        return body


def _parsed(data: bytes) -> Any:
    if len(data) <= MOST_VALUES:
        return json.loads(data)
    if (encoding := json.detect_encoding(data)) != "utf-8":
        data = data.decode(encoding, "surrogatepass").encode(errors="surrogatepass")
    if _has_too_many_values(data):
        raise BadRequest(f"A body may hold at most {MOST_VALUES:,} keys and values.")
    give_way()
    return json.loads(data, parse_int=_short_number, object_hook=_after_giving_way)


def _has_too_many_values(text: bytes) -> bool:
    """Without parsing it: each follows a comma, colon or opening bracket that is in no string."""

    def marks_in(part: bytes) -> int:
        give_way()
        return sum(map(part.count, b",:[{"))

    if marks_in(text) <= MOST_VALUES:
        return False
    for escape in (b"\\\\", b'\\"'):
        text = text.replace(escape, b"")
        give_way()
    most_quotes = 2 * MOST_VALUES
    parts = text.split(b'"', most_quotes + 1)
    return len(parts) > most_quotes + 1 or marks_in(b"".join(parts[::2])) > MOST_VALUES


def _short_number(digits: str) -> int:
    if len(digits) > _LONGEST_NUMBER:
        raise BadRequest(f"A number may have at most {_LONGEST_NUMBER} digits.")
    return int(digits)


def _after_giving_way(parsed: dict[str, Any]) -> dict[str, Any]:
    give_way()
    return parsed
