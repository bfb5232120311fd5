import re

from tests.support.players import refusal

API = "/api/v1"


def host_requests(app):
    """Every route that is under /host, or that a module of the host's serves."""
    for rule in app.url_map.iter_rules():
        module = getattr(app.view_functions[rule.endpoint], "__module__", "")
        if rule.rule.startswith(f"{API}/host") or module.startswith("api.routes.host"):
            for method in rule.methods - {"OPTIONS", "HEAD"}:
                yield method, re.sub("<.*?>", "1", rule.rule).removeprefix(API)


def test_every_route_of_the_hosts_refuses_anyone_else(app, players, host, bob, context):
    requests, guest = list(host_requests(app)), players.guest()
    assert len(requests) > 15
    for method, path in requests:
        assert refusal(players.stranger().send(method, path)) == (401, "unauthenticated"), path
        for player in (guest, bob):
            assert refusal(player.send(method, path)) == (403, "not_host"), path
        assert host.send(method, path, json={}).status_code in (200, 400, 404), path
    context.store.users.set_host(host.user["id"], False)
    assert {refusal(host.send(*request)) for request in requests} == {(403, "not_host")}


def test_no_one_makes_themselves_a_host(players, bob, host):
    bob.send("PATCH", "/me", json={"name": "Bob", "host": True, "is_host": True})
    assert [who.get("/me").json["user"]["host"] for who in (bob, host)] == [False, True]


def test_a_host_cannot_lock_a_host_out(host):
    path = f"/host/players/{host.user['id']}"
    for method, what in (("PUT", "ban"), ("POST", "password"), ("DELETE", "name")):
        assert refusal(host.send(method, f"{path}/{what}", json={})) == (409, "is_host")
