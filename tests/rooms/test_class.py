import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from api.factory import create_app
from api.settings import Settings
from store.store import Store
from tests.support.classes import Classroom, play_a_class
from tests.support.packs import PLANTS, make_pack
from tests.support.players import PASSWORD, Player, Players, refusal
from tests.support.rooms import Table
from tests.support.streams import changes, with_event
from tests.support.together import together
from tests.support.traces import collections_naming


@pytest.fixture
def host(players):
    return players.account("Teacher")


@pytest.fixture
def pupils(players):
    return [players.guest() for _ in range(3)]


def on_one_word(host, pupils, answer):
    pack = make_pack(host, {answer: "The only clue"})
    return Classroom(host, *pupils, pack=pack["id"]).start()


@pytest.mark.on_mongomock
def test_the_owner_hosts_with_no_seat_and_gets_a_state(host, pupils):
    room = Classroom(host)
    assert refusal(room.post(host, "start")) == (409, "too_few_players")
    lobby = room.post(host, "seats").json
    assert (lobby["owner"], lobby["you"], lobby["seats"], lobby["most_seats"]) == (0, 0, [], 200)
    assert lobby["options"] == {"rows": 15, "seconds": 20}
    assert room.post(pupils[0], "seats", name="Ann").json["owner"] == 0
    state = room.start().state()
    assert (state["turn"], state["total"], state["remaining_ms"]) == (0, 15, 20_000)
    assert state["current"] == room.state(pupils[0])["current"]
    assert room.state(pupils[1]) is None
    assert refusal(room.right(host)) == (403, "host_has_no_seat")
    assert refusal(room.post(host, "bots", strength="easy")) == (422, "no_bots")
    assert [listed["id"] for listed in host.get("/rooms").json["rooms"]] == [room.code]


@pytest.mark.on_mongomock
def test_points_fall_from_1000_to_500_and_are_added_when_the_row_closes(host, pupils, clock):
    room = Classroom(host, *pupils).start()
    for pupil, wait in zip(pupils, (0, 10, 9.999), strict=True):
        assert [room.state(pupil)["score"] for pupil in pupils] == [0, 0, 0]
        clock.advance(wait)
        room.right(pupil)
    assert [room.state(pupil)["score"] for pupil in pupils] == [1000, 750, 500]
    assert [room.state(pupil)["place"] for pupil in pupils] == [1, 2, 3]
    assert [place["score"] for place in room.state()["top"]] == [1000, 750, 500]


def test_no_view_has_the_answer_or_a_verdict_until_the_row_closes(host, pupils):
    ann, bob, cat = pupils
    room = on_one_word(host, pupils, "XYLEM")
    with changes(host, room) as projector, changes(bob, room) as phone:
        seen, shown = next(projector), next(phone)
        replies = [
            ann.post(f"{room.path}/moves?view=changes", turn=0, guess="xylem").json,
            room.say(bob, "STEMS").json,
        ]
        while len(seen["state"]["answered"]) < 2:
            seen = with_event(seen, next(projector))
        shown = with_event(shown, next(phone))
    others = [seen, shown, replies[1], room.view(cat), host.get(f"{room.path}/results").json]
    assert "XYLEM" not in json.dumps(others)
    assert '"correct"' not in json.dumps([*others, *replies, room.view(ann)])
    # Whoever was right and whoever was wrong see the same, but for their own word.
    assert room.state(ann) | {"sent": None} == room.state(bob) | {"sent": None}
    assert "pack" not in room.view(ann)["options"]
    assert "pack" in room.view()["options"]
    room.say(cat, "STEMS")
    (row,) = room.state(ann)["rows"]
    assert (row["answer"], row["right"], row["wrong"]) == ("XYLEM", 1, 2)
    assert row["commonest_wrong"] == {"guess": "STEMS", "times": 2}


