from play.sweeper import sweep
from seed.destinations import into_store
from store.clue_document import new_clue
from tests.support.players import refusal


def test_practice_has_no_clock_and_is_never_ranked(players, clock):
    ann = players.account("ann")
    game = ann.start(mode="practice", difficulty=3)
    clock.advance(hours=5)
    game = ann.play(game, "rrprr")
    assert (game["status"], game["remaining_ms"], game["result"]["bonus"]) == ("playing", None, 0)
    assert {row["difficulty"] for row in ann.post(f"/games/{game['id']}/end").json["rows"]} == {3}
    assert ann.get("/leaderboards", period="all").json["top"] == []
    assert ann.get("/me").json["user"]["bests"] == {}


def test_hints_show_letters_from_the_left_but_never_the_last(guest):
    game = guest.start(mode="practice")
    path, answer = f"/games/{game['id']}/hints", guest.answer_to(game)
    for _ in range(2):
        assert guest.post(path, turn=0, count=1).json["current"]["pattern"].rstrip("_") == answer[0]
    for _ in range(len(answer) - 2):
        hinted = guest.post(path, turn=0).json
    assert hinted["current"]["pattern"] == answer[:-1] + "_"
    assert refusal(guest.post(path, turn=0)) == (422, "no_more_hints")
    assert refusal(guest.post(f"/games/{guest.start()['id']}/hints", turn=0)) == (422, "no_hints")


def test_missed_clues_come_back_until_they_are_solved(guest, clock):
    assert refusal(guest.post("/games", mode="practice", missed=True)) == (409, "nothing_missed")
    missed = {row["clue"] for row in guest.finish("wrprw")["rows"] if not row["correct"]}
    assert guest.get("/me/profile").json["missed"] == 3
    clock.advance(1)
    review = guest.start(mode="practice", missed=True)
    while review["status"] == "playing":
        review = guest.play(review, "r")
    assert missed <= {row["clue"] for row in guest.look(review)["rows"]}
    assert review["turn"] <= 7
    assert guest.get("/me/profile").json["missed"] == 0


def test_practice_that_is_left_for_a_week_is_ended(guest, context, clock):
    game = guest.start(mode="practice")
    for days, status in ((6, "playing"), (2, "over")):
        clock.advance(days=days)
        sweep(context)
        assert guest.look(game)["status"] == status


def test_a_packs_clues_are_dealt_only_in_its_own_unranked_games(players, context, bank):
    clues = [new_clue(clue.answer, f"Pack: {clue.text}", 2, "pub quiz") for clue in bank[::800]]
    with into_store(context.store, "Pub Quiz") as add:
        add(clues)
    ann = players.account("ann")
    assert ann.get("/packs").json == {"packs": [{"name": "Pub Quiz", "clues": len(clues)}]}
    game = ann.finish("r" * 20, pack="PUB QUIZ")
    assert sum(row["clue"].startswith("Pack:") for row in game["rows"]) >= 14
    assert (game["pack"], ann.get("/leaderboards").json["top"]) == ("Pub Quiz", [])
    assert not any(
        row["clue"].startswith("Pack:") for row in players.guest().finish("r" * 30)["rows"]
    )
