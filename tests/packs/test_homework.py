import csv
import io
from datetime import timedelta

import pytest

from play.packs import homework as doing
from play.sweeper import sweep
from tests.support.packs import PLANTS, make_pack, numbered, rows_of, set_homework, take
from tests.support.players import refusal


@pytest.fixture
def teacher(players):
    return players.account("Ms Okafor")


@pytest.fixture
def homework(teacher, clock):
    due = (clock.now() + timedelta(days=1)).isoformat()
    return set_homework(teacher, make_pack(teacher), title="Week 3", due=due)


def results(teacher, homework):
    return teacher.get(f"/assignments/{homework['id']}/results").json


@pytest.mark.on_mongomock
def test_the_owner_sees_who_missed_what_who_is_part_way_and_who_was_late(
    players, teacher, homework, clock
):
    take(players.guest(), homework, "Ana", "rrwprr")
    clock.advance(60)
    ben = players.guest()
    game = take(ben, homework, "Ben")
    clock.advance(7)
    game = ben.play(game, "r")
    take(players.guest(), homework, " ana", "w")

    shown = results(teacher, homework)
    ana, first_ben, _ = shown["players"]
    assert shown["title"] == "Week 3"
    assert {word["answer"]: word["clue"] for word in shown["words"]} == PLANTS
    assert [row["answer"] for row in ana["rows"]] == [word["answer"] for word in shown["words"]]
    assert [row["correct"] for row in ana["rows"]] == [True, True, False, False, True, True]
    assert "Q" in ana["rows"][2]["guess"] and ana["rows"][3]["guess"] is None
    assert first_ben["rows"][0]["time_ms"] == 7000
    assert [
        (p["name"], p["status"], p["right"], p["repeated"], p["late"]) for p in shown["players"]
    ] == [
        ("Ana", "done", 4, True, False),
        ("Ben", "part_way", 1, False, False),
        ("ana", "part_way", 0, True, False),
    ]

    clock.advance(2 * 24 * 3600)
    ben.play(game, "rrrrr")
    late = [(p["status"], p["late"]) for p in results(teacher, homework)["players"]]
    assert late == [("done", False), ("done", True), ("part_way", True)]


def test_only_the_first_attempt_counts_and_it_has_no_clock_or_hints(guest, teacher, homework):
    game = take(guest, homework, "Ana", "w")
    assert (game["remaining_ms"], game["total"], game["pack_id"]) == (None, 6, None)
    assert refusal(guest.post(f"/games/{game['id']}/hints", turn=1)) == (422, "no_hints")
    again = guest.post("/games", mode="assignment", assignment=homework["id"], name="Ana")
    assert (again.status_code, again.json["id"], again.json["turn"]) == (200, game["id"], 1)
    guest.play(game, "wwwww")

    replay = take(guest, homework, "Ana", "rrrrrr")
    assert replay["replay"] and replay["status"] == "over"
    assert [p["right"] for p in results(teacher, homework)["players"]] == [0]
    attempt = guest.get(f"/assignments/{homework['id']}").json["attempt"]
    assert attempt.pop("finished_at") and not attempt.pop("late") and attempt.pop("listed")
    assert attempt == {"game": game["id"], "name": "Ana", "status": "over", "turn": 6, "right": 0}


@pytest.mark.on_mongomock
def test_pupils_who_share_a_device_each_have_a_first_attempt(guest, teacher, homework, clock):
    def start(name, by_name=True):
        return guest.start(mode="assignment", assignment=homework["id"], name=name, by_name=by_name)

    ana = guest.play(start("Ana"), "w")
    clock.advance(days=2)
    guest.play(start("Ben"), "rrrrrr")
    assert start(" ANA")["id"] == start("Cy", by_name=False)["id"] == ana["id"]
    assert start("ben")["replay"]

    attempts = guest.get(f"/assignments/{homework['id']}").json["attempts"]
    assert [(a["name"], a["turn"], a["late"]) for a in attempts] == [
        ("Ana", 1, True),
        ("Ben", 6, True),
    ]
    listed = results(teacher, homework)["players"]
    assert [(p["name"], p["right"]) for p in listed] == [("Ana", 0), ("Ben", 6)]


@pytest.mark.on_mongomock
def test_going_over_missed_words_adds_to_what_that_pupil_alone_knows(
    guest, teacher, homework, clock
):
    def knows(name):
        return guest.get(f"/assignments/{homework['id']}", name=name).json["knowledge"]

    start = {"mode": "assignment", "assignment": homework["id"], "by_name": True}
    ana = guest.play(guest.start(**start, name="Ana"), "rrrwwp")
    guest.play(guest.start(**start, name="Ben"), "rw")
    assert knows("Ana") == {"known": 3, "missed": 3, "unmet": 0}

    clock.advance(60)
    again = guest.start(mode="practice", missed_in=ana["id"])
    assert guest.post(f"/games/{again['id']}/hints", turn=0).status_code == 200
    guest.play(again, "rrr")
    assert knows("Ana") == {"known": 5, "missed": 1, "unmet": 0}
    assert knows("Ben") == {"known": 1, "missed": 1, "unmet": 4}
    assert [p["right"] for p in results(teacher, homework)["players"] if p["name"] == "Ana"] == [3]


