"""People join, move, leave, vanish and return, in any order and through either of two workers.

Whoever is still here can always bring the game to an end and start another. On the way, changes
add up to the whole room, and that fits its schema.
"""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from api.factory import create_app
from api.schemas.rooms import RoomOut
from api.settings import Settings
from games.rooms.model import Room
from games.rooms.snapshot import Snapshot
from games.wordsearch.room import WordSearch
from play.rooms import presence
from play.rooms.changes import rule_context
from store.store import Store
from tests.support.players import Player
from tests.support.rooms import Table
from tests.support.streams import with_event

GAMES = ["race", "boggle", "wordsearch", "penguins"]
PEOPLE = 3
BARS = ["", "?bar=false", "?bar=true"]
someone, either_worker = st.integers(0, PEOPLE - 1), st.integers(0, 1)
# The first example takes each first choice, so the hardest evening is never left to luck.
mostly = st.sampled_from([True, True, False])


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def people(players, context, database):
    """Each person, as served by each worker."""
    other = replace(context, store=Store(database))
    app = create_app(other, Settings(rate_limits=False))
    guests = [players.guest() for _ in range(PEOPLE)]
    return [(guest, Player(app, other, guest.token, guest.user)) for guest in guests]


def a_move(room):
    """From the player's own view, or None if it is not theirs to make."""
    state = room["state"]
    if room["status"] != "playing" or not state:
        return None
    if room["game"] == "race":
        return state["current"] and {"turn": state["turn"], "pass": True}
    if room["game"] == "boggle":
        return None if state["done"] else {"words": ["tea"], "done": state["turn"] > 0}
    if state["to_move"] != room["you"]:
        return None
    if room["game"] == "wordsearch":
        return {"pass": True}
    if state["places"]:
        return dict(zip("xy", state["places"][0], strict=True))
    split = state["splits"][0]
    names = ("origin_x", "origin_y", "target_x", "target_y", "target_amount")
    return dict(zip(names, (*split["origin"], *split["target"], 1), strict=True))


