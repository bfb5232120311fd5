from itertools import pairwise

import pytest

from games.chain.overlap import get_overlap
from play.packs import finding
from store.clue_document import new_clue
from tests.support.packs import PLANTS, make_pack, numbered
from tests.support.players import refusal


@pytest.fixture
def pack(players):
    return make_pack(players.account("Ms Okafor"))


def practise(player, pack, moves=""):
    game = player.start(mode="practice", pack=pack["id"], bridges="given")
    return player.look(player.play(game, moves))


def knowledge(player, pack):
    cover = player.get(f"/packs/{pack['id']}/cover").json
    return cover["known"], cover["missed"], cover["unmet"]


def listed(context, words):
    context.store.packs.add("Garden")
    clues = [new_clue(answer, text, 1, "garden") for answer, text in words.items()]
    context.store.clues.add_imported(clues, "garden")
    context.store.packs.recount("garden")


def test_a_game_asks_each_word_once_over_bridges_that_its_results_keep(guest, pack):
    game, shown = guest.start(pack=pack["id"], bridges="given"), []
    assert (game["total"], game["pack"], game["rankable"]) == (6, "Plants", False)
    while game["current"]:
        shown.append(game["current"]["bridges"])
        game = guest.play(game, "r")
    rows = guest.look(game)["rows"]
    assert sorted(row["answer"] for row in rows) == sorted(PLANTS)
    assert [row["bridges"] for row in rows] == shown and any(shown)
    steps = [step for row in rows for step in (*row["bridges"], row)]
    for above, step in pairwise(steps):
        assert step["overlap"] == get_overlap(above["answer"], step["answer"]) != 0
    assert refusal(guest.post(f"/games/{game['id']}/challenge")) == (409, "no_challenge")


def test_without_bridges_a_players_pack_is_dealt_as_any_pack_was(guest, pack):
    game = guest.look(guest.play(guest.start(mode="practice", pack=pack["id"]), "r" * 5))
    assert game["total"] is None and game["rows"][0]["answer"] in PLANTS
    assert not any(row["bridges"] for row in game["rows"])
    assert refusal(guest.post(f"/games/{game['id']}/reports", turn=0, reason="wrong"))[0] == 409


@pytest.mark.on_mongomock
def test_missed_words_come_again_and_knowledge_follows_the_last_answer(guest, pack):
    assert knowledge(guest, pack) == (0, 0, 6)
    game = practise(guest, pack, "rrwp")
    assert knowledge(guest, pack) == (2, 2, 2)
    guest.post(f"/games/{game['id']}/hints", turn=4)
    game = guest.look(guest.play(game, "rr"))

    again = guest.look(guest.play(guest.start(mode="practice", missed_in=game["id"]), "rrr"))
    assert again["status"] == "over"
    assert {row["answer"] for row in again["rows"]} == {row["answer"] for row in game["rows"][2:5]}
    assert knowledge(guest, pack) == (6, 0, 0)
    nothing = guest.post("/games", mode="practice", missed_in=again["id"])
    assert refusal(nothing) == (409, "nothing_missed")


def test_a_long_pack_is_played_fifty_at_a_time_with_unmet_and_missed_clues_first(players, guest):
    words = numbered(70)
    pack = make_pack(players.account("Ms Okafor"), words)
    first = practise(guest, pack, "w" * 5 + "r" * 45)["rows"]
    second = practise(guest, pack, "p" * 50)["rows"]
    known = {row["answer"] for row in first if row["correct"]}
    assert set(words) - known <= {row["answer"] for row in second}


@pytest.mark.parametrize("sampled", [2000, 3])
def test_a_listed_pack_goes_by_name_or_id_however_large(guest, context, monkeypatch, sampled):
    monkeypatch.setattr(finding, "MOST_CLUES", sampled)
    listed(context, PLANTS)
    (pack,) = guest.get("/packs").json["packs"]
    assert guest.start(pack="garden", bridges="given")["pack_id"] == pack["id"]
    game = practise(guest, pack, "rw")
    assert (game["pack"], game["total"]) == ("Garden", min(sampled, 6))
    assert knowledge(guest, pack) == (1, 1, 4)
