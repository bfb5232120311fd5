import pytest

from tests.support.hosting import play_at


def lines(host, **query):
    return {line["name"]: line for line in host.get("/host/boards", **query).json["lines"]}


@pytest.mark.parametrize("mode", ["daily", "summit"])
def test_a_script_is_marked_and_stays_until_it_is_struck(mode, host, bob, players, clock, summit):
    play_at(bob, clock, 2, answers=20, mode=mode)
    game = play_at(players.account("Script"), clock, 0.02, answers=20, mode=mode)
    person, script = (lines(host, mode=mode)[name] for name in ("Bob", "Script"))
    assert (person["too_quick"], person["duration_ms"]) == (False, 2000 * person["right"])
    assert (script["too_quick"], script["duration_ms"]) == (True, 20 * script["right"])
    assert host.get("/leaderboards", mode=mode).json["players"] == 2
    assert script["game"] == game["id"]
    host.post(f"/host/games/{game['id']}/strike")
    assert list(lines(host, mode=mode, period="all")) == ["Bob"]


@pytest.mark.parametrize(
    ("seconds", "is_marked"),
    [([0.1, 0.1], False), ([0.1] * 3 + [3] * 4, False), ([0.1] * 5 + [30], True)],
    ids=["two quick answers", "a few known by heart", "a script that waits once"],
)
def test_answers_are_timed_one_by_one(seconds, is_marked, host, bob, clock):
    game = bob.start()
    for taken in seconds:
        clock.advance(taken)
        game = bob.play(game, "r")
    bob.post(f"/games/{game['id']}/end")
    assert lines(host)["Bob"]["too_quick"] is is_marked


@pytest.mark.on_mongomock
def test_a_sum_of_summits_shows_the_quickest_of_them(host, bob, clock, summit):
    scripted = play_at(bob, clock, 0.02, answers=20, mode="summit")
    clock.advance(days=1)
    play_at(bob, clock, 3, answers=20, mode="summit")
    for period in ("week", "all"):
        line = lines(host, mode="summit", period=period)["Bob"]
        assert (line["game"], line["too_quick"]) == (scripted["id"], True)


@pytest.mark.on_mongomock
def test_a_day_that_is_over_is_counted_once(host, bob, players, clock, database):
    def last_two_days():
        days = host.get("/host/site").json["days"]
        assert (len(days), days[-1]["day"]) == (30, clock.now().date().isoformat())
        return [(day["players"], day["games"]) for day in days[-2:]]

    bob.start()
    assert last_two_days() == [(0, 0), (1, 1)]
    bob.start()
    players.guest().start()
    clock.advance(days=1)
    assert last_two_days() == [(2, 3), (0, 0)]
    database.games.delete_many({})
    bob.start()
    clock.advance(61)
    assert last_two_days() == [(2, 3), (1, 1)]
