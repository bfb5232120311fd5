from io import BytesIO

import pytest

from api.factory import create_app
from api.settings import Settings
from play.packs import making
from tests.support.packs import PLANTS, make_pack, numbered, rows_of
from tests.support.players import Players, refusal


@pytest.fixture
def teacher(players):
    return players.account("Ms Okafor")


def test_a_pack_is_unlisted_and_only_its_owner_reads_or_changes_it(players, teacher):
    pack, other = make_pack(teacher), players.account("Nosy")
    path, body = f"/packs/{pack['id']}", {"name": "Mine", "clues": rows_of(PLANTS)}
    assert teacher.get(path).json == pack
    assert other.get("/packs").json["packs"] == []
    for method, tail in (("GET", ""), ("PUT", ""), ("DELETE", ""), ("GET", "/clues.csv")):
        assert refusal(other.send(method, path + tail, json=body)) == (404, "pack_not_found")
    cover = players.stranger().get(f"{path}/cover")
    assert (cover.json["name"], cover.json["by"], cover.json["clues"]) == ("Plants", "Ms Okafor", 6)
    assert not any(answer in cover.text for answer in PLANTS)
    assert refusal(players.guest().post("/packs", **body)) == (403, "account_needed")


def test_text_stays_text_through_saving_exporting_and_importing(teacher):
    source = {"title": "=Big", "author": "A. Setter", "date": "2020-01-02", "number": "7-Across"}
    rows = [
        {"answer": "crème brûlée", "clue": "=SUM(A1) <b>bold</b> &amp; x < y", "source": source},
        {"answer": "tire", "clue": "_Wheel_ cover", "difficulty": 3, "also": ["tyre"]},
    ]
    pack = teacher.post("/packs", name="<i>Odd</i>", clues=rows).json
    assert [(c["answer"], c["clue"], c["also"], c["source"]) for c in pack["clues"]] == [
        ("CREMEBRULEE", rows[0]["clue"], [], source),
        ("TIRE", rows[1]["clue"], ["TYRE"], None),
    ]
    data = teacher.get(f"/packs/{pack['id']}/clues.csv").data
    assert b",=" not in data
    upload = {"file": (BytesIO(data), "odd.csv")}
    again = teacher.send("POST", "/packs/preview", data=upload).json["clues"]
    assert [{name: row[name] for name in pack["clues"][0]} for row in again] == pack["clues"]
    assert "<i>" not in teacher.client.get(pack["path"]).text


@pytest.mark.parametrize(
    ("written", "answer", "spelling", "word_lengths"),
    [
        ("le garçon (m)", "LEGARCON", "le garçon", [2, 6]),
        ("arc-en-ciel", "ARCENCIEL", "arc-en-ciel", [3, 2, 4]),
        ("l'œuf dur", "LOEUFDUR", "l'œuf dur", [5, 3]),
        ("Straße", "STRASSE", "Straße", []),
        ("Otter.", "OTTER", None, []),
    ],
)
def test_a_listed_word_keeps_its_accents_and_spaces_as_far_as_the_player(
    teacher, written, answer, spelling, word_lengths
):
    rows = teacher.post("/packs/preview", text=f"word\tclue\n{written}\tSomething").json["clues"]
    pack = teacher.post("/packs", name="Words", clues=rows).json
    game = teacher.start(pack=pack["id"], bridges="given")
    assert game["current"]["word_lengths"] == word_lengths
    assert "spelling" not in game["current"]
    assert teacher.guess(game, answer).status_code == 200
    (row,) = teacher.look(game)["rows"]
    assert (row["answer"], row["spelling"], row["correct"]) == (answer, spelling, True)


def test_a_spelling_of_another_word_is_ignored(teacher):
    row = {"answer": "OTTER", "spelling": "sea lion", "clue": "Swimmer"}
    (clue,) = teacher.post("/packs", name="Beasts", clues=[row]).json["clues"]
    assert (clue["answer"], clue["spelling"]) == ("OTTER", None)


def test_one_bad_row_refuses_the_save_and_is_named(teacher):
    rows = rows_of({"OTTER": "River swimmer", "OX": "Plough puller"})
    reply = teacher.post("/packs", name="Beasts", clues=rows)
    assert refusal(reply) == (422, "bad_clue")
    assert reply.json["error"] == "Row 2 cannot be played: the answer has fewer than 3 letters."
    assert teacher.get("/me/packs").json["packs"] == []


def test_a_guest_can_have_rows_checked_and_see_their_staircase(guest):
    rows = rows_of({"pizza": "Round meal", "zap": "Microwave", "ox": "Plough puller"})
    checked = guest.post("/packs/check", clues=[*rows, rows[0]]).json
    assert [(row["answer"], row["reason"]) for row in checked["rows"]] == [
        ("PIZZA", None),
        ("ZAP", None),
        ("OX", "the answer has fewer than 3 letters"),
        ("PIZZA", "it repeats an earlier row"),
    ]
    assert {step["answer"] for step in checked["staircase"]} == {"PIZZA", "ZAP"}


@pytest.mark.on_mongomock
def test_a_save_from_a_stale_tab_is_refused_and_a_retried_one_is_not(teacher):
    pack = make_pack(teacher, key="draft")
    assert make_pack(teacher, key="draft") == pack
    for _ in range(2):
        renamed = make_pack(teacher, key="draft", name="Renamed")
        assert (renamed["id"], renamed["version"]) == (pack["id"], 1)

    def save(name, version=1):
        body = {"name": name, "clues": rows_of(PLANTS), "version": version}
        return teacher.send("PUT", f"/packs/{pack['id']}", json=body)

    assert refusal(save("Before the renaming", version=0)) == (409, "pack_changed")
    assert [save("One").status_code, save("One").status_code] == [200, 200]
    assert refusal(save("Two")) == (409, "pack_changed")
    assert [pack["name"] for pack in teacher.get("/me/packs").json["packs"]] == ["One"]


def test_the_limits_on_clues_and_packs(teacher, monkeypatch):
    assert len(make_pack(teacher, numbered(2000))["clues"]) == 2000
    too_many = teacher.post("/packs", name="Big", clues=rows_of(numbered(2001)))
    assert too_many.status_code == 400 and "2000" in too_many.json["error"]
    monkeypatch.setattr(making, "MOST_PACKS", 1)
    one_more = teacher.post("/packs", name="More", clues=rows_of(PLANTS))
    assert refusal(one_more) == (409, "too_many_packs")


def test_with_making_turned_off_old_packs_still_play(teacher, context):
    pack = make_pack(teacher)
    closed = Players(create_app(context, Settings(rate_limits=False, pack_making=False)), context)
    owner, body = closed.stranger(), {"name": "New", "clues": rows_of(PLANTS), "text": "a"}
    owner.log_in("Ms Okafor")
    assert owner.get("/packs").json["making"] is False
    for path in ("/packs", "/packs/check", "/packs/preview"):
        assert refusal(owner.post(path, **body)) == (403, "packs_off")
    assert refusal(owner.send("PUT", f"/packs/{pack['id']}", json=body)) == (403, "packs_off")
    assert owner.start(pack=pack["id"], bridges="given")["total"] == 6
    assert owner.send("DELETE", f"/packs/{pack['id']}").status_code == 204
