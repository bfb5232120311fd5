"""Logs as lines of JSON. A request is logged by its route's pattern, since its address, query and
headers can all hold a credential."""

import atexit
import json
import logging
import os
import re
import sys
import time
from collections import deque
from datetime import UTC, datetime
from threading import Event

from flask import Flask, Response

from api.request import current_request
from play.background import every

# gunicorn quotes the address or the header of a request that it cannot handle.
_QUOTED = re.compile(r"""(?<=\w)\?\S.*|(?<= )b?['"].*""", re.DOTALL)
_WRITE_SECONDS = 0.25
_LINES_A_WRITE = 16


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields: dict[str, object] = {"message": _QUOTED.sub("...", record.getMessage())}
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        return _line(record.created, record.levelname.lower(), fields)


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("gunicorn.error").handlers = [handler]


class _RequestLog:
    """Written in batches: a line made and written for each request cost a thirtieth of a guess."""

    def __init__(self, app: Flask) -> None:
        self._waiting: deque[tuple[float, dict[str, object]]] = deque()
        app.after_request(self._note)

    def write(self) -> None:
        lines = []
        while self._waiting:
            at, fields = self._waiting.popleft()
            lines.append(f"{_line(at, 'info', fields)}\n")
        # Other workers share the stream, and only a short write to a pipe stays in one piece.
        for start in range(0, len(lines), _LINES_A_WRITE):
            sys.stderr.write("".join(lines[start : start + _LINES_A_WRITE]))

    def _note(self, response: Response) -> Response:
        asked = current_request()
        rule = asked.url_rule
        # The page's own files would drown the rest.
        if rule is None or not rule.endpoint.startswith("pages."):
            fields: dict[str, object] = {
                "method": asked.method,
                "route": rule and rule.rule,
                "status": response.status_code,
                "ms": round((time.perf_counter() - asked.began) * 1000, 1),
                "client": asked.remote_addr,
            }
            self._waiting.append((time.time(), fields))
        return response


def log_requests(app: Flask) -> None:
    log = _RequestLog(app)
    every(_WRITE_SECONDS, log.write, until=Event())
    atexit.register(log.write)


def _line(at: float, level: str, fields: dict[str, object]) -> str:
    when = datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds")
    return json.dumps({"at": when, "level": level, "pid": os.getpid(), **fields})
