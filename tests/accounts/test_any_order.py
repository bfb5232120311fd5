"""Two devices do anything in any order, and replies get lost, and requests are cut short.

Whatever happens, every finished game belongs to exactly one living player, the right one, or is in
no collection at all; a daily counts once for each; and the boards equal a recount.
"""

from collections import Counter, defaultdict
from contextlib import nullcontext
from itertools import count

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from play.sweeper import sweep
from tests.support.players import Player
from tests.support.traces import collections_naming, crash_after

DEVICES = st.sampled_from([0, 1])
NAMES = st.sampled_from(["Ann", "Bob"])
PASSWORDS = st.sampled_from(["correct horse", "correct horse", "battery staple"])
# A number is how many writes are made before the database goes away.
FATES = st.sampled_from(["answered", "answered", "lost", 1, 2, 5, 9])


@pytest.fixture
def database(real_database):
    return real_database


class TwoDevices(RuleBasedStateMachine):
    """The model is `owners`, by game, and `accounts`: each living account's name and password."""

    def __init__(self, app, context, database, clock):
        super().__init__()
        for name in set(database.list_collection_names()) - {"clues", "meta"}:
            database[name].delete_many({})
        self.context, self.database, self.clock = context, database, clock
        self.devices = [Player(app, context), Player(app, context)]
        self.owners, self.accounts, self.gone = {}, {}, set()
        self.rows = count()

    def user_at(self, device):
        reply = self.devices[device].get("/me")
        return reply.json["user"]["id"] if reply.status_code == 200 else None

    def named(self, name):
        return next((user for user, (own, _) in self.accounts.items() if own == name), None)

    def send(self, device, fate, method, path, **body):
        player = self.devices[device]
        if self.user_at(device) is None:
            player.token = None
        with crash_after(fate) if isinstance(fate, int) else nullcontext():
            reply = player.send(method, path, json=body)
        assert reply.status_code != 500
        if reply.status_code == 503:
            self.time_passes(31)
        elif fate != "lost" and reply.is_json and reply.status_code < 300 and reply.data:
            player.token = reply.json.get("token", player.token)
        return reply

    def leaves(self, user, heir=None):
        self.gone.add(user)
        self.accounts.pop(user, None)
        self.owners = {game: heir if own == user else own for game, own in self.owners.items()}

    @initialize(order=st.permutations([0, 1]))
    def an_account_and_a_guest_have_played_the_daily(self, order):
        """Chance alone seldom gets this far, and it is where merging and deleting can go wrong."""
        for device in order:
            self.play(device, "daily", ends=True)
        self.sign_up_or_log_in(0, "/users", "Ann", "correct horse", keep=True, fate="answered")

    @rule(device=DEVICES, mode=st.sampled_from(["classic", "daily", "daily"]), ends=st.booleans())
    def play(self, device, mode, ends):
        player = self.devices[device]
        if self.user_at(device) is None:
            player.token = player.post("/guests").json["token"]
        self.clock.advance(1)
        game = player.play(player.start(mode=mode), "r" * (1 + next(self.rows) % 3))
        self.owners[game["id"]] = self.user_at(device)
        if ends:
            player.post(f"/games/{game['id']}/end")

    @rule(
        device=DEVICES,
        path=st.sampled_from(["/users", "/users", "/sessions"]),
        name=NAMES,
        password=PASSWORDS,
        keep=st.sampled_from([True, True, False]),
        fate=FATES,
    )
    def sign_up_or_log_in(self, device, path, name, password, keep, fate):
        here, account = self.user_at(device), self.named(name)
        guest = here if keep and here not in self.accounts else None
        reply = self.send(device, fate, "POST", path, name=name, password=password, keep_guest=keep)
        if (
            account is None
            and reply.status_code == 503
            and not self.context.store.users.named(name)
        ):
            return  # cut short before the account was made
        if account is None and path == "/users":
            made = self.context.store.users.named(name).id
            assert made == guest if guest else made != here
            self.accounts[made] = name, password
        elif account is None or self.accounts[account][1] != password:
            assert reply.status_code == 401
        elif guest:
            self.leaves(guest, heir=account)

    @precondition(lambda self: self.accounts)
    @rule(path=st.sampled_from(["/users", "/sessions"]), fate=FATES)
    def log_in_rightly_on_the_second_device(self, path, fate):
        name, password = next(iter(self.accounts.values()))
        self.sign_up_or_log_in(1, path, name, password, keep=True, fate=fate)

    @rule(device=DEVICES, name=NAMES, fate=FATES)
    def rename(self, device, name, fate):
        user = self.user_at(device)
        reply = self.send(device, fate, "PATCH", "/me", name=name)
        if user in self.accounts and self.named(name) in (None, user):
            self.accounts[user] = name, self.accounts[user][1]
        elif user in self.accounts:
            assert reply.status_code == 409

    @rule(device=DEVICES, new=PASSWORDS, fate=st.sampled_from(["answered", "lost", 2]))
    def change_password(self, device, new, fate):
        if (user := self.user_at(device)) in self.accounts:
            name, old = self.accounts[user]
            self.send(device, fate, "POST", "/me/password", password=old, new_password=new)
            self.accounts[user] = name, new
            assert self.user_at(1 - device) != user

    @rule(device=DEVICES, fate=FATES)
    def delete(self, device, fate):
        if user := self.user_at(device):
            password = self.accounts.get(user, ("", ""))[1]
            self.send(device, fate, "DELETE", "/me", password=password)
            self.leaves(user)

    @rule(device=DEVICES)
    def log_out(self, device):
        self.send(device, "answered", "DELETE", "/sessions")

    @rule(seconds=st.sampled_from([31, 200, 86_400]))
    def time_passes(self, seconds):
        self.clock.advance(seconds)
        sweep(self.context)

    @invariant()
    def every_game_is_its_owners_or_gone(self):
        stored = {game["_id"]: game["player"] for game in self.database.games.find({}, ["player"])}
        assert stored == {game: owner for game, owner in self.owners.items() if owner}
        living = self.context.store.users.by_id(stored.values())
        assert {user.id for user in living.values() if not user.is_leaving} == set(stored.values())

    @invariant()
    def the_boards_equal_a_recount(self):
        best, dailies = defaultdict(Counter), set()
        for game in self.database.games.find().sort("started_at"):
            attempt = game["player"], game["day"]
            counts = game["mode"] == "classic" or attempt not in dailies
            if game["mode"] == "daily":
                dailies.add(attempt)
            assert game["rankable"] == counts
            if counts and game["ended_at"] and game["player"] in self.accounts:
                name = self.accounts[game["player"]][0]
                for board in (
                    (game["mode"], "all", "2099-01-01"),
                    (game["mode"], "day", game["day"]),
                ):
                    best[board][name] = max(best[board][name], game["score"])
        reader = Player(self.devices[0].client.application, self.context)
        for mode, period, day in {
            *best,
            ("classic", "all", "2099-01-01"),
            ("daily", "all", "2099-01-01"),
        }:
            board = reader.get("/leaderboards", mode=mode, period=period, date=day).json
            scores = best[mode, period, day]
            assert {line["name"]: line["score"] for line in board["top"]} == scores
            assert board["players"] == len(scores)

    def teardown(self):
        self.time_passes(31)
        assert not self.gone or collections_naming(self.database, *self.gone) == set()


def test_no_order_of_events_loses_a_game_or_skews_a_board(app, context, database, clock):
    run_state_machine_as_test(
        lambda: TwoDevices(app, context, database, clock),
        settings=settings(max_examples=20, stateful_step_count=30),
    )
