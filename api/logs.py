"""Logs as lines of JSON. A request is logged by its route's pattern, since its address, query and
headers can all hold a credential."""

import json
import logging
import re
import time
from datetime import UTC, datetime

from flask import Flask, Response, g, request

_QUERY = re.compile(r"(?<=\w)\?\S+")

log = logging.getLogger("acrosswords.requests")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"at": at, "level": record.levelname.lower(), "pid": record.process}
        # gunicorn quotes the whole address of a request that it cannot handle.
        line |= getattr(record, "fields", None) or {"message": _QUERY.sub("?", record.getMessage())}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("gunicorn.error").handlers = [handler]
    log.setLevel(logging.INFO)


def install(app: Flask) -> None:
    app.before_request(_start)
    app.after_request(_finish)


def _start() -> None:
    g.started = time.perf_counter()


def _finish(response: Response) -> Response:
    # The page's own files would drown the rest.
    if request.blueprint != "pages":
        fields = {
            "method": request.method,
            "route": request.url_rule and request.url_rule.rule,
            "status": response.status_code,
            "ms": round((time.perf_counter() - g.get("started", time.perf_counter())) * 1000, 1),
            "client": request.remote_addr,
        }
        log.info("request", extra={"fields": fields})
    return response