@pytest.mark.parametrize("rude", ["BITCH", "FUCKQ", "QSHIT"])
def test_an_offensive_guess_is_never_the_commonest_nor_in_the_grid(host, pupils, rude):
    room = on_one_word(host, pupils, "XYLEM")
    for pupil, word in zip(pupils, (rude, rude, "XYLUM"), strict=True):
        room.say(pupil, word)
    assert room.state()["rows"][0]["commonest_wrong"] == {"guess": "XYLUM", "times": 1}
    assert rude not in host.get(room.path).text + host.get(f"{room.path}/results").text
    assert rude in host.get(f"{room.path}/results.csv").text


def test_a_row_takes_one_answer_and_a_misfit_does_not_use_it_up(host, pupils, clock):
    room = Classroom(host, *pupils).start()
    assert refusal(room.say(pupils[0], "Q")) == (422, "wrong_length")
    first = room.wrong(pupils[0]).json["result"]
    clock.advance(1)
    assert room.wrong(pupils[0]).json["result"] == first
    assert refusal(room.right(pupils[0])) == (409, "turn_taken")
    assert refusal(room.move(pupils[1], turn=1, guess="ANY")) == (409, "future_turn")
    clock.advance(19)
    assert refusal(room.right(pupils[1])) == (409, "row_closed")
    assert room.state()["rows"][0]["unanswered"] == 2


def test_next_closes_a_row_or_opens_the_next_and_only_for_the_host(host, pupils):
    room = Classroom(host, *pupils, rows=2).start()
    assert refusal(room.post(pupils[0], "next")) == (403, "not_owner")
    assert host.send("POST", f"{room.path}/next").json["state"]["phase"] == "closed"
    # The row closed by itself as the host went to close it.
    assert room.next(seen={"turn": 0, "open": True})["phase"] == "closed"
    steps = [room.next() for _ in range(3)]
    assert [(s["turn"], s["phase"], s["status"]) for s in steps] == [
        (1, "open", "playing"),
        (1, "closed", "over"),
        (1, "podium", "over"),
    ]
    assert refusal(room.post(host, "next")) == (409, "game_over")
    assert refusal(Table(host, "boggle").start().post(host, "next")) == (422, "not_hosted")


def test_a_dropped_phone_holds_no_one_up_and_gets_its_seat_back(host, pupils, clock):
    ann, bob, _ = pupils
    room = Classroom(host, ann, bob, seconds=120).start()
    seat = room.view(bob)["you"]
    clock.advance(20)
    room.right(ann)
    room.run_chores()
    assert room.stored.state.shared.phase == "open"
    clock.advance(11)
    for _ in range(2):
        room.run_chores()
    assert room.stored.state.shared.phase == "closed"
    room.configure(locked=True)
    room.next()
    assert room.post(bob, "seats", name="Other").json["you"] == seat
    room.right(ann)
    assert room.state()["phase"] == "open"


def test_a_class_waits_for_its_host(host, pupils, clock):
    room = Classroom(host, *pupils).start()
    clock.advance(600)
    room.run_chores()
    view = room.view(pupils[0])
    assert (view["can_manage"], view["state"]["turn"], view["state"]["phase"]) == (
        False,
        0,
        "closed",
    )
    for route in ("next", "end", "pause", "rematch"):
        assert refusal(room.post(pupils[0], route)) == (403, "not_owner")
    for pupil in pupils:
        room.unseat(pupil, room.view(pupil)["you"])
    assert room.next()["turn"] == 1


def test_a_latecomer_plays_the_open_row_and_is_not_marked_for_those_before(host, pupils):
    ann, bob, _ = pupils
    room = Classroom(host, ann, rows=2).start()
    room.right(ann)
    room.next()
    assert room.post(bob, "seats", name="Bob").json["state"]["current"]
    room.wrong(ann)
    room.right(bob)
    assert [standing["score"] for standing in room.view()["standings"]] == [1000, 1000]
    late = host.get(f"{room.path}/results").json["players"][1]
    assert (late["name"], late["rows"][0], late["right"]) == ("Bob", None, 1)