def test_results_spell_words_as_written_and_give_times_on_the_owners_clock(guest, teacher, clock):
    homework = set_homework(teacher, make_pack(teacher, {"le garçon": "The boy"}))
    take(guest, homework, "Ana", "r")
    (word,) = results(teacher, homework)["words"]
    assert (word["answer"], word["spelling"]) == ("LEGARCON", "le garçon")

    reply = teacher.get(f"/assignments/{homework['id']}/results.csv", tz="Asia/Tokyo")
    (line,) = csv.DictReader(io.StringIO(reply.data.decode("utf-8-sig")))
    assert line["le garçon"] == "right"
    assert line["started_at"] == f"{clock.now() + timedelta(hours=9):%Y-%m-%d %H:%M:%S}"


def test_homework_stays_as_it_was_set(guest, teacher):
    pack = make_pack(teacher)
    homework = set_homework(teacher, pack)
    other = {"name": "Other", "clues": rows_of({"OTTER": "River swimmer"})}
    assert teacher.send("PUT", f"/packs/{pack['id']}", json=other).status_code == 200
    assert teacher.send("DELETE", f"/packs/{pack['id']}").status_code == 204

    game = guest.look(take(guest, homework, "Ana", "rrrrrw"))
    assert {row["answer"] for row in game["rows"]} == set(PLANTS)
    assert guest.start(mode="practice", missed_in=game["id"])["total"] == 1


@pytest.mark.on_mongomock
def test_results_outlast_pupils_who_never_come_back(players, teacher, homework, clock, context):
    slow = players.guest()
    game = take(slow, homework, "Ben", "r")
    take(players.guest(), homework, "Ana", "rrrrrr")
    clock.advance(60 * 24 * 3600)
    sweep(context)
    assert slow.play(game, "r")["status"] == "playing"

    clock.advance(200 * 24 * 3600)
    sweep(context)
    teacher = players.stranger()
    teacher.log_in("Ms Okafor")
    assert sorted(p["right"] for p in results(teacher, homework)["players"]) == [2, 6]


def test_a_log_in_on_a_shared_tablet_hides_no_pupil(players, teacher, homework, clock):
    take(players.account("Ana"), homework, "Ana", "rrrrrr")
    clock.advance(60)
    tablet = players.guest()
    take(tablet, homework, "Ben", "rrrrrw")
    tablet.log_in("Ana", keep_guest=True)
    assert [p["name"] for p in results(teacher, homework)["players"]] == ["Ana", "Ben"]


def test_the_spreadsheet_has_a_column_for_each_word_and_no_formula(guest, teacher, homework):
    game = guest.look(take(guest, homework, "=1+1", "rwp"))
    reply = teacher.get(f"/assignments/{homework['id']}/results.csv")
    (line,) = csv.DictReader(io.StringIO(reply.data.decode("utf-8-sig")))
    assert reply.headers["Content-Disposition"] == 'attachment; filename="Week_3_results.csv"'
    assert (line["name"], line["right"], line["out_of"]) == ("'=1+1", "1", "6")
    assert [line[row["answer"]] for row in game["rows"]] == [
        "right",
        game["rows"][1]["guess"],
        "no answer",
    ]


def test_results_and_setting_are_the_owners_alone(players, teacher, homework):
    other, path = players.account("Nosy"), f"/assignments/{homework['id']}"
    for method, tail in (("GET", "/results"), ("GET", "/results.csv"), ("DELETE", "")):
        assert refusal(other.send(method, path + tail)) == (404, "assignment_not_found")
    pack = teacher.get("/me/packs").json["packs"][0]
    assert refusal(other.post(f"/packs/{pack['id']}/assignments")) == (404, "pack_not_found")
    door = players.stranger().get(path)
    assert (door.json["by"], door.json["words"]) == ("Ms Okafor", 6)
    assert not any(answer in door.text for answer in PLANTS)


def test_a_pupil_must_give_a_name_and_a_full_assignment_says_so(players, homework, monkeypatch):
    monkeypatch.setattr(doing, "MOST_TAKERS", 1)
    ana, start = players.guest(), {"mode": "assignment", "assignment": homework["id"]}
    assert refusal(ana.post("/games", **start, name=" ")) == (400, "invalid_request")
    take(ana, homework, "Ana")
    assert refusal(players.guest().post("/games", **start, name="Ben")) == (409, "assignment_full")
    assert ana.post("/games", **start, name="Ana").status_code == 200


@pytest.mark.on_mongomock
def test_a_long_packs_second_homework_takes_the_words_that_the_first_left(teacher):
    pack = make_pack(teacher, numbered(70))
    first, second = (
        {word["answer"] for word in results(teacher, set_homework(teacher, pack))["words"]}
        for _ in range(2)
    )
    assert (len(first), len(second), len(first | second)) == (50, 50, 70)


