"""The watched server, and what was measured on it."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event, Thread
from typing import Any

import requests

from store.store import Store
from store.types import Database

MOST_MS, MOST_MB = 100, 200
PASSWORD = "correct horse"
_PROBE_SECONDS = 0.02


class UnexpectedReplyError(Exception):
    pass


@dataclass(frozen=True)
class Case:
    name: str
    hold_ms: float
    peak_mb: float
    probe_ms: float  # the longest wait for /healthz meanwhile
    routes: list[str]  # that the worker served

    @property
    def is_miss(self) -> bool:
        return self.hold_ms > MOST_MS or self.peak_mb > MOST_MB


@dataclass(frozen=True)
class Player:
    id: str
    token: str


@dataclass
class Site:
    """A route is written "GET /games/{game_id}". Its ids are taken from `ids`."""

    url: str
    database: Database
    ids: dict[str, object] = field(default_factory=dict)
    cases: list[Case] = field(default_factory=list)
    _http: requests.Session = field(default_factory=requests.Session)

    @property
    def store(self) -> Store:
        return Store(self.database)

    def guest(self) -> Player:
        return _player(self.send("POST /guests"))

    def account(self, name: str) -> Player:
        return _player(self.send("POST /users", body={"name": name, "password": PASSWORD}))

    def send(
        self,
        route: str,
        player: Player | None = None,
        body: object = None,
        expect: int | None = None,
        **options: Any,
    ) -> Any:
        """A path that begins with // lies outside /api/v1. Fails on an unexpected status."""
        method, path = route.split()
        path = path[1:] if path.startswith("//") else f"/api/v1{path}"
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
        headers = {"Authorization": f"Bearer {player.token}"} if player else {}
        headers["Accept-Encoding"] = "br, gzip"
        self._http.cookies.clear()
        url = self.url + path.format(**self.ids)
        reply = self._http.request(method, url, data=body, headers=headers, timeout=120, **options)
        if not (reply.status_code == expect if expect else reply.ok):
            raise UnexpectedReplyError(f"{route} gave {reply.status_code}: {reply.text[:300]}")
        is_small = not options.get("stream") and 0 < len(reply.content) < 20 * 2**20
        return reply.json() if is_small and "json" in reply.headers["Content-Type"] else reply

    def case(self, route: str, note: str = "", *request: Any, **options: Any) -> Any:
        with self.measuring(f"{route}  {note}"):
            return self.send(route, *request, **options)

    def at_once(self, count: int, route: str, note: str, *request: Any) -> None:
        def send(_: int) -> None:
            Site(self.url, self.database, self.ids).send(route, *request)

        with self.measuring(f"{route}  {count} at once: {note}"), ThreadPoolExecutor(count) as pool:
            list(pool.map(send, range(count)))

    @contextmanager
    def measuring(self, name: str) -> Iterator[None]:
        waits, is_over = [0.0], Event()

        def probe() -> None:
            with requests.Session() as http:
                while not is_over.wait(_PROBE_SECONDS):
                    asked = time.perf_counter()
                    http.get(f"{self.url}/healthz", timeout=60).raise_for_status()
                    waits.append(time.perf_counter() - asked)

        self._reading()
        prober, began = Thread(target=probe), time.perf_counter()
        prober.start()
        try:
            yield
            took = time.perf_counter() - began
            self._http.get(f"{self.url}/bench/settle", timeout=60)
        finally:
            is_over.set()
            prober.join()
        self.cases.append(case := Case(name, probe_ms=max(waits) * 1000, **self._reading()))
        probed = f"{case.probe_ms:.0f}" if len(waits) > 1 else "-"
        figures = f"{case.hold_ms:7.0f} {case.peak_mb:7.0f} {probed:>8} {took:6.1f}"
        print(figures, "!" if case.is_miss else " ", name, flush=True)

    def _reading(self) -> Any:
        return self._http.get(f"{self.url}/bench/reading", timeout=60).json()


def _player(session: Any) -> Player:
    return Player(session["user"]["id"], session["token"])
