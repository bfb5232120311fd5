from dataclasses import replace

import pytest

from tests.support.players import refusal, wrong_word
from tests.support.rooms import Table


def variants_of(answer):
    """With a Q in each place in turn, so that some fit any pattern and some do not."""
    return [answer[:place] + "Q" + answer[place + 1 :] for place in range(len(answer))]


def listed_word(player, game):
    return variants_of(player.answer_to(game))[game["current"]["pattern"].index("_")]


@pytest.fixture
def small_bank(small_bank):
    plain = [clue for clue in small_bank if "Q" not in clue.answer]
    return [replace(clue, also=tuple(variants_of(clue.answer))) for clue in plain]


@pytest.mark.parametrize("mode", ["classic", "daily", "practice"])
def test_a_listed_answer_scores_in_full_and_the_chain_goes_on_from_the_true_one(guest, mode):
    game = guest.start(mode=mode)
    for streak in (1, 2, 3):
        row, answer, word = game["current"], guest.answer_to(game), listed_word(guest, game)
        assert word not in str(game) + str(guest.look(game))
        game = guest.guess(game, word.lower()).json
        worth = {1: 6, 2: 8, 3: 11}[row["difficulty"]] * len(answer)
        expected = {"correct": True, "guess": word, "answer": answer}
        assert game["result"].items() >= expected.items()
        assert game["result"]["points"] == (worth * 5 // 4 if streak == 3 else worth)
        assert game["streak"] == streak
        free, overlap = game["current"]["pattern"].strip("_"), game["current"]["overlap"]
        assert answer.endswith(free) if overlap < 0 else answer.startswith(free)
    guest.post(f"/games/{game['id']}/end")
    assert refusal(guest.post("/games", mode="practice", missed=True)) == (409, "nothing_missed")


def test_a_listed_answer_against_the_free_letters_is_refused_at_no_cost(guest):
    game = guest.play(guest.start(), "r")
    clashing = variants_of(guest.answer_to(game))[0 if game["current"]["overlap"] < 0 else -1]
    assert refusal(guest.guess(game, clashing)) == (422, "wrong_letters")
    assert (guest.look(game)["turn"], guest.look(game)["score"]) == (1, game["score"])


def test_it_is_right_for_counts_exports_rivals_and_a_friend(players, context):
    ann, friend = players.account("ann"), players.guest()
    game = ann.start()
    word = listed_word(ann, game)
    assert ann.guess(game, word).json["score"] == ann.guess(game, word).json["score"] > 0
    ann.post(f"/games/{game['id']}/end")
    (record,) = context.store.clue_edits.played(1)
    assert (record.solved, list(context.store.clue_edits.wrongly_guessed(1))) == (1, [])
    (row,) = ann.get("/me/export.json").json["games"][0]["rows"]
    assert (row["guess"], row["correct"]) == (word, True)
    link = ann.post(f"/games/{game['id']}/challenge").json["id"]
    taken = friend.start(mode="challenge", challenge=link)
    assert taken["rivals"][0]["rows"][0]["correct"] and word not in str(taken)
    assert friend.guess(taken, word).json["result"]["correct"]


def test_a_missed_clue_comes_back_with_its_list(guest):
    guest.finish("p")
    game = guest.start(mode="practice", missed=True)
    assert guest.guess(game, listed_word(guest, game)).json["result"]["correct"]


def test_a_racer_scores_with_a_listed_answer_that_no_rival_sees(players):
    bob = players.guest()
    table = Table(players.guest(), "race", bob).start()
    clue = table.stored.state.shared.chain[0].clue
    result = table.move(table.owner, turn=0, guess=clue.also[0]).json["result"]
    assert (result["correct"], result["answer"]) == (True, clue.answer)
    assert table.view(bob)["state"]["players"][0]["score"] == 6 * len(clue.answer)
    assert not any(word in str(table.view(bob)) for word in clue.also)


def test_everyone_on_a_daily_is_judged_by_the_list_that_it_was_dealt_with(players, context):
    early, late = players.guest(), players.guest()
    game = early.start(mode="daily")
    word = wrong_word(game)
    early.guess(game, word)
    clue = context.store.games.get(game["id"]).game.rows[0].clue
    context.store.clue_edits.add_also(clue.id, word)
    assert not early.look(game)["rows"][0]["correct"]
    assert not late.guess(late.start(mode="daily"), word).json["result"]["correct"]