def test_a_pause_stops_the_clock_the_answers_and_the_fall_of_points(host, pupils, clock):
    room = Classroom(host, pupils[0]).start()
    clock.advance(4)
    room.post(host, "pause")
    clock.advance(25)
    assert (room.state()["phase"], room.state()["remaining_ms"]) == ("paused", 16_000)
    assert refusal(room.right(pupils[0])) == (409, "paused")
    room.post(host, "pause", paused=False)
    assert room.right(pupils[0]).json["state"]["score"] == 900


def test_the_host_removes_a_pupil_and_locks_the_room(host, pupils):
    ann, bob, cat = pupils
    room = Classroom(host, ann, bob).start()
    room.right(bob)
    assert room.unseat(host, room.view(ann)["you"]).status_code == 204
    assert room.state()["phase"] == "closed"
    assert refusal(room.post(ann, "seats")) == (409, "removed")
    room.unseat(host, room.view(bob)["you"])
    assert room.state()["top"] == []
    room.configure(locked=True)
    assert refusal(room.post(cat, "seats")) == (409, "room_locked")
    room.configure(locked=False)
    assert room.post(cat, "seats").status_code == 200


def test_after_the_last_row_a_leaver_keeps_their_place_and_a_removed_pupil_does_not(
    host, pupils, clock
):
    room = Classroom(host, *pupils, rows=1).start()
    first, second, third = (room.view(pupil)["you"] for pupil in pupils)
    for pupil in pupils:
        room.right(pupil)
        clock.advance(1)
    room.unseat(pupils[0], first)
    assert [room.state(pupils[2])[key] for key in ("place", "size")] == [3, 3]
    room.unseat(host, second)
    assert [room.state(pupils[2])[key] for key in ("place", "size")] == [2, 2]
    assert [place["seat"] for place in room.next()["top"]] == [first, third]


def test_a_pupil_who_leaves_does_not_call_off_the_countdown(host, pupils, clock):
    room = Classroom(host, *pupils)
    room.post(host, "start", countdown=3)
    room.unseat(pupils[0], room.view(pupils[0])["you"])
    clock.advance(3)
    assert room.view()["status"] == "playing"


@pytest.mark.parametrize("game", ["class", "race"])
def test_no_countdown_begins_for_a_pack_that_has_gone(game, host, pupils):
    pack = make_pack(host)["id"]
    room = Table(host, game, pupils[0], pack=pack)
    host.send("DELETE", f"/packs/{pack}")
    assert refusal(room.post(host, "start", countdown=3)) == (404, "pack_not_found")


def test_the_results_number_a_name_as_the_screens_did(host, pupils):
    room = Classroom(host)
    for pupil in pupils[:2]:
        room.post(pupil, "seats", name="Sam")
    room.start().next()
    lines = host.get(f"{room.path}/results").json["players"]
    assert [(line["name"], line["repeated"]) for line in lines] == [("Sam", True), ("Sam 2", True)]


def test_names_are_checked_numbered_or_invented(host, pupils):
    ann, bob, cat = pupils
    room = Classroom(host)
    assert refusal(room.post(ann, "seats", name="Mr Sh1t")) == (400, "offensive_name")
    for pupil in (ann, bob):
        room.post(pupil, "seats", name="Sam")
    assert room.names() == ["Sam", "Sam 2"]
    room.configure(invents_names=True)
    room.post(cat, "seats", name="Cathy")
    cat.sign_up("Catherine")
    invented = room.names()
    assert len(set(invented)) == 3
    assert not any(name in ann.get(room.path).text for name in ("Sam", "Cath"))
    room.start().post(host, "next")
    names = [player["name"] for player in host.get(f"{room.path}/results").json["players"]]
    assert names == [f"Sam ({invented[0]})", f"Sam ({invented[1]})", f"Catherine ({invented[2]})"]


