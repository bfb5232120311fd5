"""Explain the very commands that the product sends."""

from contextlib import contextmanager
from random import Random

import pytest
from pymongo import MongoClient, monitoring

from api.factory import create_app
from api.settings import Settings
from games.chain.bank import ClueQuery, Join
from play.context import Context
from play.sweeper import sweep
from store.store import Store
from tests.support.leagues import Club, climb
from tests.support.packs import make_pack, set_homework, take
from tests.support.players import PASSWORD, Players


class Recorder(monitoring.CommandListener):
    def __init__(self):
        self.commands = []

    def started(self, event):
        if event.command_name in ("find", "aggregate", "findAndModify"):
            self.commands.append(
                {k: v for k, v in event.command.items() if k not in ("$db", "lsid")}
            )

    def succeeded(self, event):
        pass

    failed = succeeded


@pytest.fixture
def watch(mongod, full_database, clock):
    @contextmanager
    def watching(plans):
        recorder = Recorder()
        with MongoClient(mongod, tz_aware=True, event_listeners=[recorder]) as client:
            context = Context(Store(client[full_database.name]), clock.now, Random(1))
            yield context, Players(create_app(context, Settings(rate_limits=False)), context)
        plans += [
            full_database.command("explain", c, verbosity="executionStats")
            for c in recorder.commands
        ]

    return watching


def stages(node):
    if isinstance(node, dict):
        inner = (stages(value) for key, value in node.items() if key != "rejectedPlans")
        return {node.get("stage")}.union(*inner)
    return set().union(*map(stages, node)) if isinstance(node, list) else set()


def unindexed(plans):
    return [plan["command"] for plan in plans if stages(plan) & {"COLLSCAN", "SORT"}]


def test_dealing_uses_the_indexes_with_no_scan_and_no_sort(watch):
    plans = []
    with watch(plans) as (context, players):
        players.guest().finish("r" * 49)
        players.guest().start(mode="daily")
        list(context.store.clue_indexes.classic().pages(ClueQuery(Join(-2, "ZA")), 0.5))
    seeks = [
        plan
        for plan in plans
        if plan["command"].get("find") == "clues" and plan["command"].get("limit", 999) <= 100
    ]
    assert len(seeks) >= 100
    assert unindexed(plans) == []
    assert all("IXSCAN" in stages(plan) for plan in seeks)
    assert sum(plan["executionStats"]["totalKeysExamined"] for plan in seeks) / len(seeks) < 60


def test_two_guesses_read_their_game_once_and_else_only_sessions_and_clues(
    mongod, full_database, clock
):
    recorder = Recorder()
    with MongoClient(mongod, tz_aware=True, event_listeners=[recorder]) as client:
        context = Context(Store(client[full_database.name]), clock.now, Random(1))
        guest = Players(create_app(context, Settings()), context).guest()
        game = guest.start()
        recorder.commands.clear()
        assert guest.skip(guest.skip(game).json).status_code == 200
    read = [command["find"] for command in recorder.commands]
    assert [name for name in read if name != "clues"] == ["sessions", "games", "sessions"]


def test_a_guess_in_a_pack_or_homework_asks_once_whether_it_is_taken_down(watch):
    plans = []
    with watch([]) as (_, players):
        teacher, pupil = players.account("One query"), players.guest()
        pack = make_pack(teacher)
        games = [
            take(pupil, set_homework(teacher, pack), "Ana"),
            pupil.start(mode="practice", pack=pack["id"], bridges="given"),
        ]
    with watch(plans) as (_, players):
        again = players.stranger()
        again.token = pupil.token
        assert [again.skip(game).status_code for game in games] == [200, 200]
    read = [plan["command"].get("find") or plan["command"]["aggregate"] for plan in plans]
    assert read[read.index("sessions") :] == [
        *("sessions", "games", "assignments"),
        *("sessions", "games", "own_packs"),
    ]
    assert unindexed(plans) == []


def test_boards_profiles_links_merges_deletions_and_the_sweeper_do_not_scan(watch):
    plans = []
    with watch(plans) as (context, players):
        ann = players.account("query plans")
        game = ann.finish("rrw")
        link = ann.post(f"/games/{game['id']}/challenge").json["id"]
        players.guest().finish("r", mode="challenge", challenge=link)
        for path in (
            f"/games/{game['id']}",
            "/leaderboards",
            "/dailies",
            "/me/profile",
            "/me/games",
        ):
            assert ann.get(path).status_code == 200
        players.guest().log_in("query plans", keep_guest=True)
        ann.send("DELETE", "/me", json={"password": PASSWORD})
        sweep(context)
    assert len(plans) > 30
    assert unindexed(plans) == []


def test_reading_a_league_costs_the_same_however_many_games_are_stored(watch, full_database, clock):
    with watch([]) as (_, players):
        ann, bob = players.guest(), players.guest()
        club = Club(ann, Bob=bob)
        for _ in range(2):
            game = climb(ann, clock, "gold")
            climb(bob, clock, "silver")
            clock.advance(days=7)
        clock.advance(days=-7)
        club.read()

    def cost():
        plans = []
        with watch(plans) as (_, players):
            reader = players.stranger()
            reader.token = ann.token
            assert club.points(reader) == {"Ann": 3, "Bob": 2}
            assert reader.get("/leagues").status_code == 200
        assert unindexed(plans) == []
        stats = [plan["executionStats"] for plan in plans]
        return len(plans), *(sum(s[f"total{of}Examined"] for s in stats) for of in ("Docs", "Keys"))

    def store_more(count):
        played = full_database.games.find_one({"_id": game["id"]}) | {"is_copy": True}
        del played["_id"]
        for number in range(count):
            differences = (
                {"player": f"stranger {number}"},
                {"replay": True, "rankable": False},
                {"mode": "classic"},
                {"day": f"{2098 - number}-06-10"},
            )
            full_database.games.insert_many([played | other for other in differences])

    try:
        store_more(1)
        with_few = cost()
        store_more(200)
        assert cost() == with_few
    finally:
        full_database.games.delete_many({"is_copy": True})
