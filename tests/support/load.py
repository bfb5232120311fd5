"""Players who keep playing through a fault, and remember what they were told."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

import requests

from tests.support.answers import answer_to
from tests.support.processes import wait_for


class Load:
    """Each request goes to the next server in turn, and is sent again until it is answered."""

    def __init__(self, urls, players=6):
        self._urls, self._stopping = cycle(urls), threading.Event()
        self.acknowledged = {}  # by (game, token): the reply to each move, in order
        self.refusals = []
        self._modes = list(islice(cycle(("classic", "practice")), players))
        self._threads = ThreadPoolExecutor(players)

    def __enter__(self):
        self._players = [self._threads.submit(self._play, mode) for mode in self._modes]
        try:
            self.wait_for_moves()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._threads.shutdown()

    @property
    def moves(self):
        return sum(map(len, list(self.acknowledged.values())))

    def wait_for_moves(self, more=60):
        goal = self.moves + more
        wait_for(lambda: self.moves >= goal, seconds=90)

    def check(self):
        """Every acknowledged move is stored once, and nothing was refused but with a 503."""
        for player in self._players:
            player.result()
        for (game, token), replies in self.acknowledged.items():
            stored = self.call("GET", f"/games/{game}", token)
            assert stored["rows"] == [reply["result"] for reply in replies]
            earned = sum(row["points"] for row in stored["rows"]) + stored["finishing_points"]
            assert stored["score"] == earned == (replies[-1]["score"] if replies else 0)

    def call(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        for _ in range(600):
            try:
                reply = requests.request(
                    method,
                    f"{next(self._urls)}/api/v1{path}",
                    json=body,
                    headers=headers,
                    timeout=15,
                )
                if reply.ok:
                    return reply.json()
                refusal = reply.status_code, reply.headers.get("Retry-After")
                assert refusal == (503, "2"), reply.text
                self.refusals.append(reply)
            except requests.Timeout:
                raise
            except requests.RequestException:
                pass
            time.sleep(0.1)
        raise AssertionError(f"{path} was never answered")

    def _play(self, mode):
        token = self.call("POST", "/guests")["token"]
        while not self._stopping.is_set():
            game = self.call("POST", "/games", token, mode=mode)
            replies = self.acknowledged[game["id"], token] = []
            while game["current"] and not self._stopping.is_set():
                guess = answer_to(game)
                game = self.call(
                    "POST", f"/games/{game['id']}/guesses", token, turn=game["turn"], guess=guess
                )
                replies.append(game)
