"""How request bodies are read."""

import json
import time
from typing import Any, cast
from wsgiref.types import WSGIEnvironment

from flask import Request, request
from werkzeug.exceptions import BadRequest
from werkzeug.local import LocalProxy


class JsonRequest(Request):
    def __init__(self, environ: WSGIEnvironment) -> None:
        super().__init__(environ)
        self.began = time.perf_counter()

    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        """Any content type will do, and no body at all is an empty object."""
        data = self.get_data()
        if len(data) < (self.content_length or 0) and not silent:
            raise BadRequest("The body was cut short.")
        try:
            body = json.loads(data.strip() or b"{}")
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict) and not silent:
            raise BadRequest("The body must be a JSON object.")
        return body


def current_request() -> JsonRequest:
    """The request itself. `flask.request` looks it up again for each attribute."""
    return cast("LocalProxy[JsonRequest]", request)._get_current_object()
