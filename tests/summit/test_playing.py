"""A Summit through the HTTP API. The day's is the fixed one whose riddle is DENTISTRY."""

from collections import Counter
from dataclasses import replace
from datetime import date

import pytest

from play import ranking, summit_days
from play.summit import drop_free_turns
from play.sweeper import sweep
from tests.support.players import refusal
from tests.support.summits import climb

pytestmark = pytest.mark.usefixtures("summit")


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def puzzle(context, clock, summit):
    return summit_days.puzzle_of(context, clock.now().date())


def miss(player, game, letter):
    return player.guess(game, game["current"]["pattern"].replace("_", letter)).json


def test_it_starts_with_its_riddle_and_no_countdown_and_keeps_its_secrets(guest, clock):
    reply = guest.post("/games", mode="summit")
    game = reply.json
    assert game["riddle"] == {"clue": "Profession where everyone knows the drill?", "length": 9}
    assert game["number"] == (clock.now().date() - date(2026, 9, 30)).days
    assert [game[name] for name in ("turns", "tiles", "total_ms", "remaining_ms", "medal")] == [
        10,
        [],
        0,
        None,
        None,
    ]
    assert (
        "DENTISTRY"
        not in reply.text + guest.get("/me/export.json").text + guest.get("/summits").text
    )


def test_solved_rows_win_the_riddles_letters_and_one_given_up_leaves_a_blank(guest, clock):
    game = climb(guest, clock, 1, "rp" + "r" * 7)
    ringed = [row["answer"][row["ring"]] if row["correct"] else row["ring"] for row in game["rows"]]
    assert game["tiles"] == ringed
    assert ringed[1] is None and Counter(filter(None, ringed)) < Counter("DENTISTRY")
    assert game["current"].items() >= {"finale": True, "overlap": 0, "pattern": "_" * 9}.items()
    assert game["total_ms"] == 9000 + 30_000


def test_a_wrong_guess_leaves_the_turn_open_shows_a_letter_and_costs_once(guest):
    game = guest.start(mode="summit")
    answer = guest.answer_to(game)
    for _ in range(2):
        after = miss(guest, game, "Q")
        assert after["result"] == {
            "correct": False,
            "guess": "Q" * len(answer),
            "penalty_ms": 10_000,
        }
        assert (after["turn"], after["total_ms"]) == (0, 10_000)
    assert after["current"]["pattern"] == answer[0].ljust(len(answer), "_")
    assert refusal(guest.guess(after, "Q")) == (422, "wrong_length")
    assert guest.play(after, "r")["tiles"] != [None]


def test_a_third_wrong_guess_gives_the_turn_up(guest):
    game = first = guest.start(mode="summit")
    for letter in "QXZ":
        game = miss(guest, game, letter)
    assert (game["turn"], game["tiles"], game["total_ms"]) == (1, [None], 50_000)
    assert game["result"]["answer"] == guest.answer_to(first)
    assert guest.guess(first, game["result"]["guess"]).json == game


def test_hints_cost_as_misses_do_leave_one_letter_and_the_riddle_allows_three(guest, clock):
    game = guest.start(mode="summit")
    hint = lambda **asked: guest.post(f"/games/{game['id']}/hints", **asked)  # noqa: E731
    most = game["current"]["length"] - 1
    assert [hint(turn=0, count=most).json["total_ms"] for _ in range(2)] == [most * 10_000] * 2
    assert refusal(hint(turn=0)) == (422, "no_more_hints")
    assert miss(guest, guest.look(game), "Q")["current"]["pattern"].count("_") == 1
    guest.play(game, "r" * 9)
    assert [hint(turn=9).json["hints_left"] for _ in range(3)] == [2, 1, 0]
    assert refusal(hint(turn=9)) == (422, "no_more_hints")


def test_a_turn_counts_for_ninety_seconds_at_most_and_it_resumes_after_midnight(
    guest, clock, context
):
    game = guest.start(mode="summit")
    clock.advance(hours=13)
    sweep(context)
    assert guest.look(game).items() >= {"total_ms": 90_000, "turn_ms": 90_000}.items()
    done = guest.play(game, "r" * 10)
    assert (done["status"], done["total_ms"], done["rankable"]) == ("over", 90_000, True)


