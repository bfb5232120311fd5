import gzip
import json
import re

import pytest
from limits.strategies import FixedWindowRateLimiter
from pymongo.errors import AutoReconnect, ServerSelectionTimeoutError

from api.factory import create_app
from api.settings import Settings
from games.rooms.catalog import room_games
from play.modes import MODES
from tests.support.players import refusal


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("GET", "/nowhere", None, (404, "not_found")),
        ("PUT", "/games", None, (405, "method_not_allowed")),
        ("POST", "/games", b"{broken", (400, "invalid_request")),
        ("POST", "/games", b"[]", (400, "invalid_request")),
        ("POST", "/games", b"\xff\xfe\xfd", (400, "invalid_request")),
        ("POST", "/games", b"[" * 10_000, (400, "invalid_request")),
        ("POST", "/games", b" " * 20_000, (413, "too_large")),
        ("POST", "/games", b'{"mode": "chess"}', (400, "invalid_request")),
        ("POST", "/games", b'{"tz": "../../etc"}', (400, "invalid_request")),
        ("POST", "/games", b'{"mode": "daily", "pack": "x"}', (400, "invalid_request")),
        ("POST", "/games", b'{"pack": "none such"}', (404, "pack_not_found")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_every_error_has_one_shape(guest, method, path, body, expected):
    assert refusal(guest.send(method, path, data=body)) == expected


def test_health_follows_the_database(app, context, monkeypatch):
    def away():
        raise ServerSelectionTimeoutError("gone")

    assert app.test_client().get("/healthz").status_code == 200
    monkeypatch.setattr(context.store.meta, "ping", away)
    reply = app.test_client().get("/healthz")
    assert (refusal(reply), reply.headers["Retry-After"]) == ((503, "database_unavailable"), "2")


def test_the_openapi_document_describes_every_route(app):
    reply = app.test_client().get("/openapi.json")
    routes = {re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule) for rule in app.url_map.iter_rules()}
    assert {route for route in routes if route.startswith("/api/")} <= set(reply.json["paths"])
    referenced = set(re.findall(r'#/components/schemas/([^"]+)', reply.text))
    assert referenced <= set(reply.json["components"]["schemas"])


def test_every_operation_has_a_name_of_its_own(app):
    paths = app.test_client().get("/openapi.json").json["paths"]
    names = [operation["operationId"] for item in paths.values() for operation in item.values()]
    assert len(names) == len(set(names))
    assert paths["/api/v1/games/{game_id}/guesses"]["post"]["operationId"] == "post_guess"


def test_modes_that_share_an_option_share_its_rules():
    """POST /games has one field of each name."""
    rules = {}
    for mode in MODES.values():
        for name, option in mode.options.model_json_schema()["properties"].items():
            assert rules.setdefault(name, option) == option, name


def test_no_two_models_share_a_name(app):
    """The document lists each under its class's name alone."""
    listed = app.test_client().get("/openapi.json").json["components"]["schemas"].values()
    assert len({schema["title"] for schema in listed}) == len(listed)
    with app.app_context():
        schemas = app._generate_spec().to_dict()["components"]["schemas"]
    by_name = {}
    for name, schema in schemas.items():
        shape = re.sub(r"schemas/\w+\.", "schemas/", json.dumps(schema, sort_keys=True))
        assert by_name.setdefault(name.rpartition(".")[2], shape) == shape, name


def test_each_room_game_has_its_options_move_and_state_described(app):
    schemas = app.test_client().get("/openapi.json").json["components"]["schemas"]

    def named(reference):
        return schemas[reference.rpartition("/")[2]]

    rooms = schemas["RoomOut"]["discriminator"]["mapping"]
    assert rooms.keys() == room_games().keys()
    boggle = named(rooms["boggle"])["properties"]
    assert set(named(boggle["options"]["$ref"])["properties"]) == {"size", "scoring"}
    assert "board" in named(boggle["state"]["anyOf"][0]["$ref"])["properties"]
    moves = {
        field for form in schemas["MoveIn"]["anyOf"] for field in named(form["$ref"])["properties"]
    }
    assert {"words", "word", "guess", "x", "origin_x"} <= moves


def test_the_page_is_compressed_revalidated_and_under_a_strict_policy(app):
    client = app.test_client()
    reply = client.get("/", headers={"Accept-Encoding": "gzip"})
    policy = reply.headers["Content-Security-Policy"]
    assert b"<title>AcrossWords</title>" in gzip.decompress(reply.data)
    assert "default-src 'self'" in policy and "unsafe-" not in policy
    again = {"Accept-Encoding": "gzip", "If-None-Match": reply.headers["ETag"]}
    assert client.get("/", headers=again).status_code == 304
    assert reply.headers["Cache-Control"] == "no-cache"


def test_a_static_file_is_compressed_and_revalidated(app):
    client, packed = app.test_client(), {"Accept-Encoding": "gzip"}
    reply = client.get("/static/js/main.js", headers=packed)
    assert (reply.mimetype, b"createRouter" in gzip.decompress(reply.data)) == (
        "text/javascript",
        True,
    )
    again = client.get(
        "/static/js/main.js", headers=packed | {"If-None-Match": reply.headers["ETag"]}
    )
    assert again.status_code == 304


@pytest.mark.parametrize(
    "path", ["/static/../app.py", "/static/%2e%2e/app.py", "/static/js", "/static/a%00"]
)
def test_only_the_frontend_is_served(app, path):
    assert refusal(app.test_client().get(path)) == (404, "not_found")


def test_a_database_fault_while_a_failure_is_counted_is_a_503_too(context, monkeypatch):
    def away(*_):
        raise AutoReconnect

    def fail_from_now_on(name):
        monkeypatch.setattr(FixedWindowRateLimiter, "hit", away)

    monkeypatch.setattr(context.store.users, "named", fail_from_now_on)
    client = create_app(context, Settings()).test_client()
    reply = client.post("/api/v1/sessions", json={"name": "ann", "password": "wrong"})
    assert (refusal(reply), reply.headers["Retry-After"]) == ((503, "database_unavailable"), "2")
