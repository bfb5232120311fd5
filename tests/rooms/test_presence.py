import pytest

from play.rooms import stream_limits
from tests.support.players import PASSWORD, refusal
from tests.support.processes import wait_for
from tests.support.rooms import Table
from tests.support.streams import changes


@pytest.fixture
def database(real_database):
    return real_database


def away(table):
    table.run_chores()
    return [seat.name for seat in table.stored.seats if seat.away]


@pytest.fixture
def bob(players):
    return players.guest()


@pytest.fixture
def table(players, bob):
    table = Table(players.guest(), "wordsearch", turn_seconds=None)
    table.post(bob, "seats", name="Bob")
    return table


def test_reporting_in_keeps_a_seat_from_being_away_and_does_not_write_the_room(table, bob, clock):
    version = table.stored.version
    clock.advance(29)
    assert table.post(bob, "presence").json == {"version": version}
    assert (away(table), table.stored.version) == ([], version)
    assert not table.view(bob)["can_manage"]
    clock.advance(1)
    assert away(table) == ["Owner"]
    seen = table.view(bob)
    assert ([seat["away"] for seat in seen["seats"]], seen["can_manage"]) == ([True, False], True)
    table.view()
    assert (away(table), refusal(table.post(bob, "start"))) == ([], (403, "not_owner"))


def test_a_move_is_a_sign_of_life_even_when_it_is_refused(players, bob, clock):
    table = Table(players.guest(), "race", bob).start()
    clock.advance(20)
    table.post(table.owner, "moves?view=changes", turn=0, **{"pass": True})
    clock.advance(1)
    assert table.move(bob, turn=0, guess="Q").status_code == 422
    clock.advance(28)
    assert away(table) == []
    clock.advance(1)
    assert away(table) == ["Owner"]
    table.post(table.owner, "moves?view=changes", turn=1, **{"pass": True})
    assert away(table) == []


def test_an_owner_who_vanishes_is_played_past_and_has_the_room_back(table, bob, players, clock):
    cy, owner = players.guest(), table.stored.owner
    present = table.post(cy, "seats").json["you"]
    clock.advance(30)
    table.post(cy, "presence")
    assert table.post(bob, "start").json["state"]["to_move"] == owner
    assert refusal(table.unseat(bob, present)) == (403, "not_owner")
    assert table.unseat(bob, owner).status_code == 204
    for person in (bob, cy):
        table.move(person, **{"pass": True})
    assert table.post(cy, "rematch").json["status"] == "lobby"
    back = table.post(table.owner, "seats").json
    assert (back["owner"], table.view(bob)["can_manage"]) == (back["you"], False)


def test_the_owner_bars_no_one_who_was_only_away(table, bob, clock):
    seat = table.view(bob)["you"]
    clock.advance(30)
    table.unseat(table.owner, seat)
    assert table.post(bob, "seats").status_code == 200


def test_a_room_passes_on_when_its_unseated_owner_is_deleted(players, bob, clock, database):
    ann = players.account("Ann")
    table = Table(ann, "race", bob)
    clock.advance(30)
    table.unseat(bob, table.stored.owner)
    ann.send("DELETE", "/me", json={"password": PASSWORD})
    assert table.view(bob)["owner"] == table.view(bob)["you"]
    assert ann.user["id"] not in str(database.rooms.find_one())


def test_an_open_stream_keeps_its_seat_and_the_count_begins_when_it_closes(
    table, bob, clock, context
):
    with changes(bob, table) as events:
        next(events)
        clock.advance(40)
        entries = context.store.room_presence
        wait_for(lambda: len(entries.lapsed(clock.now(), 9)[table.code]) == 1)
        assert away(table) == ["Owner"]
        assert next(events)["changes"] == {"seats.0.away": True, "can_manage": True}
        clock.advance(5)
    clock.advance(29)
    assert away(table) == ["Owner"]
    clock.advance(1)
    assert away(table) == ["Owner", "Bob"]


def test_a_client_with_no_token_cannot_take_the_streams_of_others(table, bob, players, monkeypatch):
    monkeypatch.setattr(stream_limits, "_MOST_UNSEATED_AN_ADDRESS", 1)
    stranger, path = players.stranger(), f"{table.path}/events"
    with changes(stranger, table) as first:
        next(first)
        assert refusal(stranger.get(path)) == (503, "too_many_streams")
        with stranger.send("GET", path, environ_base={"REMOTE_ADDR": "192.0.2.7"}) as elsewhere:
            assert elsewhere.status_code == 200
        with changes(bob, table) as seated:
            assert next(seated)["you"]
    with changes(stranger, table) as again:
        assert next(again)["you"] is None
