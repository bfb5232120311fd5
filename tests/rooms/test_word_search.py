from dataclasses import replace
from uuid import UUID

import pytest

from play.rooms.members import code_for
from tests.support.players import refusal
from tests.support.rooms import Table

ROWS = [
    "catalogxxxxxxxx",
    "xrxxxxxxxxxxxxx",
    "xxcxxxxxxxxxxxx",
    "qwyjiboxxxxxxxx",
    *["x" * 15] * 11,
]
PRESET = {"grid": ROWS, "planted": [["catalog", [0, 0], [0, 1]], ["qwyjibo", [3, 0], [0, 1]]]}
REFUSED = {"success": False, "score": 0}


def plant(context, code):
    context.store.rooms.save(replace(context.store.rooms.get(code), preset=PRESET))


@pytest.fixture
def curl(app):
    return lambda route, **query: app.test_client().get(route, query_string=query)


@pytest.fixture
def pair(curl, context):
    """The ids of a game's creator, ann, and of bob."""
    ann = curl("/create", nick="ann").json
    bob = curl("/join", game_id=ann["game_id"], nick="bob").json
    plant(context, code_for(ann["game_id"]))
    return [{"game_id": ann["game_id"], "player_id": player["player_id"]} for player in (ann, bob)]


def outcome(reply):
    return {key: reply.json[key] for key in ("success", "score")}


def test_a_whole_game_through_the_published_routes(curl, pair):
    ann, bob = pair
    assert {UUID(id_).version for id_ in ann.values()} == {4}
    assert curl("/info", **bob).json == {
        "game_status": "Waiting",
        "current_player": "ann",
        "turn_seq": ["ann", "bob"],
        "words_done": [],
        "scores": {"ann": 0, "bob": 0},
        "grid": [],
    }
    assert outcome(curl("/play", **ann, word="cat")) == REFUSED
    grid = [row.upper() for row in ROWS]
    assert curl("/start", **ann).json == {"success": True, "message": "all good", "grid": grid}
    assert outcome(curl("/play", **bob, word="cat")) == REFUSED
    assert outcome(curl("/play", **ann, word="Cat")) == {"success": True, "score": 3}
    for word in ("CAT", "at", "dog", "xxx", "x" * 500):
        assert outcome(curl("/play", **bob, word=word)) == REFUSED
    assert curl("/info", **ann).json["turn_seq"] == ["bob", "ann"]
    assert curl("/play", **bob, word="qwyjibo").json["score"] == 7
    assert curl("/play", **ann, word="catalog").json["score"] == 7
    assert outcome(curl("/play", **ann, word="log")) == REFUSED
    final = curl("/info", **bob)
    expected = {"game_status": "Completed", "current_player": "ann", "winners": ["ann"]}
    assert final.json.items() >= expected.items()
    assert (final.json["words_done"], final.json["scores"]) == (
        ["Cat", "qwyjibo", "catalog"],
        {"ann": 10, "bob": 7},
    )
    assert final.headers["Cache-Control"] == "no-store"


def test_the_published_refusals(curl, pair):
    ann, bob = pair
    elsewhere = ann | {"player_id": curl("/create").json["player_id"]}
    for ids, message in (({}, "game not found"), (elsewhere, "player not found")):
        for route in ("/play", "/info"):
            assert (curl(route, **ids).status_code, curl(route, **ids).json) == (
                404,
                {"message": message},
            )
        assert curl("/start", **ids).json == {"success": False, "message": message, "grid": []}
    assert curl("/start", **bob).json["message"] == "you are not the creator of the game"
    curl("/start", **ann)
    assert (curl("/start", **ann).status_code, curl("/start", **ann).json["message"]) == (
        200,
        "game already started",
    )
    for game_id in (ann["game_id"], "nonsense"):
        late = curl("/join", game_id=game_id)
        assert (late.status_code, late.json) == (
            404,
            {"registered": False, "player_id": None, "nick": None},
        )


def test_a_nick_loses_what_no_name_may_hold(curl):
    sent = ("a\u202eb\x00\nc", "x" + "\u0301" * 30, "\u202e\u3164")
    plain, stacked, invented = (curl("/create", nick=nick).json["nick"] for nick in sent)
    assert (plain, stacked, invented.isalpha() and invented.isascii()) == (
        "abc",
        "x" + "\u0301" * 4,
        True,
    )


def test_nicks_are_kept_invented_or_made_unique(curl):
    game = curl("/create", nick=" $A.nn ").json
    nicks = [
        curl("/join", game_id=game["game_id"], nick=nick).json["nick"] for nick in (" $A.nn ", " ")
    ]
    assert (game["nick"], nicks[0], nicks[1].islower()) == (" $A.nn ", " $A.nn 2", True)


def test_a_round_of_passes_completes_a_game_that_has_no_clock(curl, pair, clock):
    ann, bob = pair
    curl("/start", **ann)
    clock.advance(hours=5)
    assert outcome(curl("/play", **ann)) == REFUSED
    assert curl("/info", **ann).json["current_player"] == "bob"
    curl("/play", **bob, word="")
    assert curl("/info", **ann).json["winners"] == ["ann", "bob"]


def test_a_curl_player_and_a_browser_player_share_a_game_with_a_turn_clock(
    curl, guest, context, clock
):
    table = Table(guest, "wordsearch", turn_seconds=30)
    bob = {
        "game_id": table.code,
        "player_id": curl("/join", game_id=table.code, nick="bob").json["player_id"],
    }
    plant(context, table.code)
    shown = table.start().view()
    assert "QWYJIBO'" not in str(shown) and bob["player_id"] not in str(shown)
    clock.advance(20)
    assert refusal(table.move(guest, word="dog")) == (422, "not_in_grid")
    assert table.view()["state"]["remaining_ms"] == 10_000
    clock.advance(10)
    assert curl("/play", **bob, word="LOG").json["success"]
    drawn = {"word": "LOG", "start": [0, 4], "end": [0, 6], "seat": shown["seats"][1]["id"]}
    assert table.view()["state"]["found"] == [drawn]


def test_head_changes_nothing(app, curl, pair, database, clock):
    def stored():
        return [list(database[name].find()) for name in ("rooms", "room_presence", "meta")]

    def head(route):
        before = stored()
        reply = app.test_client().head(route, query_string=pair[0])
        assert stored() == before, route
        return reply.status_code

    clock.advance(20)
    assert list(map(head, ("/create", "/join", "/start", "/info"))) == [405, 405, 405, 200]
    assert curl("/start", **pair[0]).json["success"]
    assert head("/play") == 405