@pytest.mark.parametrize("game", ["class", "race"])
def test_a_pack_is_played_whole_with_its_bridges_given(game, host, pupils):
    room = Table(host, game, pupils[0], pack=make_pack(host)["id"]).start()
    assert room.view(pupils[0])["pack_name"] == "Plants"
    for turn in range(len(PLANTS)):
        room.move(pupils[0], turn=turn, **{"pass": True})
        room.post(host, "next")
    state = room.view(pupils[0])["state"]
    assert (state["status"], state["total"]) == ("over", len(PLANTS))
    assert sorted(row["answer"] for row in state["rows"]) == sorted(PLANTS)
    assert any(row["bridges"] for row in state["rows"])
    missing = host.post("/rooms", game=game, options={"pack": "no such"})
    assert refusal(missing) == (404, "pack_not_found")


def test_the_spreadsheet_does_not_call_a_time_out_a_pass(host, pupils, clock):
    room = Classroom(host, pupils[0], rows=1).start()
    clock.advance(25)
    room.run_chores()
    assert host.get(f"{room.path}/results.csv").text.splitlines()[1].endswith(',"no answer"')


def test_a_pupil_reads_their_own_words_from_the_lobby_until_the_next_game(host, pupils):
    ann, bob, newcomer = pupils
    room = Classroom(host, ann, bob, rows=1).start()
    room.wrong(ann)
    room.right(bob)
    ended = [room.state(pupil) for pupil in (ann, bob)]
    room.post(host, "rematch")
    room.post(newcomer, "seats", name="New")
    assert [pupil.get(f"{room.path}/last-game").json["state"] for pupil in pupils] == [*ended, None]
    assert [state["marks"][0]["correct"] for state in ended] == [False, True]
    assert refusal(ann.get(f"{room.start().path}/last-game")) == (404, "no_last_game")


@pytest.mark.parametrize("scorers", [2, 6])
def test_a_low_place_is_told_only_to_its_pupil_and_the_host(host, players, clock, scorers):
    pupils = [players.guest() for _ in range(7)]
    room = Classroom(host, *pupils, rows=1).start()
    for pupil in pupils[:scorers]:
        clock.advance(1)
        room.right(pupil)
    for pupil in pupils[scorers:]:
        room.wrong(pupil)
    seats = [room.view(pupil)["you"] for pupil in pupils]
    top, viewers = seats[: min(scorers, 5)], (host, pupils[0], pupils[-1], players.stranger())
    at_the_podium = [room.view(viewer) for viewer in viewers]
    room.post(host, "rematch")
    from_the_lobby = [viewer.get(f"{room.path}/last-game").json for viewer in viewers]
    for views in (at_the_podium, from_the_lobby):
        shown = [[standing["seat"] for standing in view["standings"]] for view in views]
        assert shown == [seats, top, [*top, seats[-1]], top]


@pytest.mark.parametrize("at_the_podium", [True, False])
def test_the_standings_agree_with_the_podium_after_the_leader_is_removed(
    host, pupils, players, clock, at_the_podium
):
    room, visitor = Classroom(host, *pupils, rows=2).start(), players.stranger()
    leader, second, third = (room.view(pupil)["you"] for pupil in pupils)
    for pupil in pupils:
        clock.advance(1)
        room.right(pupil)
    room.next()
    if not at_the_podium:
        room.unseat(host, leader)
    room.next()
    if at_the_podium:
        room.unseat(host, leader)

    def ranks(viewer):
        return [(standing["seat"], standing["rank"]) for standing in room.view(viewer)["standings"]]

    assert ranks(visitor) == [(second, 1), (third, 2)]
    assert ranks(host) == [(second, 1), (third, 2), (leader, 3)]
    assert room.post(host, "rematch").json["last_game"]["winners"] == ["Pupil 1"]


@pytest.mark.parametrize("is_played_under_it", [True, False])
def test_the_last_game_forgets_a_name_though_names_are_invented(
    host, pupils, database, is_played_under_it
):
    room = Classroom(host, rows=1)
    room.configure(invents_names=not is_played_under_it)
    room.post(pupils[0], "seats", name="Zebedee")
    room.start().right(pupils[0])
    room.post(host, "rematch")
    room.configure(invents_names=True)
    pupils[0].send("DELETE", "/me")
    assert collections_naming(database, "Zebedee") == set()