class Evening(RuleBasedStateMachine):
    def __init__(self, game, people, context, clock):
        super().__init__()
        self.people, self.context, self.clock = people, context, clock
        context.rng.setstate(Random(1).getstate())
        no_clock = {"turn_seconds": None} if game in ("wordsearch", "penguins") else {}
        self.table = Table(people[0][0], game, **no_clock)
        self.vanished, self.followed, self.snapshot = set(), {}, None
        self.owner_goes_home = False

    def ask(self, who, worker, route, **body):
        if who not in self.vanished:
            reply = self.table.post(self.people[who][worker], route, **body)
            assert reply.status_code < 500, reply.json

    def look(self, who, worker=0):
        room = self.table.view(self.people[who][worker])
        return room if room.get("you") else None

    def pass_time(self, seconds):
        self.clock.advance(seconds)
        for who in set(range(PEOPLE)) - self.vanished:
            self.ask(who, 0, "presence")
        self.table.run_chores()
        room = self.table.stored
        for who, (person, _) in enumerate(self.people):
            if seat := room and room.seat_of(person.user["id"]):
                if who not in self.vanished:
                    assert not seat.away, "Someone who is here is shown as away."
                elif seconds > 30:
                    assert seat.away, "Someone who has gone is shown as here."

    @initialize(
        friends=st.integers(1, PEOPLE - 1),
        has_bot=st.booleans(),
        starts=mostly,
        owner_goes_home=mostly,
    )
    def gather(self, friends, has_bot, starts, owner_goes_home):
        self.owner_goes_home = owner_goes_home
        for friend in range(1, friends + 1):
            self.join(friend, 1)
        if has_bot:
            self.ask(0, 0, "ai_players", strength="easy")
        if starts:
            self.ask(0, 0, "start")

    @rule(who=someone, worker=either_worker)
    def join(self, who, worker):
        self.ask(who, worker, "seats")

    @rule(who=someone, worker=either_worker, route=st.sampled_from(["start", "rematch"]))
    def manage(self, who, worker, route):
        self.ask(who, worker, route)

    @rule(who=someone, worker=either_worker)
    def move(self, who, worker):
        if who not in self.vanished and (room := self.look(who)) and (move := a_move(room)):
            reply = self.table.post(self.people[who][worker], "moves?view=changes", **move)
            assert reply.status_code == 200, reply.json

    @rule(who=someone, whom=someone, worker=either_worker, bar=st.sampled_from(BARS))
    def leave_or_remove(self, who, whom, worker, bar):
        seat = self.table.stored and self.table.stored.seat_of(self.people[whom][0].user["id"])
        if seat and who not in self.vanished:
            assert self.table.unseat(self.people[who][worker], f"{seat.id}{bar}").status_code < 500

    @rule(who=someone, worker=either_worker)
    def lift_the_bars(self, who, worker):
        if who not in self.vanished and (room := self.look(who)):
            for barred in room["barred"]:
                path = f"{self.table.path}/bars/{barred['seat']}"
                assert self.people[who][worker].send("DELETE", path).status_code == 204
            assert self.look(who)["barred"] == []

    @rule(who=someone)
    def vanish_or_return(self, who):
        self.vanished ^= {who}

    @rule(who=someone)
    def step_out_and_come_back(self, who):
        self.vanished.add(who)
        self.pass_time(31)
        self.vanished.remove(who)

    @rule(seconds=st.sampled_from([5, 31, 70]))
    def wait(self, seconds):
        self.pass_time(seconds)

    @invariant()
    def changes_add_up_to_the_whole_room(self):
        room = self.table.stored
        if room is None or room.status == "closed":
            return
        ctx, before = rule_context(self.context), self.snapshot
        self.snapshot = Snapshot(room, ctx, before)
        for user in (person.user["id"] for person, _ in self.people):
            whole = json.loads(Snapshot(room, ctx).whole(user, ctx.now))
            assert json.loads(RoomOut.model_validate(whole).model_dump_json()) == whole
            if before:
                sent = self.snapshot.changes_since(before, user)
                nothing = {"version": room.version, "now": whole["now"], "changes": {}}
                event = json.loads(sent) if sent else nothing
                assert with_event(self.followed[user], event) == whole
            self.followed[user] = whole

    def teardown(self):
        here = [who for who in range(PEOPLE) if who not in self.vanished and self.look(who)]
        guests = [who for who in here if (room := self.look(who))["you"] != room["owner"]]
        if guests and self.owner_goes_home:
            self.vanished |= set(here) - set(guests)
            here = guests
        if here:
            self.play_to_the_end(here)
            self.start_another(here)

    def play_to_the_end(self, here):
        for _ in range(100):
            rooms = {who: self.look(who) for who in here}
            if rooms[here[0]]["status"] != "playing":
                return
            moves = {who: move for who, room in rooms.items() if (move := a_move(room))}
            for who, move in moves.items():
                self.ask(who, 0, "moves", **move)
            if not moves or rooms[here[0]]["game"] == "race":
                self.pass_time(31)
                self.remove_the_absent(here)
        raise AssertionError("The game is stuck.")

    def remove_the_absent(self, here):
        for who in here:
            room = self.look(who)
            for seat in room["seats"] if room["can_manage"] else ():
                if seat["away"]:
                    assert self.table.unseat(self.people[who][0], seat["id"]).status_code == 204

    def start_another(self, here):
        self.pass_time(31)
        managers = [self.people[who][1] for who in here if self.look(who)["can_manage"]]
        assert managers, "The room is stuck."
        room = self.table.post(managers[0], "rematch").json
        assert not any(seat["left"] for seat in room["seats"])
        if room["last_game"]:
            assert managers[0].get(f"{self.table.path}/last-game").json["standings"]
        if len(room["seats"]) < room["fewest_seats"]:
            self.table.post(managers[0], "ai_players", strength="easy")
        assert self.table.post(managers[0], "start").json["status"] == "playing"


def spend_evenings(game, people, context, clock):
    limits = settings(
        max_examples=6,
        stateful_step_count=12,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Evening(game, people, context, clock), settings=limits)


@pytest.mark.parametrize("game", GAMES)
def test_whoever_is_here_can_end_the_game_and_start_another(game, people, context, clock):
    spend_evenings(game, people, context, clock)


@pytest.mark.parametrize(
    ("broken", "complaint"),
    [
        ((Room, "is_owner_away", False), "is stuck"),
        ((WordSearch, "leave", lambda _, state, *__: state), "is stuck"),
        ((presence, "mark_absent", lambda *_: None), "shown as here"),
    ],
    ids=["the owner is waited for", "a leaver keeps the turn", "no one is ever away"],
)
def test_the_same_evenings_find_a_broken_rule(
    broken, complaint, people, context, clock, monkeypatch
):
    monkeypatch.setattr(*broken)
    with pytest.raises(AssertionError, match=complaint):
        spend_evenings("wordsearch", people, context, clock)
