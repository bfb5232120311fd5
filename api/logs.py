"""Logs as lines of JSON. A request is logged by its route's pattern, since its address, query and
headers can all hold a credential."""

import json
import logging
import re
import time
from datetime import UTC, datetime

from flask import Flask, Response, g, request

# gunicorn quotes the address or the header of a request that it cannot handle.
_QUOTED = re.compile(r"""(?<=\w)\?\S.*|(?<= )b?['"].*""", re.DOTALL)

log = logging.getLogger(__name__)


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"at": at, "level": record.levelname.lower(), "pid": record.process}
        line |= getattr(record, "fields", None) or {
            "message": _QUOTED.sub("...", record.getMessage())
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("gunicorn.error").handlers = [handler]


def log_requests(app: Flask) -> None:
    log.setLevel(logging.INFO)

    @app.url_value_preprocessor  # the first of Flask's hooks, so no other can skip it
    def start_timing(*_: object) -> None:
        g.began = time.perf_counter()

    @app.after_request
    def log_request(response: Response) -> Response:
        # The page's own files would drown the rest.
        if request.blueprint != "pages":
            fields = {
                "method": request.method,
                "route": request.url_rule and request.url_rule.rule,
                "status": response.status_code,
                "ms": round((time.perf_counter() - g.began) * 1000, 1),
                "client": request.remote_addr,
            }
            log.info("request", extra={"fields": fields})
        return response
