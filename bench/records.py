"""The CPU of reading a leaderboard with one's own rank, a profile and a page of history."""

import psutil

from bench.cpu import cpu_seconds
from tests.support.answers import answer_to
from tests.support.processes import Server

_ACCOUNT = {"name": "reader", "password": "benchmark"}
_PATHS = {
    "a leaderboard and one's rank": "/leaderboards?period=all",
    "a profile": "/me/profile",
    "a page of past games": "/me/games",
}
_GAMES, _READS = 20, 200


def measure(env: dict[str, str], mongod: psutil.Process) -> dict[str, float]:
    """Milliseconds a request, for a player with 20 games."""
    with Server(env, workers=1) as server:
        joined = server.call("POST", "/users", **_ACCOUNT)
        token, processes, costs = joined.json()["token"], [*server.family(), mongod], {}
        for _ in range(_GAMES if joined.status_code == 201 else 0):
            _play_one_row(server, token)
        for what, path in _PATHS.items():
            before = cpu_seconds(processes)
            for _ in range(_READS):
                server.call("GET", path, token).raise_for_status()
            costs[what] = (cpu_seconds(processes) - before) * 1000 / _READS
        return costs


def _play_one_row(server: Server, token: str) -> None:
    game = server.call("POST", "/games", token).json()
    server.call("POST", f"/games/{game['id']}/guesses", token, turn=0, guess=answer_to(game))
    server.call("POST", f"/games/{game['id']}/end", token).raise_for_status()
