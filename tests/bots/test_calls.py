"""Single calls, and `bot check`. Names are resolved by a fake, to our own loopback server."""

import json
import re
import socket

from click.testing import CliRunner

from cli.bot import check
from play.bots.webhooks import Webhooks, new_secret

LOCAL = Webhooks(allow_private=True)


def test_an_event_that_is_sent_again_keeps_its_id(fake):
    secret = new_secret()
    for player in (1, 1, 2):
        LOCAL.send(fake.url, secret, {"event_name": "kick", "player_id": player})
    first, again, other = (headers["webhook-id"] for _, headers in fake.requests)
    assert first == again != other


def test_a_silent_address_leaves_time_for_the_next(fake, monkeypatch):
    connect, waits = socket.create_connection, []

    def silent_at_first(address, timeout):
        waits.append(timeout)
        if len(waits) == 1:
            raise TimeoutError
        return connect(address, timeout)

    monkeypatch.setattr(socket, "create_connection", silent_at_first)
    webhooks = Webhooks(allow_private=True, resolve=lambda host: ["127.0.0.1"] * 2)
    assert webhooks.ping(f"http://bot.test:{fake.port}").fault is None
    assert waits[0] <= webhooks.time_limit / 2


def test_a_failed_call_says_where_to_look(fake):
    def unknown(host):
        raise socket.gaierror

    assert "name was not found" in Webhooks(resolve=unknown).ping("http://bot.test").fault
    fake.respond = lambda handler, event: handler.wfile.write(b"hello\r\n") and None
    assert "not valid HTTP" in LOCAL.send(fake.url, new_secret(), {"event_name": "to_place"}).fault
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert (
            "Is the bot running?" in LOCAL.ping(f"http://127.0.0.1:{deaf.getsockname()[1]}").fault
        )


def test_bot_check_gives_what_is_needed_to_repeat_a_fault(fake):
    fake.respond = lambda handler, event: {"x": 99, "y": 99}
    output = CliRunner().invoke(check, [fake.url]).output
    failed = fake.events[1]
    assert json.dumps(failed) in output
    fake.events.clear()
    CliRunner().invoke(check, [fake.url, "--seed", re.search(r"--seed (\d+)", output)[1]])
    assert fake.events[1]["game_data"] == failed["game_data"]