@pytest.mark.on_mongomock
def test_setting_twice_with_one_key_sets_once_and_deleting_leaves_the_pupil_their_game(
    guest, teacher
):
    pack = make_pack(teacher)
    homework = set_homework(teacher, pack, key="k")
    assert set_homework(teacher, pack, key="k") == homework
    game = take(guest, homework, "Ana", "r")
    assert [a["takers"] for a in teacher.get("/me/packs").json["assignments"]] == [1]
    teacher.send("DELETE", f"/assignments/{homework['id']}")
    assert teacher.get("/me/packs").json["assignments"] == []
    assert guest.play(game, "r")["turn"] == 2


@pytest.mark.on_mongomock
def test_who_is_late_follows_a_changed_or_cleared_due_time(guest, teacher, homework, clock):
    path = f"/assignments/{homework['id']}"

    def change(**changes):
        reply = teacher.send("PATCH", path, json=changes).json
        shown, door = results(teacher, homework), guest.get(path).json
        assert reply == {"title": shown["title"], "due": shown["due"]}
        assert shown["players"][0]["late"] == door["attempt"]["late"] == door["is_late"]
        return door["title"], door["due"] is not None, door["is_late"]

    clock.advance(days=2)
    take(guest, homework, "Ana", "rrrrrr")
    assert change() == ("Week 3", True, True)
    assert change(title=" Week 4 ") == ("Week 4", True, True)
    assert change(due=(clock.now() + timedelta(hours=1)).isoformat()) == ("Week 4", True, False)
    assert change(due=(clock.now() - timedelta(hours=1)).isoformat()) == ("Week 4", True, True)
    assert change(due=None) == ("Week 4", False, False)
    for bad in ({"title": " "}, {"title": "x" * 41}, {"due": "Friday"}, {"due": "1999-01-01"}):
        assert refusal(teacher.send("PATCH", path, json=bad)) == (400, "invalid_request")


def remove(teacher, homework, taker_id):
    return teacher.send("DELETE", f"/assignments/{homework['id']}/takers/{taker_id}")


@pytest.mark.on_mongomock
def test_a_removed_taker_leaves_the_results_and_frees_a_place(
    players, teacher, homework, monkeypatch, clock
):
    monkeypatch.setattr(doing, "MOST_TAKERS", 2)
    take(players.guest(), homework, "Ana", "rrrrrr")
    clock.advance(60)
    take(players.guest(), homework, "ana", "wwwwww")
    junk = results(teacher, homework)["players"][1]["id"]
    assert [remove(teacher, homework, junk).status_code for _ in range(2)] == [204, 204]

    (ana,) = results(teacher, homework)["players"]
    assert (ana["name"], ana["right"], ana["repeated"]) == ("Ana", 6, False)
    assert len(teacher.get(f"/assignments/{homework['id']}/results.csv").text.splitlines()) == 2
    assert teacher.get("/me/packs").json["assignments"][0]["takers"] == 1
    assert take(players.guest(), homework, "Ben")["listed"]


def test_a_taker_removed_part_way_keeps_their_game_and_is_not_listed_again(
    guest, teacher, homework
):
    start = {"mode": "assignment", "assignment": homework["id"], "by_name": True}
    game = guest.play(guest.start(**start, name="Zzz"), "rr")
    remove(teacher, homework, game["id"])

    again = guest.start(**start, name="Zzz")
    assert (again["id"], again["turn"], again["listed"]) == (game["id"], 2, False)
    assert guest.play(again, "rrrr")["status"] == "over"
    assert not guest.get(f"/assignments/{homework['id']}").json["attempt"]["listed"]
    assert not guest.start(**start, name="Zzz")["listed"]
    assert results(teacher, homework)["players"] == []
    guest.start(**start, name="Zoe")
    assert [p["name"] for p in results(teacher, homework)["players"]] == ["Zoe"]


def test_a_merge_keeps_the_go_that_the_teacher_sees_over_one_removed(
    players, guest, teacher, homework, clock
):
    remove(teacher, homework, take(guest, homework, "Ana", "ww")["id"])
    clock.advance(60)
    at_home = players.account("Ana")
    redone = take(at_home, homework, "Ana", "rr")
    assert guest.log_in("Ana", keep_guest=True)["kept_guest"]

    attempt = at_home.get(f"/assignments/{homework['id']}").json["attempt"]
    assert (attempt["game"], attempt["listed"]) == (redone["id"], True)
    assert [p["id"] for p in results(teacher, homework)["players"]] == [redone["id"]]


def test_only_the_owner_changes_homework_or_removes_its_takers(players, guest, teacher, homework):
    game, other = take(guest, homework, "Ana", "r"), players.account("Nosy")
    own = set_homework(other, make_pack(other))
    changed = other.send("PATCH", f"/assignments/{homework['id']}", json={"due": None})
    assert refusal(changed) == (404, "assignment_not_found")
    assert refusal(remove(guest, homework, game["id"])) == (404, "assignment_not_found")
    assert refusal(remove(other, own, game["id"])) == (404, "taker_not_found")
    assert len(results(teacher, homework)["players"]) == 1
