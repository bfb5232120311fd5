"""`acrosswords serve`, with a heartbeat in the worker and `/bench/reading` to ask how it went.

A hold is the processor time that the worker spends, on any thread, between two beats. So it takes
in a thread that keeps the GIL, and leaves out the time that other programs have the cores.
"""

# ruff: noqa: E402  # gevent must patch before anything else is imported
from gevent import monkey

monkey.patch_all()

import os
import resource
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from flask import Flask, request

from cli import main, web_server
from cli.web_server import WebServer

_BEAT_SECONDS = 0.002
_QUIET_SECONDS, _MOST_WAITS = 0.11, 50  # a little over the longest time between polls of the rooms


class Watch:
    def __init__(self) -> None:
        self.longest_hold = 0.0
        self.served: set[str] = set()

    def note_route(self, *_: object) -> None:
        self.served.add(f"{request.method} {request.url_rule}")

    def beat(self) -> None:
        while True:
            used, now = time.process_time(), time.perf_counter()
            time.sleep(_BEAT_SECONDS)
            held = min(time.process_time() - used, time.perf_counter() - now)
            self.longest_hold = max(self.longest_hold, held)

    def settle(self) -> str:
        """Wait for what a request has left to do, such as telling a room's watchers."""
        for _ in range(_MOST_WAITS):
            used = time.process_time()
            time.sleep(_QUIET_SECONDS)
            if time.process_time() - used < _QUIET_SECONDS / 3:
                break
        return ""

    def reading(self) -> dict[str, object]:
        """Since the last one. Outside Linux, the peak is since the worker's start."""
        time.sleep(2 * _BEAT_SECONDS)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        held, self.longest_hold = self.longest_hold, 0
        served, self.served = self.served, set()
        with suppress(OSError):
            Path("/proc/self/clear_refs").write_text("5")
        peak_mb = peak / (2**20 if sys.platform == "darwin" else 2**10)
        return {"hold_ms": held * 1000, "peak_mb": peak_mb, "routes": list(served)}


def _routes_of(app: Flask) -> list[str]:
    rules = app.url_map.iter_rules()
    return [f"{method} {rule}" for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}]


def _load_watched(server: WebServer, load: Callable[[WebServer], Any] = WebServer.load) -> Any:
    app, watch = load(server), Watch()
    routes = {"routes": _routes_of(app)}
    app.url_value_preprocessor(watch.note_route)
    app.add_url_rule("/bench/routes", "routes", app.doc(hide=True)(lambda: routes))
    app.add_url_rule("/bench/reading", "reading", app.doc(hide=True)(lambda: watch.reading()))
    app.add_url_rule("/bench/settle", "settle", app.doc(hide=True)(lambda: watch.settle()))
    Thread(target=watch.beat, daemon=True).start()
    return app


if __name__ == "__main__":
    WebServer.load = _load_watched
    if os.environ.get("BENCH_PLAIN_ALLOCATOR"):
        web_server.return_freed_memory = lambda: None
    main()
