"""Today, the week's table and past winners. The clock starts on Wednesday 10 June 2099."""

from datetime import UTC, date, datetime, timedelta

import pytest

from games.leagues.league import League, Member
from games.leagues.table import Attempt
from games.leagues.winners import KEPT_WEEKS, bring_up_to_date
from play import ranking
from tests.support.leagues import Club, begin_summit, climb, finish_summit
from tests.support.players import PASSWORD

WEEK = "2099-06-08"
EAST, WEST = "Pacific/Auckland", "America/Los_Angeles"


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def ann(players):
    return players.account("Ann")


@pytest.fixture
def bob(players):
    return players.account("Bob")


@pytest.fixture
def club(ann, bob):
    return Club(ann, Bob=bob)


def strike(context, game):
    ranking.strike(context, context.store.games.get(game["id"]))


def test_today_shows_medals_and_times_and_gives_nothing_away(club, ann, bob, players, clock):
    cy = players.guest()
    club.join(cy, "Cy")
    game = climb(bob, clock, "silver")
    begin_summit(cy, clock)
    league = club.read()
    assert [(line["name"], line["rank"], line["today"]) for line in league["table"]] == [
        ("Bob", 1, {"status": "over", "medal": "silver", "total_ms": game["total_ms"]}),
        ("Cy", None, {"status": "playing", "medal": None, "total_ms": None}),
        ("Ann", None, None),
    ]
    assert league["played_today"] == 1
    told = ann.get(club.path).text + ann.get("/leagues").text
    secrets = [bob.user["id"], game["id"], *(row["answer"] for row in game["rows"])]
    assert [secret for secret in secrets if secret in told] == []


def test_the_table_agrees_with_the_weeks_board(club, ann, bob, players, clock):
    cy, di = players.account("Cy"), players.account("Di")
    days = {
        ann: ("bronze", "bronze", "bronze"),
        bob: ("gold", None),
        cy: ("silver", "gold"),
        di: (None, "gold"),
    }
    for day in range(3):
        for player, medals in days.items():
            for medal in medals[day : day + 1]:
                climb(player, clock, medal)
        clock.advance(days=1)
    for latecomer in (cy, di):
        club.join(latecomer)
    table = [(n["rank"], n["name"], n["points"], n["total_ms"]) for n in club.read()["table"]]
    assert [line[:3] for line in table] == [
        (1, "Cy", 5),
        (2, "Bob", 3),
        (2, "Di", 3),
        (4, "Ann", 3),
    ]
    board = ann.get("/leaderboards", mode="summit", period="week").json["top"]
    assert table == [(n["rank"], n["name"], n["score"], n["total_ms"]) for n in board]


def test_replays_the_archive_and_struck_games_do_not_count(club, ann, bob, clock, context):
    climb(ann, clock, "bronze")
    climb(ann, clock, "gold")
    climb(ann, clock, "gold", date="2099-06-09")
    strike(context, climb(bob, clock, "gold"))
    assert club.points() == {"Ann": 1, "Bob": 0}
    assert club.read(bob)["you"]["today"] is None


def test_each_member_starts_afresh_on_their_own_monday(club, ann, bob, clock):
    climb(ann, clock, "silver")
    clock.set("2099-06-14T20:00Z")
    climb(ann, clock, "bronze", tz=EAST)
    assert (club.points(tz=EAST), club.points(tz=WEST)) == (
        {"Ann": 1, "Bob": 0},
        {"Ann": 2, "Bob": 0},
    )
    assert (club.winners(tz=EAST), club.winners(tz=WEST)) == ({WEEK: ["Ann"]}, {})
    clock.set("2099-06-15T06:00Z")
    climb(bob, clock, "gold", tz=WEST)
    [week] = club.read(tz=EAST)["past_weeks"]
    assert (week["winners"], week["points"], week["provisional"]) == (["Bob"], 3, True)
    clock.set("2099-06-15T12:00Z")
    assert not club.read()["past_weeks"][0]["provisional"]


def test_a_sunday_game_that_is_finished_on_tuesday_wins_its_own_week(club, ann, bob, clock):
    clock.set("2099-06-14T23:00Z")
    climb(ann, clock, "bronze")
    game = begin_summit(bob, clock)
    clock.set("2099-06-16T09:00Z")
    [week] = club.read()["past_weeks"]
    assert (week["winners"], week["provisional"]) == (["Ann"], True)
    finish_summit(bob, game)
    [week] = club.read()["past_weeks"]
    assert (week["winners"], week["provisional"]) == (["Bob"], False)
    assert club.points() == {"Ann": 0, "Bob": 0}


def test_a_strike_changes_last_weeks_winner_but_no_earlier_one(club, ann, bob, clock, context):
    honest, cheat = climb(ann, clock, "silver"), climb(bob, clock, "gold")
    clock.advance(days=7)
    assert club.winners() == {WEEK: ["Bob"]}
    strike(context, cheat)
    clock.advance(days=7)
    assert club.winners() == {WEEK: ["Ann"]}
    strike(context, honest)
    assert club.winners() == {WEEK: ["Ann"]}


def test_a_tie_is_shared_and_a_newcomer_wins_no_week_before_they_came(
    club, ann, bob, players, clock
):
    cy = players.guest()
    for player, medal in ((ann, "silver"), (bob, "silver"), (cy, "gold")):
        climb(player, clock, medal)
    clock.advance(days=6)
    club.join(cy, "Cy")
    assert sorted(club.winners()[WEEK]) == ["Ann", "Bob"]


@pytest.mark.parametrize("goes", ["leaves", "is deleted"])
def test_a_win_does_not_pass_to_the_runner_up_when_the_winner_goes(club, ann, bob, clock, goes):
    climb(ann, clock, "bronze")
    climb(bob, clock, "gold")
    clock.advance(days=6)
    if goes == "is deleted":
        bob.send("DELETE", "/me", json={"password": PASSWORD})
    else:
        club.leave(bob)
    assert club.winners() == {WEEK: [None]}
    clock.advance(days=14)
    assert club.winners() == {WEEK: [None]}


def test_an_intruder_who_is_removed_loses_last_weeks_win(club, ann, bob, clock):
    climb(ann, clock, "bronze")
    climb(bob, clock, "gold")
    clock.advance(days=6)
    club.remove(bob)
    ann.post(f"{club.path}/link")
    assert club.winners() == {WEEK: ["Ann"]}


def test_past_winners_and_the_work_of_catching_up_are_bounded():
    monday, weeks_read = date(2099, 6, 8), []
    league = League("id", "key", "Us", (Member("m", "ann", "Ann", monday),), monday)

    def read_week(players, monday):
        weeks_read.append(monday)
        return {"ann": [Attempt(monday, True, 3, 1000)]}

    now = datetime(2099, 6, 10, tzinfo=UTC) + timedelta(weeks=500)
    league = bring_up_to_date(league, now, read_week)
    assert len(weeks_read) == len(league.weeks) == KEPT_WEEKS
    league = bring_up_to_date(league, now + timedelta(weeks=1), read_week)
    assert (len(weeks_read), len(league.weeks)) == (KEPT_WEEKS + 2, KEPT_WEEKS)
    assert league.weeks[-1].monday == monday + timedelta(weeks=500)
