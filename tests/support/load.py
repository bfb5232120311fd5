"""Players who keep playing through a fault, and remember what they were told."""

import threading
import time
from itertools import cycle

import requests

from tests.support.processes import wait_for


class Load:
    """Each request goes to the next server in turn, and is sent again until it is answered."""

    def __init__(self, urls, players=6):
        self._urls, self._stopping = cycle(urls), threading.Event()
        self.acknowledged = {}  # by (game, token): each result, in order
        self.refusals = []
        self._threads = [threading.Thread(target=self._play, daemon=True) for _ in range(players)]

    def __enter__(self):
        for thread in self._threads:
            thread.start()
        self.wait_for_moves()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        for thread in self._threads:
            thread.join(60)

    @property
    def moves(self):
        return sum(map(len, list(self.acknowledged.values())))

    def wait_for_moves(self, more=60):
        goal = self.moves + more
        wait_for(lambda: self.moves >= goal, seconds=90)

    def check(self):
        """Every acknowledged move is stored once, and nothing was refused but with a 503."""
        odd = [
            r.text
            for r in self.refusals
            if (r.status_code, r.headers.get("Retry-After")) != (503, "2")
        ]
        assert not odd, odd[:3]
        for (game, token), results in self.acknowledged.items():
            assert self.call("GET", f"/games/{game}", token)["rows"] == results

    def call(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        for _ in range(600):
            try:
                reply = requests.request(
                    method,
                    f"{next(self._urls)}/api/v1{path}",
                    json=body,
                    headers=headers,
                    timeout=30,
                )
                if reply.ok:
                    return reply.json()
                self.refusals.append(reply)
            except requests.RequestException:
                pass
            time.sleep(0.1)
        raise AssertionError(f"{path} was never answered")

    def _play(self):
        token = self.call("POST", "/guests")["token"]
        while not self._stopping.is_set():
            # With no clock, an outage cannot end a game.
            game = self.call("POST", "/games", token, mode="practice")
            results = self.acknowledged[game["id"], token] = []
            while game["current"] and not self._stopping.is_set():
                guess = game["current"]["pattern"].replace("_", "E")
                game = self.call(
                    "POST", f"/games/{game['id']}/guesses", token, turn=game["turn"], guess=guess
                )
                results.append(game["result"])
