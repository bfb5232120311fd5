import pytest

from tests.support.packs import PLANTS, make_pack, numbered, rows_of, set_homework, take
from tests.support.players import refusal
from tests.support.rooms import Table

WHY = "It insults a pupil."


def reported(host, kind):
    return host.get("/host/reports").json[kind]


def take_down(host, thing):
    reply = host.send("PUT", f"/host/packs/{thing['id']}/takedown", json={"reason": WHY})
    assert reply.status_code == 204, reply.json


@pytest.fixture
def reported_clue(host, bob):
    bob.post(f"/games/{bob.finish('w')['id']}/reports", turn=0, note="<b>no</b>")
    [found] = reported(host, "clues")
    assert (found["count"], found["latest"][0]["note"]) == (1, "<b>no</b>")
    return f"/host/clues/{found['clue']['id']}"


@pytest.mark.on_mongomock
def test_a_fix_is_checked_as_an_import_is_and_closes_the_reports(host, reported_clue):
    assert refusal(host.send("PATCH", reported_clue, json={"answer": "X"})) == (422, "bad_clue")
    assert reported(host, "clues")
    fixed = host.send("PATCH", reported_clue, json={"clue": "Put more plainly"}).json
    assert (fixed["clue"]["clue"], reported(host, "clues")) == ("Put more plainly", [])


def test_a_reported_clue_can_be_retired(host, reported_clue):
    assert host.post(f"{reported_clue}/retirement").json["clue"]["in_play"] is False
    assert reported(host, "clues") == []


def test_a_clues_reports_can_be_dismissed(host, reported_clue):
    assert host.send("DELETE", f"{reported_clue}/reports").json == {"closed": 1}
    assert reported(host, "clues") == []


@pytest.mark.on_mongomock
def test_a_player_counts_once_for_a_pack_whose_words_the_host_can_read(host, bob, players):
    pack, guest = make_pack(bob), players.guest()
    path = f"/packs/{pack['id']}/reports"
    for player, note in ((guest, "first"), (guest, "again\u202e"), (players.guest(), "")):
        assert player.post(path, reason="offensive", note=note).status_code == 204
    assert refusal(bob.post(path)) == (409, "your_own")
    [found] = reported(host, "packs")
    assert (found["title"], found["owner"]["name"], found["count"]) == ("Plants", "Bob", 2)
    assert {report["note"] for report in found["latest"]} == {"again", ""}
    assert host.get(f"/host/packs/{pack['id']}").json["clues"] == pack["clues"]
    assert host.send("DELETE", f"/host{path}").json == {"closed": 2}
    assert guest.get(f"/packs/{pack['id']}/cover").status_code == 200


@pytest.mark.on_mongomock
def test_a_takedown_stops_every_way_to_a_packs_words_until_it_is_undone(host, bob, players):
    pack, pupil = make_pack(bob), players.guest()
    homework = set_homework(bob, pack)
    take(pupil, homework, "Ann", "r")
    link = bob.link(bob.finish("r", pack=pack["id"]))
    passed_on = pupil.link(pupil.finish("r", mode="challenge", challenge=link))

    def ways_in():
        return [
            pupil.get(f"/packs/{pack['id']}/cover"),
            pupil.get(f"/assignments/{homework['id']}"),
            pupil.get(f"/challenges/{link}"),
            pupil.get(f"/challenges/{passed_on}"),
            pupil.post("/games", mode="practice", pack=pack["id"], bridges="given"),
            pupil.post("/games", mode="assignment", assignment=homework["id"], name="Ann"),
            bob.post(f"/packs/{pack['id']}/assignments"),
        ]

    take_down(host, pack)
    assert {refusal(reply) for reply in ways_in()} == {(404, "taken_down")}
    assert "Plants" not in pupil.client.get(pack["path"]).text
    own = bob.get("/me/packs").json
    assert [thing["taken_down"] for thing in own["packs"] + own["assignments"]] == [WHY, WHY]
    assert "XYLEM" in bob.get(f"/packs/{pack['id']}/clues.csv").text
    assert "Ann" in bob.get(f"/assignments/{homework['id']}/results").text
    assert [found["reason"] for found in reported(host, "taken_down")] == [WHY]
    host.send("DELETE", f"/host/packs/{pack['id']}/takedown")
    assert all(reply.status_code < 300 for reply in ways_in())


