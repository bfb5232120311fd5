import re
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from limits.storage import memory

from api import limits
from api.factory import create_app
from api.settings import Settings
from play.context import Context
from seed import confinement
from store.store import Store
from tests.support.players import PASSWORD, Players, refusal

EVERY_LIMIT = (*limits.LIMITS, limits.ATTEMPTS, limits.FAILURES)


@pytest.fixture
def database(real_database):
    return real_database


def site_with(context, shared=None):
    app = create_app(context, Settings(trusted_proxies=1), shared)
    return app, Players(app, context)


def only(limit, rate, monkeypatch):
    """The table with this one rate, cut down to two requests."""
    small = replace(limit, rates=(replace(rate, most=2),))
    monkeypatch.setattr(limits, "LIMITS", (small,))


def ask(app, player, endpoint, address="192.0.2.1"):
    """With made-up ids and no body: a request counts whether or not it succeeds."""
    rule = min(app.url_map.iter_rules(endpoint), key=lambda rule: len(rule.rule))
    headers = {"Authorization": f"Bearer {player.token}", "X-Forwarded-For": address}
    method = min(rule.methods - {"HEAD", "OPTIONS"})
    path = re.sub("<.*?>", "1", rule.rule)
    return player.client.open(path, method=method, headers=headers, buffered=True)


@pytest.mark.parametrize("limit", limits.LIMITS, ids=lambda limit: limit.what)
def test_each_rate_refuses_whoever_passes_it_and_no_one_else(limit, database, clock, monkeypatch):
    context = Context(Store(database), clock.now)
    for rate in limit.rates:
        only(limit, rate, monkeypatch)
        app, players = site_with(context)
        ann, bob = players.guest(), players.guest()
        allowed = [ask(app, ann, limit.endpoints[0]).status_code for _ in range(2)]
        assert not {401, 429, 500} & set(allowed)
        for endpoint in limit.endpoints:
            refused = ask(app, ann, endpoint)
            assert refusal(refused) == (429, "rate_limited")
        seconds, unit = {"minute": (60, "seconds"), "day": (86_400, "hours")}[rate.period]
        assert seconds - 30 < int(refused.headers["Retry-After"]) <= seconds
        said = rf"The limit is 2 {limit.what} a {rate.period}.*\. Try again in \d+ {unit}\."
        assert re.fullmatch(said, refused.json["error"])
        classmate, elsewhere = ask(app, bob, endpoint), ask(app, ann, endpoint, "192.0.2.2")
        assert (classmate.status_code == 429) == (rate.by == "address")
        assert (elsewhere.status_code == 429) == (rate.by == "player")


@pytest.mark.parametrize("rate", limits.ATTEMPTS.rates, ids=lambda rate: rate.period)
def test_sign_ups_and_log_ins_are_counted_together(rate, context, monkeypatch):
    monkeypatch.setattr(
        limits, "ATTEMPTS", replace(limits.ATTEMPTS, rates=(replace(rate, most=2),))
    )
    stranger = site_with(context)[1].stranger()
    replies = [
        stranger.post(path, name=name, password=PASSWORD).status_code
        for path, name in (("/users", "ann"), ("/sessions", "ann"), ("/users", "bob"))
    ]
    assert replies == [201, 200, 429]


def test_workers_share_the_counts_and_a_game_in_play_goes_on(context, database):
    guest = site_with(context, database)[1].guest()
    twin = site_with(context, database)[1].stranger()
    twin.token, game = guest.token, guest.start()
    for _ in range(119):
        assert guest.post("/games", mode="none").status_code == 400
    assert twin.post("/games").json["error"].startswith("The limit is 120 new games a minute.")
    assert twin.skip(game).status_code == 200


def test_whoever_waits_as_long_as_they_were_told_is_served(context, monkeypatch):
    guest = site_with(context)[1].guest()
    *allowed, refused = (guest.send("GET", "/me/export.csv", buffered=True) for _ in range(11))
    assert {reply.status_code for reply in allowed} == {200}
    later = time.time() + int(refused.headers["Retry-After"])
    monkeypatch.setattr(memory.time, "time", lambda: later)
    assert guest.send("GET", "/me/export.csv", buffered=True).status_code == 200


def test_thirty_teachers_at_one_school_read_lists_at_once(context, monkeypatch):
    # Their lists are the same, so one process can do the reading for all.
    monkeypatch.setattr(confinement, "run_confined", cache(confinement.run_confined))
    players = site_with(context)[1]
    teachers = [players.guest() for _ in range(30)]

    def read_five(teacher):
        return {teacher.post("/packs/preview", text="hen: Layer").status_code for _ in range(5)}

    with ThreadPoolExecutor(len(teachers)) as pool:
        assert list(pool.map(read_five, teachers)) == [{200}] * 30


def test_every_post_has_a_limit_or_a_reason_for_none(app):
    posts = {rule.endpoint for rule in app.url_map.iter_rules() if "POST" in rule.methods}
    assert {endpoint for endpoint in posts if not limits.is_limited(endpoint)} == set(limits.EXEMPT)


def test_the_docs_repeat_the_table():
    page = (Path(__file__).parents[2] / "docs/api.md").read_text()
    table = page.partition("### Rate limits")[2].partition("\n## ")[0]
    rows = [line.split("|")[1:-1] for line in table.splitlines() if line.startswith("|")][2:]

    def figures(limit):
        most = {(r.by == "address", r.period): f"{r.most:,}" for r in limit.rates}
        return [most.get((wide, per), "") for wide in (False, True) for per in ("minute", "day")]

    documented = {what.strip().lower(): [cell.strip() for cell in rest] for what, *rest in rows}
    assert documented == {limit.what.lower(): figures(limit) for limit in EVERY_LIMIT}
