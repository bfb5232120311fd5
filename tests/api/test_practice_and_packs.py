from play.sweeper import sweep
from seed.destinations import into_store
from store.clue_document import new_clue
from tests.support.players import refusal


def test_practice_has_no_clock_and_is_never_ranked(players, clock):
    ann = players.account("ann")
    game = ann.start(mode="practice", difficulty=2)
    clock.advance(hours=5)
    game = ann.play(game, "rrprr")
    assert (game["status"], game["remaining_ms"], game["result"]["bonus"]) == ("playing", None, 0)
    assert {row["difficulty"] for row in ann.post(f"/games/{game['id']}/end").json["rows"]} == {2}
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


def test_a_timed_game_at_a_chosen_difficulty_is_unranked(players):
    ann = players.account("ann")
    assert ann.start(difficulty=2)["remaining_ms"] == 60_000
    game = ann.finish("rrrr", difficulty=2)
    assert (game["mode"], game["difficulty"], game["rankable"]) == ("classic", 2, False)
    assert {row["difficulty"] for row in game["rows"]} == {2}
    assert ann.get("/me/games").json["games"][0]["difficulty"] == 2
    assert ann.get("/leaderboards", period="all").json["top"] == []
    assert ann.get("/me").json["user"]["bests"] == {}
    for bad in ({"difficulty": 4}, {"difficulty": "2"}, {"difficulty": 2, "mode": "daily"}):
        assert refusal(ann.post("/games", **bad)) == (400, "invalid_request")


def missed_now_and_later(player):
    profile = player.get("/me/profile").json
    return profile["missed"], profile["missed_later"]


def test_a_missed_clue_comes_back_at_once_and_after_one_three_and_seven_days(guest, clock):
    missed = guest.finish("w")["rows"][0]["clue"]
    for days in (1, 3, 7):
        assert missed_now_and_later(guest) == (1, 0)
        assert guest.finish("r", mode="practice", missed=True)["rows"][0]["clue"] == missed
        clock.advance(days=days, hours=-12)
        assert missed_now_and_later(guest) == (0, 1)
        assert refusal(guest.post("/games", mode="practice", missed=True))[1] == "nothing_missed"
        clock.advance(hours=10)
    guest.finish("r", mode="practice", missed=True)
    clock.advance(days=20)
    assert missed_now_and_later(guest) == (0, 0)


def test_the_count_of_missed_clues_goes_past_one_games_worth(guest, context, clock):
    missed = set()
    for _ in range(2):
        missed |= {row["clue"] for row in guest.finish("p" * 30, mode="practice")["rows"]}
        clock.advance(1)
    assert guest.get("/me/profile").json["missed"] == len(missed) > 50
    review = guest.start(mode="practice", missed=True)
    assert len(context.store.games.get(review["id"]).source.review) == 50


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
    (listed,) = ann.get("/packs").json["packs"]
    assert (listed["name"], listed["clues"]) == ("Pub Quiz", len(clues))
    game = ann.finish("r" * 20, pack="PUB QUIZ")
    assert sum(row["clue"].startswith("Pack:") for row in game["rows"]) >= 14
    assert (game["pack"], ann.get("/leaderboards").json["top"]) == ("Pub Quiz", [])
    assert not any(
        row["clue"].startswith("Pack:") for row in players.guest().finish("r" * 30)["rows"]
    )
