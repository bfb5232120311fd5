"""Prometheus metrics, added up over all the workers of a server.

Each worker counts in files of its own, in the folder that `FOLDER_VARIABLE` names. The library
reads that as it is imported, so nothing imports it until metrics are turned on.
"""

import time
from collections.abc import Iterator
from secrets import compare_digest
from typing import TYPE_CHECKING

from apiflask import APIFlask
from flask import Response, g, request

from play.errors import UnauthenticatedError
from store.errors import DatabaseError
from store.state import state_of
from store.types import Database

if TYPE_CHECKING:
    from prometheus_client import Metric

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
# A label's values must be few, and never of a visitor's choosing.
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
_NO_ROUTE, _OTHER_METHOD = "unmatched", "other"
_BUCKETS_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


def install(app: APIFlask, token: str, database: Database) -> None:
    _measure_requests(app)

    @app.get("/metrics")
    @app.doc(hide=True)
    def show_metrics() -> Response:
        sent = request.headers.get("Authorization", "")
        if not compare_digest(sent.encode(), f"Bearer {token}".encode()):
            raise UnauthenticatedError("unauthenticated", "The metrics need the host's token.")
        return _exposition(database)


def forget_worker(pid: int) -> None:
    """Its streams are gone. What it counted stays in the totals."""
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(pid)  # type: ignore[no-untyped-call]


def _measure_requests(app: APIFlask) -> None:
    from prometheus_client import Counter, Gauge, Histogram

    requests = Counter(
        "acrosswords_requests", "Requests answered.", ("method", "route", "status"), registry=None
    )
    seconds = Histogram(
        "acrosswords_request_duration_seconds",
        "The time until a reply begins.",
        ("method", "route"),
        buckets=_BUCKETS_SECONDS,
        registry=None,
    )
    streams = Gauge(
        "acrosswords_open_streams", "Live streams.", multiprocess_mode="livesum", registry=None
    )
    Gauge("acrosswords_workers", "Live workers.", multiprocess_mode="livesum", registry=None).set(1)

    @app.url_value_preprocessor  # the first of Flask's hooks, so no other can skip it
    def start_measuring(*_: object) -> None:
        g.measured_from = time.perf_counter()

    @app.after_request
    def measure(response: Response) -> Response:
        method = request.method if request.method in _METHODS else _OTHER_METHOD
        route = request.url_rule.rule if request.url_rule else _NO_ROUTE
        requests.labels(method, route, response.status_code).inc()
        seconds.labels(method, route).observe(time.perf_counter() - g.measured_from)
        if response.mimetype == "text/event-stream":
            streams.inc()
            response.call_on_close(streams.dec)
        return response


def _exposition(database: Database) -> Response:
    from prometheus_client import CollectorRegistry
    from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
    from prometheus_client.multiprocess import MultiProcessCollector

    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    registry.register(_DatabaseCollector(database))
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)


class _DatabaseCollector:
    def __init__(self, database: Database) -> None:
        self._database = database

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import GaugeMetricFamily

        for name, meaning, value in self._figures():
            if value is not None:
                yield GaugeMetricFamily(f"acrosswords_database_{name}", meaning, value)

    def _figures(self) -> Iterator[tuple[str, str, float | None]]:
        try:
            state = state_of(self._database)
        except DatabaseError:
            state = None
        yield "up", "1 if the database answers.", int(state is not None)
        if state:
            yield "round_trip_seconds", "The time of one ping.", state.round_trip_ms / 1000
            yield "stored_bytes", "Data and indexes on disk.", state.stored_bytes
            yield "free_bytes", "Room on the database's disk.", state.free_bytes
