"""Players who use the HTTP API. Only to learn a right answer do they look in the store."""

PASSWORD = "correct horse"


class Player:
    def __init__(self, app, context, token=None, user=None):
        self.client = app.test_client(use_cookies=False)
        self.context = context
        self.token = token
        self.user = user

    def send(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= options.pop("headers", {})
        return self.client.open(f"/api/v1{path}", method=method, headers=headers, **options)

    def get(self, path, **query):
        return self.send("GET", path, query_string=query)

    def post(self, path, **body):
        return self.send("POST", path, json=body)

    def sign_up(self, name, password=PASSWORD):
        reply = self.post("/users", name=name, password=password)
        assert reply.status_code == 201, reply.json
        self.token, self.user = reply.json["token"], reply.json["user"]
        return self

    def log_in(self, name, password=PASSWORD, path="/sessions", **more):
        reply = self.post(path, name=name, password=password, **more)
        assert reply.status_code == 200, reply.json
        self.token, self.user = reply.json["token"], reply.json["user"]
        return reply.json

    def link(self, game):
        return self.post(f"/games/{game['id']}/challenge").json["id"]

    def start(self, **options):
        reply = self.post("/games", **options)
        assert reply.status_code in (200, 201), reply.json
        return reply.json

    def look(self, game):
        return self.get(f"/games/{game['id']}").json

    def answer_to(self, game):
        return self.context.store.games.get(game["id"]).game.rows[game["turn"]].clue.answer

    def guess(self, game, word):
        return self.post(f"/games/{game['id']}/guesses", turn=game["turn"], guess=word)

    def skip(self, game):
        return self.post(f"/games/{game['id']}/guesses", turn=game["turn"], **{"pass": True})

    def play(self, game, moves):
        """Moves are letters: r for right, w for wrong and p for a pass."""
        for move in moves:
            word = self.answer_to(game) if move == "r" else wrong_word(game)
            reply = self.skip(game) if move == "p" else self.guess(game, word)
            assert reply.status_code == 200, reply.json
            game = reply.json
        return game

    def finish(self, moves, **options):
        """Start a game, make the moves and end it."""
        game = self.play(self.start(**options), moves)
        return self.post(f"/games/{game['id']}/end").json


class Players:
    def __init__(self, app, context):
        self._app, self._context = app, context

    def stranger(self):
        return Player(self._app, self._context)

    def guest(self):
        return Player(self._app, self._context, **self.stranger().post("/guests").json)

    def account(self, name):
        return self.stranger().sign_up(name)


def wrong_word(game):
    return game["current"]["pattern"].replace("_", "Q")


def refusal(reply):
    """(status, code), after checking the error's shape."""
    assert set(reply.json) == {"error", "code"}
    assert isinstance(reply.json["error"], str) and reply.json["error"]
    return reply.status_code, reply.json["code"]
