from unittest.mock import Mock

import pytest
from pymongo.errors import AutoReconnect

from store.meta import Meta
from tests.support.players import refusal


def test_a_bot_is_registered_listed_changed_and_removed(author, fake):
    made = author.post("/bots", bot={"name": "Waddle", "webhook_url": fake.url})
    bot, path = made.json, f"/bots/{made.json['id']}"
    assert (made.status_code, bot["concurrent_number"], bot["games"]) == (201, 1, ["penguins"])
    for method, change in (("PUT", {"concurrent_number": 3}), ("PATCH", {"name": "Toddle"})):
        reply = author.send(method, path, json=change)
        assert (reply.status_code, reply.data) == (200, b"")
        bot |= change
    assert author.get("/bots").json == {"bots": [bot]}
    assert author.send("DELETE", path).status_code == 204
    assert author.get(path).json["error"] == "Bot not found"


def test_only_its_owner_sees_or_changes_a_bot(players, register):
    path, other = f"/bots/{register()['id']}", players.account("other")
    statuses = [
        other.send(method, path, json={}).status_code
        for method in ("GET", "PATCH", "PUT", "DELETE")
    ]
    assert statuses == [404, 404, 403, 403]
    assert (other.get("/bots").json, other.get(f"{path}/activity").status_code) == (
        {"bots": []},
        404,
    )


def test_the_misspelled_header_is_accepted(players, author):
    stranger = players.stranger()
    assert (
        stranger.send(
            "GET", "/bots", headers={"Authentication": f"Bearer {author.token}"}
        ).status_code
        == 200
    )
    assert stranger.get("/bots").json["error"] == "Failed to authenticate"


@pytest.mark.parametrize(
    "fault",
    [
        *(
            {"webhook_url": url}
            for url in (
                "ftp://bot.test",
                "http://",
                "http://a b",
                "http://u:p@bot.test",
                "http://[",
                "http://bot.test:0",
            )
        ),
        *(
            {"name": ""},
            {"name": None},
            {"concurrent_number": 0},
            {"games": ["chess"]},
            {"games": []},
        ),
    ],
    ids=str,
)
def test_a_bad_field_is_a_bad_request(author, fake, fault):
    assert (
        refusal(author.post("/bots", **{"name": "Waddle", "webhook_url": fake.url} | fault))[0]
        == 400
    )


def test_a_game_named_twice_is_played_once(register):
    assert register(games=["race", "boggle", "race"])["games"] == ["race", "boggle"]


def test_a_bot_that_was_stored_is_not_answered_with_a_503(author, fake, monkeypatch):
    """Its author would send it again, and have two."""
    monkeypatch.setattr(Meta, "await_earlier_writes", Mock(side_effect=AutoReconnect))
    assert author.post("/bots", name="Waddle", webhook_url=fake.url).status_code == 201
