"""Schemathesis over the whole OpenAPI document, with a token and some things that really exist."""

import json
from dataclasses import replace

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from play.bots.webhooks import Webhooks
from tests.support.leagues import Club
from tests.support.packs import PLANTS, make_pack, rows_of, set_homework
from tests.support.players import PASSWORD, refusal, wrong_word
from tests.support.rooms import Table

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def context(context):
    """No name resolves, so that no invented webhook address is ever looked up or called."""
    return replace(context, webhooks=Webhooks(resolve=lambda host: []))


@pytest.fixture
def existing(players):
    ann = players.account("ann")
    game = ann.finish("r")
    league = Club(ann).read()
    pack = make_pack(ann)
    return ann, {
        "pack_id": pack["id"],
        "assignment_id": set_homework(ann, pack)["id"],
        "league_id": league["id"],
        "link": league["link"],
        "game_id": ann.start(mode="practice")["id"],
        "challenge_id": ann.post(f"/games/{game['id']}/challenge").json["id"],
        "code": Table(ann, "boggle").code,
        "bot_id": str(ann.post("/bots", name="Waddle", webhook_url="https://bot.test").json["id"]),
    }


def test_no_generated_request_gets_a_500_or_a_reply_outside_the_schema(app, existing, summit):
    ann, ids = existing
    schema = schemathesis.openapi.from_wsgi("/openapi.json", app)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 40
    # Those that end a session or delete things come last.
    for operation in sorted(
        operations, key=lambda op: (op.method == "delete", op.path.count("/") < 4)
    ):
        modes = st.one_of(
            *(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)
        )

        @given(modes, st.booleans())
        @settings(max_examples=20, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        def check(case, is_real):
            # A real room's stream would never end.
            if is_real and not case.path.endswith("/events"):
                case.path_parameters |= {k: v for k, v in ids.items() if k in case.path_parameters}
            case.call_and_validate(headers={"Authorization": f"Bearer {ann.token}"}, checks=CHECKS)

        check()


class Tour:
    """Sends requests that succeed, which generated ones seldom do. Each is first sent spoiled."""

    def __init__(self, app, player):
        self.player, self.ids = player, {}
        self._document = app.test_client().get("/openapi.json").json
        self._schema = schemathesis.openapi.from_wsgi("/openapi.json", app)
        self.unvisited = {
            (method.upper(), path)
            for path, item in self._document["paths"].items()
            for method in item
        }

    def api(self, route, **body):
        method, path = route.split()
        for spoiled in self._spoiled(method, f"/api/v1{path}", body):
            reply = self.player.send(method, path.format(**self.ids), data=spoiled)
            assert 400 <= refusal(reply)[0] < 500, (route, spoiled[:80])
        sent = {"body": body, "media_type": "application/json"} if body else {}
        return self.visit(method, f"/api/v1{path}", **sent)

    def visit(self, method, path, **parts):
        ids = {name: value for name, value in self.ids.items() if f"{{{name}}}" in path}
        case = self._schema[path][method].Case(path_parameters=ids, **parts)
        headers = {"Authorization": f"Bearer {self.player.token}"}
        reply = case.call_and_validate(headers=headers, checks=CHECKS)
        assert reply.status_code < 300, (path, reply.text)
        self.unvisited.discard((method, path))
        return reply.json() if reply.content.startswith(b"{") else None

    def _spoiled(self, method, path, body):
        declared = self._document["paths"][path][method.lower()].get("requestBody")
        if not declared:
            return []
        name = declared["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
        fields = self._document["components"]["schemas"][name].get("properties") or body
        operators = [json.dumps(body | {field: {"$ne": None}}) for field in fields]
        return [*operators, '{"a":' * 3000, json.dumps(body) + " " * 5_000_000]


def tour_a_game(tour):
    tour.ids["game_id"] = tour.api("POST /games", mode="practice")["id"]
    tour.api("POST /games/{game_id}/hints", turn=0)
    tour.api("POST /games/{game_id}/guesses", turn=0, **{"pass": True})
    tour.api("POST /games/{game_id}/reports", turn=0)
    tour.api("POST /games/{game_id}/end")
    tour.ids["challenge_id"] = tour.api("POST /games/{game_id}/challenge")["id"]
    tour.player.finish("r")
    for path in (
        "/games/{game_id}",
        "/games/{game_id}/rivals",
        "/challenges/{challenge_id}",
        "/dailies",
        "/leaderboards",
    ):
        tour.api(f"GET {path}")
    for page in ("", "/profile", "/games", "/export.json", "/export.csv"):
        tour.api(f"GET /me{page}")


def tour_a_summit(tour):
    game = tour.api("POST /games", mode="summit")
    tour.ids |= {"game_id": game["id"], "day": game["date"]}
    tour.api("POST /games/{game_id}/guesses", turn=0, guess=wrong_word(game))
    tour.api("POST /games/{game_id}/guesses", turn=0, **{"pass": True})
    tour.api("POST /games/{game_id}/end")
    tour.ids["challenge_id"] = tour.api("POST /games/{game_id}/challenge")["id"]
    for path in ("/summits", "/summits/{day}/results", "/challenges/{challenge_id}"):
        tour.api(f"GET {path}")


def tour_a_room(tour, clock):
    tour.ids["code"] = tour.api("POST /rooms", game="boggle")["id"]
    tour.api("POST /rooms/{code}/seats", name="Ann")
    for route in ("ai_players", "bots"):
        tour.ids["seat_id"] = tour.api(f"POST /rooms/{{code}}/{route}", strength="easy")[
            "ai_player_id"
        ]
    tour.api("DELETE /rooms/{code}/seats/{seat_id}")
    tour.api("POST /rooms/{code}/presence")
    tour.api("POST /rooms/{code}/start", countdown=0)
    tour.api("POST /rooms/{code}/moves", words=["cat"], done=False)
    clock.advance(600)
    tour.ids["challenge_id"] = tour.api("POST /rooms/{code}/challenge")["id"]
    tour.api("GET /room-challenges")
    for method in ("POST", "GET"):
        tour.api(f"{method} /room-challenges/{{challenge_id}}/takers")
    for path in ("/rooms", "/rooms/{code}", "/room-challenges/{challenge_id}"):
        tour.api(f"GET {path}")
    tour.api("POST /rooms/{code}/rematch")
    tour.api("GET /rooms/{code}/last-game")
    tour.api("DELETE /rooms/{code}/bars/{seat_id}")
    room = tour.visit("GET", "/create")
    for path in ("/join", "/start", "/play", "/info"):
        tour.visit("GET", path, query=room)


def tour_a_class(tour, pupil):
    room = tour.api("POST /rooms", game="class")
    tour.ids |= {"code": room["id"], "class_id": f"{room['id']}-{room['round']}"}
    pupil.post(f"/rooms/{room['id']}/seats", name="Bob")
    tour.api("PATCH /rooms/{code}", locked=True, options={"rows": 2})
    tour.api("POST /rooms/{code}/start", countdown=0)
    tour.api("POST /rooms/{code}/pause", paused=True)
    tour.api("POST /rooms/{code}/next", seen={"turn": 0, "open": True})
    tour.api("POST /rooms/{code}/end")
    for path in ("/rooms/{code}", "/classes/{class_id}"):
        for tail in ("/results", "/results.csv"):
            tour.api(f"GET {path}{tail}")
    tour.api("GET /classes")
    tour.api("DELETE /classes/{class_id}")


def tour_a_league(tour, friend):
    league = tour.api("POST /leagues", name="The Smiths")
    joined = friend.post(f"/league-links/{league['link']}", nickname="Bob").json
    tour.ids |= {
        "league_id": league["id"],
        "link": league["link"],
        "member_id": joined["you"]["id"],
    }
    tour.api("POST /league-links/{link}", nickname="Ann")
    for path in ("/leagues", "/leagues/{league_id}", "/league-links/{link}"):
        tour.api(f"GET {path}")
    tour.api("PATCH /leagues/{league_id}", name="Smith and Sons")
    tour.api("PATCH /leagues/{league_id}/me", nickname="Mum")
    tour.api("POST /leagues/{league_id}/link", tz="UTC")
    tour.api("DELETE /leagues/{league_id}/members/{member_id}")
    tour.api("DELETE /leagues/{league_id}/me")


def tour_a_pack(tour):
    pack = {"name": "Plants", "clues": rows_of(PLANTS)}
    tour.api("POST /packs/preview", text="word,clue\notter,River swimmer")
    tour.api("POST /packs/check", clues=pack["clues"])
    tour.ids["pack_id"] = tour.api("POST /packs", **pack)["id"]
    tour.api("PUT /packs/{pack_id}", **pack)
    homework = tour.api("POST /packs/{pack_id}/assignments", due="2099-07-01T08:00:00Z")["id"]
    game = tour.api("POST /games", mode="assignment", assignment=homework, name="Ann")
    tour.ids |= {"assignment_id": homework, "game_id": game["id"], "taker_id": game["id"]}
    tour.api("POST /games/{game_id}/guesses", turn=0, **{"pass": True})
    for tail in ("", "/{pack_id}", "/{pack_id}/cover", "/{pack_id}/clues.csv"):
        tour.api(f"GET /packs{tail}")
    for tail in ("", "/results", "/results.csv"):
        tour.api(f"GET /assignments/{{assignment_id}}{tail}")
    tour.api("GET /me/packs")
    tour.api("PATCH /assignments/{assignment_id}", title="Week 4", due=None)
    tour.api("DELETE /assignments/{assignment_id}/takers/{taker_id}")
    tour.api("DELETE /assignments/{assignment_id}")
    tour.api("DELETE /packs/{pack_id}")


def tour_as_host(tour, bob, context):
    context.store.users.set_host(tour.player.user["id"], True)
    game, pack = bob.finish("rr"), make_pack(bob)
    bob.post(f"/games/{game['id']}/reports", turn=0)
    tour.ids |= {
        "game_id": game["id"],
        "pack_id": pack["id"],
        "assignment_id": set_homework(bob, pack)["id"],
        "challenge_id": bob.link(game),
        "player_id": bob.user["id"],
    }
    for thing in ("packs/{pack_id}", "assignments/{assignment_id}", "challenges/{challenge_id}"):
        tour.api(f"POST /{thing}/reports", reason="spam")
    tour.api("POST /name-reports", name="Bob")
    tour.ids["clue_id"] = tour.api("GET /host/reports")["clues"][0]["clue"]["id"]
    for path in ("boards", "site", "players", "packs/{pack_id}"):
        tour.api(f"GET /host/{path}")
    for thing in ("clues/{clue_id}", "packs/{pack_id}", "players/{player_id}"):
        tour.api(f"DELETE /host/{thing}/reports")
    tour.api("PATCH /host/clues/{clue_id}", difficulty=3)
    for path in ("clues/{clue_id}/retirement", "games/{game_id}/strike"):
        tour.api(f"POST /host/{path}")
    tour.api("POST /host/players/{player_id}/password")
    for path in ("packs/{pack_id}/takedown", "players/{player_id}/ban"):
        tour.api(f"PUT /host/{path}", reason="Spam")
        tour.api(f"DELETE /host/{path}")
    tour.api("PUT /host/players/{player_id}/name", name="Robert")
    tour.api("DELETE /host/players/{player_id}/name")


def tour_a_bot(tour):
    tour.ids["bot_id"] = tour.api("POST /bots", name="Waddle", webhook_url="https://bot.test")["id"]
    for method in ("PUT", "PATCH"):
        tour.api(f"{method} /bots/{{bot_id}}", concurrent_number=2)
    tour.api("POST /bots/{bot_id}/check")
    for path in ("/bots", "/bots/{bot_id}", "/bots/{bot_id}/activity"):
        tour.api(f"GET {path}")
    tour.api("DELETE /bots/{bot_id}")


def test_every_success_fits_its_schema_and_operators_and_huge_or_deep_bodies_are_refused(
    app, players, context, clock, summit
):
    tour, log_in = Tour(app, players.guest()), {"name": "ann", "password": PASSWORD}
    tour.api("POST /guests")
    tour.api("POST /users", **log_in)
    tour.api("PATCH /me", name="Ann")
    tour_a_game(tour)
    tour_a_summit(tour)
    tour_a_room(tour, clock)
    tour_a_league(tour, players.guest())
    tour_a_bot(tour)
    tour_a_class(tour, players.guest())
    tour_a_pack(tour)
    tour_as_host(tour, players.account("Bob"), context)
    tour.api("POST /solve", board="cats dogs bird fish")
    tour.visit("GET", "/healthz")
    tour.api("DELETE /sessions")
    tour.player.token = tour.api("POST /sessions", **log_in)["token"]
    changed = tour.api("POST /me/password", password=PASSWORD, new_password="another horse")
    tour.player.token = changed["token"]
    tour.api("DELETE /me", password="another horse")
    # A stream never ends.
    assert tour.unvisited == {("GET", "/api/v1/rooms/{code}/events")}
