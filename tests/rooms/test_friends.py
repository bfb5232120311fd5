"""Nothing happens to someone in a room without their being able to learn of it."""

import pytest

from tests.support.players import PASSWORD, refusal
from tests.support.rooms import Table
from tests.support.streams import changes


@pytest.fixture
def bob(players):
    return players.account("Bob")


@pytest.fixture
def table(players, bob):
    return Table(players.guest(), "wordsearch", bob)


def last_game(table, player):
    return player.get(f"{table.path}/last-game")


def lift_bar(table, player, seat):
    return player.send("DELETE", f"{table.path}/bars/{seat}")


@pytest.mark.parametrize(
    ("query", "away_for", "removal"),
    [
        ("", 0, "barred"),
        ("", 30, "away"),
        ("?bar=false", 0, "removed"),
        ("?bar=true", 30, "barred"),
    ],
)
def test_someone_who_is_removed_learns_how(table, bob, players, clock, query, away_for, removal):
    seat = table.view(bob)["you"]
    clock.advance(away_for)
    assert table.unseat(table.owner, f"{seat}{query}").status_code == 204
    assert (table.view(bob)["removal"], table.view(players.guest())["removal"]) == (removal, None)
    back = table.post(bob, "seats")
    if removal == "barred":
        assert refusal(back) == (409, "removed")
    else:
        table.unseat(bob, back.json["you"])
        assert table.view(bob)["removal"] is None


def test_the_owner_alone_bars_sees_who_is_barred_and_lifts_a_bar(table, bob, players, clock):
    cy, seat = players.guest(), table.view(bob)["you"]
    table.post(cy, "seats")
    clock.advance(30)
    assert refusal(table.unseat(cy, f"{seat}?bar=true")) == (403, "not_owner")
    table.unseat(table.owner, f"{seat}?bar=true")
    assert table.view()["barred"] == [{"seat": seat, "name": "Bob"}]
    assert table.view(cy)["barred"] == []
    assert refusal(lift_bar(table, cy, seat)) == (403, "not_owner")
    with changes(bob, table) as events:
        assert next(events)["removal"] == "barred"
        assert [lift_bar(table, table.owner, seat).status_code for _ in range(2)] == [204, 204]
        assert next(events)["changes"] == {"removal": "away"}
    assert table.post(bob, "seats").status_code == 200


@pytest.mark.parametrize("game", ["race", "wordsearch", "boggle", "penguins"])
def test_the_last_game_reads_the_same_from_the_lobby_until_the_next(players, bob, clock, game):
    table = Table(players.guest(), game, bob)
    assert refusal(last_game(table, bob)) == (404, "no_last_game")
    ended = table.start().run_until_over(clock)
    lobby = table.post(table.owner, "rematch").json
    assert (lobby["state"], lobby["last_game"]["round"]) == (None, ended["round"])
    kept = last_game(table, table.owner).json
    for field in ("status", "round", "you", "standings", "state"):
        assert kept[field] == ended[field]
    assert last_game(table, players.stranger()).json["state"] is None
    assert table.start().view()["last_game"] is None
    assert refusal(last_game(table, bob)) == (404, "no_last_game")


def test_a_board_can_be_sent_from_its_results_after_a_rematch(players, bob, clock):
    table = Table(players.guest(), "boggle", bob)
    table.start().run_until_over(clock)
    table.post(table.owner, "rematch")
    sent = bob.get(f"/room-challenges/{table.post(bob, 'challenge').json['id']}").json
    assert (sent["game"], sent["name"]) == ("boggle", "Bob")


@pytest.mark.on_mongomock
def test_the_last_game_and_the_bars_follow_a_name_and_forget_it(table, bob, clock, database):
    seat = table.view(bob)["you"]
    table.start().run_until_over(clock)
    table.post(table.owner, "rematch")
    table.unseat(table.owner, f"{seat}?bar=true")
    bob.send("PATCH", "/me", json={"name": "Robert"})
    room = table.view()
    assert (room["last_game"]["winners"], room["barred"][0]["name"]) == (
        ["Owner", "Robert"],
        "Robert",
    )
    bob.send("DELETE", "/me", json={"password": PASSWORD})
    stored = str(database.rooms.find_one())
    assert "Robert" not in stored
    assert bob.user["id"] not in stored
    assert table.view()["barred"] == []


def test_a_finished_room_tells_a_visitor_that_it_is_over(table, players, clock):
    table.start()
    assert "has already started" in table.post(players.guest(), "seats").json["error"]
    table.run_until_over(clock)
    assert "is over" in table.post(players.guest(), "seats").json["error"]


def test_penguins_says_which_moves_the_clock_made(players, bob, clock):
    table = Table(players.guest(), "penguins", bob).start()
    first, second = sorted((table.owner, bob), key=lambda p: not table.view(p)["state"]["places"])
    clock.advance(61)
    seen = table.view(first)
    assert (seen["state"]["timed_out"], seen["state"]["missed_turns"]) == (seen["you"], 1)
    x, y = table.view(second)["state"]["places"][0]
    assert table.move(second, x=x, y=y).json["state"]["missed_turns"] == 0
    state = table.view(first)["state"]
    assert (state["timed_out"], state["missed_turns"]) == (None, 1)
    (x, y), (to_x, to_y) = state["splits"][0]["origin"], state["splits"][0]["target"]
    split = {"origin_x": x, "origin_y": y, "target_x": to_x, "target_y": to_y, "target_amount": 1}
    assert table.move(first, **split).json["state"]["missed_turns"] == 0


def test_a_list_of_rooms_says_who_whose_turn_and_when(table, bob, clock):
    def listed(player, *fields):
        (room,) = player.get("/rooms").json["rooms"]
        return [room[field] for field in fields]

    table.start()
    clock.advance(20)
    assert listed(bob, "others", "other_count", "idle_ms") == [["Owner"], 1, 20_000]
    assert listed(bob, "your_turn", "to_move", "rank") == [False, "Owner", None]
    assert listed(table.owner, "your_turn") == [True]
    table.run_until_over(clock)
    assert listed(bob, "your_turn", "to_move", "rank") == [False, None, 1]


def test_a_move_that_names_its_round_cannot_land_in_a_rematch(players, clock):
    ann = players.guest()
    table = Table(ann, "race", players.guest()).start()
    first = table.run_until_over(clock)["round"]
    second = table.post(ann, "rematch").json["round"]
    table.start()
    move = {"turn": 0, "pass": True}
    assert refusal(table.post(ann, f"moves?round={first}", **move)) == (409, "not_playing")
    assert table.view()["state"]["turn"] == 0
    assert table.post(ann, f"moves?round={second}", **move).json["state"]["turn"] == 1
