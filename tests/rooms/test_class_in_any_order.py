"""Pupils join, answer, leave and vanish while the host presses anything, through two workers.

A simple model keeps the marks. No one sees an open row's answer, no row waits for nobody, changes
add up to the whole room, and the host can always finish and start again.
"""

import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from api.factory import create_app
from api.schemas.rooms import RoomOut
from api.settings import Settings
from games.rooms.snapshot import Snapshot
from play.rooms.changes import rule_context
from store.store import Store
from tests.support.classes import Classroom
from tests.support.players import Player
from tests.support.streams import with_event

PUPILS, SECONDS = 3, 60
someone, either_worker = st.integers(1, PUPILS), st.integers(0, 1)


@pytest.fixture
def database(real_database):
    return real_database


class Period(RuleBasedStateMachine):
    def __init__(self, people, reader, clock):
        super().__init__()
        self.people, self.reader, self.clock = people, reader, clock
        self.host, self.users = people[0][0], [pair[0].user["id"] for pair in people]
        self.room = Classroom(self.host, people[1][0], people[2][1], rows=4, seconds=SECONDS)
        self.room.start()
        self.spent_ms = Counter()  # by turn
        self.earned = {}  # by pupil and turn
        self.snapshot, self.screens = None, {}

    @property
    def stored(self):
        """Read apart from the workers, whose copies must be left to go stale."""
        return self.reader.store.rooms.get(self.room.code)

    @rule(who=someone, worker=either_worker)
    def join(self, who, worker):
        self.room.post(self.people[who][worker], "seats", name="Sam")

    @rule(order=st.permutations(range(1, PUPILS + 1)), count=someone, is_right=st.booleans())
    def answer(self, order, count, is_right):
        for who in order[:count]:
            lesson = self.stored.state.shared
            row = lesson.rows[lesson.turn]
            guess = row.clue.answer if is_right else row.pattern.replace("_", "Q")
            was_here = (seat := self.stored.seat_of(self.users[who])) and not seat.away
            path = f"{self.room.path}/moves?view=changes"
            reply = self.people[who][who % 2].post(path, turn=lesson.turn, guess=guess)
            if seat and lesson.phase == "open" and (who, lesson.turn) not in self.earned:
                assert reply.status_code == 200, reply.json
                points = 1000 - round(500 * self.spent_ms[lesson.turn] / (SECONDS * 1000))
                self.earned[who, lesson.turn] = points * is_right
                assert not was_here or self.stored.awaited != [], "the last answer closes the row"
            self.room.run_chores()

    @rule(who=someone, by_host=st.booleans(), worker=either_worker)
    def go(self, who, by_host, worker):
        if seat := self.stored.seat_of(self.users[who]):
            path = f"{self.room.path}/seats/{seat.id}?bar=false"
            assert (
                self.people[0 if by_host else who][worker].send("DELETE", path).status_code == 204
            )

    @rule(route=st.sampled_from(["next", "next", "pause", "resume"]), worker=either_worker)
    def press(self, route, worker):
        body = {"paused": False} if route == "resume" else {}
        self.room.post(self.people[0][worker], route.replace("resume", "pause"), **body)

    @rule(seconds=st.sampled_from([3, 18, 33]))
    def wait(self, seconds):
        if (lesson := self.stored.state.shared).phase == "open":
            self.spent_ms[lesson.turn] += seconds * 1000
        self.clock.advance(seconds)

    @invariant()
    def the_screens_agree_with_the_model(self):
        for _ in range(2):
            self.room.run_chores()
        before, now = self.snapshot, self.clock.now()
        self.snapshot = Snapshot(self.stored, rule_context(self.reader), before)
        for who, user in enumerate(self.users):
            whole = json.loads(self.snapshot.whole(user, now))
            RoomOut.model_validate(whole)
            change = self.snapshot.changes_since(before, user) if before else None
            event = json.loads(change) if change else whole | {"changes": {}} if before else whole
            self.screens[who] = with_event(self.screens.get(who), event)
            assert self.screens[who] == whole
            if state := whole["state"]:
                self.check(who, whole, state)

    def check(self, who, room, state):
        closed = state["turn"] + (state["phase"] not in ("open", "paused"))
        assert len(state["rows"]) == closed
        if who:
            assert len(state["marks"]) == closed
            assert state["score"] == sum(self.earned.get((who, turn), 0) for turn in range(closed))
        elif state["phase"] == "open":
            here = {seat["id"] for seat in room["seats"] if not (seat["left"] or seat["away"])}
            assert state["remaining_ms"] == SECONDS * 1000 - self.spent_ms[state["turn"]] > 0
            assert not here or here - set(state["answered"])

    def teardown(self):
        assert self.room.post(self.host, "end").json["state"]["phase"] == "podium"
        assert self.room.post(self.host, "rematch").json["status"] == "lobby"
        self.join(1, 0)
        self.room.start().unseat(self.host, 0)


def test_a_class_in_any_order(players, context, database, clock):
    other, reader = (replace(context, store=Store(database)) for _ in range(2))
    app = create_app(other, Settings(rate_limits=False))
    guests = [players.guest() for _ in range(PUPILS + 1)]
    people = [(guest, Player(app, other, guest.token, guest.user)) for guest in guests]
    limits = settings(
        max_examples=12,
        stateful_step_count=16,
        phases=[Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Period(people, reader, clock), settings=limits)
