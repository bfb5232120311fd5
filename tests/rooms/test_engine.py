import gc
from datetime import UTC, datetime, timedelta

import pytest

from games.rooms.model import Room
from tests.support.players import PASSWORD, refusal
from tests.support.rooms import Table
from tests.support.streams import events_in

GAMES = ["race", "wordsearch", "boggle", "penguins"]


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_friends_join_by_code_and_only_the_owner_starts(players):
    table, ann, guest = Table(players.guest(), "penguins"), players.account("Ann"), players.guest()
    assert refusal(table.post(table.owner, "start")) == (409, "too_few_players")
    for _ in range(2):
        ann.post(f"/rooms/{table.code.lower()}/seats")
    assert names(table.post(guest, "seats", name="Ann").json) == ["Owner", "Ann", "Ann2"]
    assert refusal(table.post(ann, "start")) == (403, "not_owner")
    table.post(players.guest(), "seats")
    assert refusal(table.post(players.guest(), "seats")) == (422, "room_full")
    assert refusal(table.start().post(players.guest(), "seats")) == (409, "already_started")
    assert refusal(table.move(players.guest(), x=0, y=0)) == (401, "not_in_room")


def test_bad_options_and_moves_are_named(guest):
    assert "size" in guest.post("/rooms", game="boggle", options={"size": 9}).json["error"]
    assert refusal(guest.post("/rooms", game="chess")) == (400, "invalid_request")
    assert refusal(Table(guest, "boggle").start().move(guest, words={"$ne": None})) == (
        400,
        "invalid_move",
    )


def test_a_countdown_starts_the_game_when_it_ends(guest, clock):
    table = Table(guest, "boggle")
    assert table.post(guest, "start", countdown=3).json["starts_in_ms"] == 3000
    clock.advance(3)
    table.run_chores()
    assert table.stored.status == "playing"


def test_the_owner_removes_a_seat_and_ownership_passes_on(players):
    bob, cy = players.guest(), players.guest()
    table = Table(players.guest(), "race", bob, cy)
    first, second, third = (seat["id"] for seat in table.view()["seats"])
    assert refusal(table.unseat(bob, third)) == (403, "not_owner")
    assert table.unseat(table.owner, third).status_code == 204
    assert refusal(table.post(cy, "seats")) == (409, "removed")
    table.unseat(table.owner, first)
    assert table.view(bob)["owner"] == second
    table.unseat(bob, second)
    assert refusal(bob.get(table.path)) == (404, "room_not_found")


@pytest.mark.parametrize("game", GAMES)
def test_house_bots_play_every_game_to_its_end_and_a_rematch_follows(players, clock, game):
    leaver = players.guest()
    table = Table(players.guest(), game, leaver)
    bots = [
        table.post(table.owner, "ai_players", strength=s).json["ai_player_id"]
        for s in ("easy", "hard")
    ]
    left = table.start().view(leaver)["you"]
    table.unseat(leaver, left)
    assert refusal(table.post(table.owner, "rematch")) == (409, "game_not_over")
    standings = table.run_until_over(clock)["standings"]
    assert standings[-1]["seat"] == left
    assert {s["seat"]: s["score"] for s in standings}[bots[1]] > 0
    assert table.owner.get("/leaderboards", period="all").json["players"] == 0
    again = table.post(table.owner, "rematch").json
    assert (again["status"], again["state"], len(again["seats"])) == ("lobby", None, 3)
    assert table.start().view()["status"] == "playing"


@pytest.mark.parametrize("game", GAMES)
def test_no_view_holds_a_credential_and_outsiders_see_no_game(players, game):
    other = players.guest()
    table = Table(players.guest(), game, other).start()
    assert other.user["id"] not in str(table.view())
    outside = table.view(players.stranger())
    assert (outside["state"], outside["you"], outside["game_id"]) == (None, None, None)


def test_an_idle_room_expires(guest, clock):
    table = Table(guest, "boggle")
    clock.advance(hours=23)
    assert [room["id"] for room in guest.get("/rooms").json["rooms"]] == [table.code]
    clock.advance(hours=1)
    assert guest.get(table.path).status_code == 404
    table.run_chores()
    assert table.stored is None


def test_a_deleted_account_leaves_its_rooms(players):
    ann = players.account("Ann")
    table = Table(players.guest(), "race", ann)
    ann.send("DELETE", "/me", json={"password": PASSWORD})
    assert names(table.view()) == ["Owner"]


def test_a_stream_sends_the_room_and_then_each_change(players):
    table = Table(players.guest(), "race")
    with table.owner.get(f"{table.path}/events") as reply:
        events = events_in(reply.response)
        assert names(next(events)) == ["Owner"]
        table.post(players.guest(), "seats", name="Bob")
        assert names(next(events)) == ["Owner", "Bob"]


def test_a_waiting_stream_keeps_neither_its_last_event_nor_the_room_as_it_was_opened(players):
    table = Table(players.guest(), "race")
    with table.owner.get(f"{table.path}/events") as reply:
        pieces = iter(reply.response)
        opened_at = next(events_in(pieces))["version"]
        for name in ("Bob", "Cy"):
            assert next(pieces) == b"", "a web server keeps the last piece while the stream waits"
            table.post(players.guest(), "seats", name=name)
            assert name.encode() in next(pieces)
        gc.collect()
        kept = [room for room in gc.get_objects() if type(room) is Room and room.code == table.code]
        assert kept and opened_at not in [room.version for room in kept]


def test_a_stream_sees_a_change_made_by_a_machine_whose_clock_is_slow(players, database):
    table = Table(players.account("Owner"), "boggle")
    with table.owner.get(f"{table.path}/events") as reply:
        events = events_in(reply.response)
        version = next(events)["version"]
        an_hour_ago = datetime.now(UTC) - timedelta(hours=1)
        database.rooms.update_one(
            {"_id": table.code}, {"$inc": {"version": 1}, "$set": {"saved_at": an_hour_ago}}
        )
        assert next(events)["version"] == version + 1