@pytest.mark.parametrize(
    ("pars", "over_ms", "medal"),
    [(1, 0, "gold"), (1, 1, "silver"), (2, 0, "silver"), (2, 1, "bronze")],
)
def test_the_medal_goes_by_par(guest, clock, pars, over_ms, medal):
    game = guest.start(mode="summit")
    clock.advance(milliseconds=over_ms)
    for part in (game["par_ms"] * pars // 9,) * 9 + (game["par_ms"] * pars % 9,):
        clock.advance(milliseconds=part)
        game = guest.play(game, "r")
    assert game["medal"] == medal


def test_ending_early_gives_up_every_turn_and_keeps_no_streak(guest, players, clock):
    game = guest.post(f"/games/{climb(guest, clock, 1, 'rr')['id']}/end").json
    assert (game["medal"], len(game["rows"]), game["total_ms"]) == (None, 10, 2000 + 8 * 30_000)
    assert guest.get("/summits").json["streak"]["current"] == 0
    stumped = players.guest()
    assert climb(stumped, clock, 1, "r" * 9 + "p")["medal"] is None
    assert stumped.get("/summits").json["streak"]["current"] == 1


def test_either_daily_keeps_the_streak_and_the_sprints_own_route_is_unchanged(guest, clock):
    climb(guest, clock, 1)
    clock.advance(days=1)
    guest.finish("r", mode="daily")
    assert guest.get("/me/profile").json["streak"]["current"] == 2
    assert guest.get("/dailies").json["streak"]["current"] == 1


def test_only_a_first_attempt_begun_on_its_day_counts(players, clock):
    ann, bob = players.account("Ann"), players.account("Bob")
    first, replay = climb(ann, clock, 5), climb(ann, clock, 1)
    clock.advance(days=1)
    late = climb(bob, clock, 1, date=first["date"])
    assert [game["rankable"] for game in (first, replay, late)] == [True, False, False]
    board = ann.get("/leaderboards", mode="summit", date=first["date"]).json
    assert [(line["name"], line["total_ms"]) for line in board["top"]] == [("Ann", 50_000)]
    assert refusal(bob.post("/games", mode="summit", date="2099-06-12")) == (422, "future_summit")
    assert refusal(bob.post("/games", mode="summit", date="2026-09-30")) == (422, "old_summit")


def standings(player, period):
    top = player.get("/leaderboards", mode="summit", period=period).json["top"]
    return [(line["rank"], line["name"], line["score"]) for line in top]


def test_a_day_ranks_solvers_first_and_a_week_adds_up_medals(
    players, guest, context, clock, puzzle
):
    ann, bob, cy, di = (players.account(name) for name in ("Ann", "Bob", "Cy", "Di"))
    climb(cy, clock, 0, "r" * 9 + "p")
    for player, seconds in ((ann, 1.002), (bob, 1.001), (di, 1.001), (guest, 90)):
        game = climb(player, clock, seconds)
    assert standings(ann, "day") == [(1, "Bob", 3), (1, "Di", 3), (3, "Ann", 3), (4, "Cy", 0)]
    assert ann.get("/leaderboards", mode="summit").json["you"]["percentile"] == 33
    results = guest.get(f"/summits/{game['date']}/results").json
    assert results == {"players": 5, "gold": 3, "silver": 0, "bronze": 1}
    clock.advance(days=1)
    context.store.summits.put(clock.now().date(), puzzle)
    slow = climb(ann, clock, 90)
    assert (
        standings(ann, "week")
        == standings(ann, "all")
        == [(1, "Ann", 4), (2, "Bob", 3), (2, "Di", 3)]
    )
    ranking.strike(context, context.store.games.get(slow["id"]))
    assert standings(ann, "week")[-1] == (3, "Ann", 3)


def test_a_link_previews_the_riddle_and_opens_the_visitors_own_attempt(players, guest, app, clock):
    sender = players.account("Ann")
    link = sender.link(sent := climb(sender, clock, 2))
    assert "everyone knows the drill" in app.test_client().get(f"/c/{link}").text
    assert guest.get(f"/challenges/{link}").json["summit"]["medal"] == "gold"
    own = guest.start(mode="challenge", challenge=link)
    assert (own["mode"], own["rankable"], own["rivals"][0]["total_ms"]) == ("summit", True, 20_000)
    assert guest.start(mode="summit")["id"] == own["id"]
    assert sent["rows"][0]["answer"] not in str(own)


def test_a_rivals_rows_add_up_to_their_time(players, guest, context, clock, puzzle):
    sender = players.guest()
    link = sender.link(climb(sender, clock, 100, "rrp" + "r" * 7))
    context.store.summits.put(day := clock.now().date(), replace(puzzle, free=(1,)))
    drop_free_turns(context, day)
    (rival,) = guest.start(mode="challenge", challenge=link)["rivals"]
    counted = [(row["free"], row["time_ms"], row["penalty_ms"]) for row in rival["rows"]]
    assert counted[:3] == [(False, 90_000, 0), (True, 0, 0), (False, 90_000, 30_000)]
    assert sum(time + penalty for _, time, penalty in counted) == rival["total_ms"]


def test_a_link_from_a_day_ahead_waits_for_that_day(players, guest, clock):
    clock.set("2099-06-10T01:00:00Z")
    sender, behind = players.guest(), {"tz": "America/New_York"}
    link = sender.link(climb(sender, clock, 1))
    assert not guest.get(f"/challenges/{link}", **behind).json["summit"]["is_out"]
    assert refusal(guest.post("/games", mode="challenge", challenge=link, **behind)) == (
        422,
        "future_summit",
    )


def test_a_withdrawn_row_is_given_free_and_its_time_is_dropped_for_everyone(
    players, context, clock, puzzle
):
    ann, bob, cy = (players.account(name) for name in ("Ann", "Bob", "Cy"))
    stumped, steady = climb(ann, clock, 1, "rp" + "r" * 8), climb(bob, clock, 2)
    on_it = climb(cy, clock, 1, "r")
    day = clock.now().date()
    context.store.summits.put(day, replace(puzzle, free=(1,)))
    for _ in range(2):
        drop_free_turns(context, day)
    assert [ann.look(stumped)["total_ms"], bob.look(steady)["total_ms"]] == [9000, 18_000]
    assert [name for _, name, _ in standings(ann, "day")] == ["Ann", "Bob"]
    newcomer = climb(players.guest(), clock, 1, "r")
    for game in (cy.look(on_it), newcomer):
        assert (game["turn"], game["rows"][1]["free"], game["rows"][1]["clue"]) == (2, True, "")
        assert None not in game["tiles"]
        assert game["par_ms"] == steady["par_ms"] - puzzle.pars_ms[1]