def test_the_results_outlive_a_rematch_and_the_room_and_are_the_hosts_alone(host, pupils):
    ann = pupils[0]
    room = play_a_class(host, ann)
    assert refusal(ann.get(f"{room.path}/results")) == (403, "not_owner")
    room.post(host, "rematch")
    room.configure(options={"rows": 5})
    room.start().wrong(ann)
    assert room.unseat(host, 0).status_code == 204
    assert refusal(ann.get(room.path)) == (404, "room_not_found")
    paths = [f"/classes/{game['id']}" for game in host.get("/classes").json["results"]]
    lines = [host.get(f"{path}/results.csv").text.splitlines()[1] for path in paths]
    assert sorted(line.endswith(',1,1,"right"') for line in lines) == [False, True]
    in_tokyo = host.get(f"{paths[0]}/results.csv", tz="Asia/Tokyo").text.splitlines()[1]
    utc, tokyo = (datetime.fromisoformat(line.split('"')[3]) for line in (lines[0], in_tokyo))
    assert tokyo - utc == timedelta(hours=9)
    assert refusal(ann.get(f"{paths[0]}/results")) == (404, "results_not_found")
    ann.send("DELETE", "/me")
    assert host.get(f"{paths[0]}/results").json["players"][0]["name"] == "A former player"
    host.send("DELETE", paths[0])
    assert len(host.get("/classes").json["results"]) == 1


def test_a_code_alone_leads_to_its_room(app):
    client = app.test_client()
    assert client.get("/bcd234").headers["Location"] == "/room/BCD234"
    assert client.get("/nosuch").status_code == 404


def test_no_bot_can_offer_to_play_it(host):
    reply = host.post("/bots", name="Swot", webhook_url="https://bot.test", games=["class"])
    assert refusal(reply)[0] == 400
    assert "The games are" in reply.json["error"]


def test_a_room_closes_with_its_hosts_account(host, pupils):
    room = Classroom(host, *pupils).start()
    host.send("DELETE", "/me", json={"password": PASSWORD})
    assert refusal(pupils[0].get(room.path)) == (404, "room_not_found")


class TestOnARealServer:
    @pytest.fixture
    def database(self, real_database):
        return real_database

    def test_200_at_one_address_join_and_answer_through_two_workers(self, context, database):
        contexts = [context, replace(context, store=Store(database))]
        workers = [(create_app(each, Settings(), database), each) for each in contexts]
        players = Players(*workers[0])
        host, guests = players.guest(), [players.guest() for _ in range(201)]
        pupils = [Player(*workers[n % 2], guest.token) for n, guest in enumerate(guests[:200])]
        room = Classroom(host, rows=2)

        def everyone(work):
            batches = together(8, lambda n: [work(pupil).status_code for pupil in pupils[n::8]])
            return {status for batch in batches for status in batch}

        assert everyone(lambda pupil: room.post(pupil, "seats", name="Sam")) == {200}
        assert refusal(room.post(guests[200], "seats")) == (422, "room_full")
        move = {"turn": 0, "guess": room.start().row.clue.answer}
        assert everyone(lambda p: p.post(f"{room.path}/moves?view=changes", **move)) == {200}
        # As it is stored, so that no look has closed it.
        (closed,) = room.stored.state.shared.closed
        assert closed.counts == {"right": 200, "wrong": 0, "unanswered": 0}


@pytest.mark.on_mongomock
def test_an_event_that_is_sent_in_pieces_arrives_whole(host, players):
    room = Classroom(host)
    for number in range(100):
        room.post(players.guest(), "seats", name=f"{number} " + "語" * 35)
    with changes(host, room) as events:
        seats = next(events)["seats"]
    assert len(json.dumps(seats, ensure_ascii=False, separators=",:").encode()) > 20_000
    assert seats == room.view()["seats"]
