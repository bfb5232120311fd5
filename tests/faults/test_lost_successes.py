"""The closing wait for the journal must not fail a change that is safe and cannot be repeated."""

from pymongo.errors import AutoReconnect

from store.meta import Meta
from tests.support.hosting import make_host
from tests.support.players import PASSWORD, refusal
from tests.support.rooms import Table


def test_a_database_that_goes_away_after_the_write_fails_only_what_may_be_sent_again(
    players, monkeypatch
):
    host, ann, bob = make_host(players), players.account("Ann"), players.account("Bob")
    table = Table(ann, "race")

    def go_away(_):
        raise AutoReconnect

    monkeypatch.setattr(Meta, "await_earlier_writes", go_away)
    replies = {
        "league": ann.post("/leagues", name="Smiths"),
        "seat": table.post(ann, "bots", strength="easy"),
        "password": host.post(f"/host/players/{bob.user['id']}/password"),
        "log-out": host.send("DELETE", "/sessions"),
    }
    assert refusal(table.post(ann, "start")) == (503, "database_unavailable")
    replies["deletion"] = ann.send("DELETE", "/me", json={"password": PASSWORD})
    assert [name for name, reply in replies.items() if reply.status_code >= 300] == []
    players.stranger().log_in("Bob", replies["password"].json["password"])