@pytest.mark.on_mongomock
@pytest.mark.parametrize("is_down", [True, False])
def test_deleting_a_pack_leaves_its_games_as_they_were(is_down, host, bob, guest):
    pack = make_pack(bob)
    game = guest.start(mode="practice", pack=pack["id"], bridges="given")
    if is_down:
        take_down(host, pack)
    bob.send("DELETE", f"/packs/{pack['id']}")
    assert guest.skip(game).status_code == (404 if is_down else 200)


@pytest.mark.on_mongomock
@pytest.mark.parametrize("by", ["takedown", "ban"])
def test_games_that_have_begun_wait_until_their_pack_is_back(by, host, bob, players):
    pack, pupil = make_pack(bob), players.guest()
    homework = set_homework(bob, pack)
    games = [
        take(pupil, homework, "Ann", "r"),
        pupil.start(mode="practice", pack=pack["id"], bridges="given"),
    ]
    done = pupil.finish("w", mode="assignment", assignment=homework["id"], name="Al", by_name=True)
    paths = {"takedown": f"packs/{pack['id']}", "ban": f"players/{bob.user['id']}"}
    host.send("PUT", f"/host/{paths[by]}/{by}", json={"reason": WHY})
    replies = [
        pupil.get(f"/games/{done['id']}"),
        pupil.post("/games", mode="practice", missed_in=done["id"]),
    ]
    for game in games:
        path = f"/games/{game['id']}"
        hint = pupil.post(f"{path}/hints", turn=game["turn"])
        replies += [pupil.get(path), pupil.skip(game), hint, pupil.post(f"{path}/end")]
    assert {refusal(reply) for reply in replies} == {(404, "taken_down")}
    assert pupil.get("/me").json["playing"] == []
    host.send("DELETE", f"/host/{paths[by]}/{by}")
    assert len(pupil.get("/me").json["playing"]) == 2
    assert [pupil.play(game, "r")["turn"] for game in games] == [2, 1]


@pytest.mark.parametrize("game", ["race", "class"])
def test_no_room_starts_with_a_pack_that_is_taken_down(game, host, bob, players):
    pack = make_pack(bob)
    room = Table(bob, game, players.guest(), pack=pack["id"])
    take_down(host, pack)
    new = bob.post("/rooms", game=game, options={"pack": pack["id"]})
    assert {refusal(new), refusal(room.post(bob, "start"))} == {(404, "taken_down")}


def test_an_owner_cannot_bring_a_pack_back(host, bob):
    pack = make_pack(bob, key="k")
    take_down(host, pack)
    path, other = f"/packs/{pack['id']}", {"name": "New", "clues": rows_of(numbered(2))}
    saved, copied = (
        bob.send("PUT", path, json=other),
        bob.post("/packs", **other | {"clues": rows_of(PLANTS)}),
    )
    bob.send("DELETE", path)
    for reply in (saved, copied, bob.post("/packs", **other, key="k")):
        assert (refusal(reply), WHY in reply.json["error"]) == ((403, "taken_down"), True)
    assert bob.post("/packs", **other).status_code == 201


def test_homework_is_judged_by_its_own_words_though_its_pack_is_gone(host, bob, players):
    pack, pupil = make_pack(bob), players.guest()
    homework, twin = set_homework(bob, pack), set_homework(bob, pack)
    pupil.post(f"/packs/{pack['id']}/reports")
    bob.send("DELETE", f"/packs/{pack['id']}")
    pupil.post(f"/assignments/{homework['id']}/reports")
    assert [found["kind"] for found in reported(host, "packs")] == ["homework"]
    words = host.get(f"/host/packs/{homework['id']}").json["clues"]
    assert {word["answer"] for word in words} == set(PLANTS)
    take_down(host, homework)
    assert refusal(pupil.get(f"/assignments/{twin['id']}")) == (404, "taken_down")
    assert reported(host, "packs") == []
    assert refusal(bob.post("/packs", name="Again", clues=rows_of(PLANTS))) == (403, "taken_down")


def test_reports_of_a_name_last_as_long_as_the_name(host, bob, players):
    guest = players.guest()
    guest.send("PATCH", "/me", json={"name": "Nick"})
    for name in ("bob", "BOB"):
        guest.post("/name-reports", name=name)
    bob.post(f"/challenges/{guest.link(guest.finish('r'))}/reports")
    assert refusal(guest.post("/name-reports", name="No one")) == (404, "player_not_found")
    names = {found["player"]["name"]: found["count"] for found in reported(host, "names")}
    assert names == {"Bob": 1, "Nick": 1}
    bob.send("PATCH", "/me", json={"name": "Robert"})
    host.send("DELETE", f"/host/players/{guest.user['id']}/name")
    assert (reported(host, "names"), guest.get("/me").json["user"]["nickname"]) == ([], None)
