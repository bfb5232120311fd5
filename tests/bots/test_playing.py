import time
from dataclasses import replace

import pytest
from standardwebhooks import Webhook

from play.bots.webhooks import Reply, Webhooks, new_secret
from play.rooms.chores import attend_due
from store.rooms import Rooms
from tests.support.players import refusal
from tests.support.rooms import Table
from tests.support.together import together


def add_ai(table):
    return table.post(table.owner, "ai_players").json.get("ai_player_id")


def faults(author, bot):
    return [
        call["fault"]
        for call in author.get(f"/bots/{bot['id']}/activity").json["calls"]
        if call["fault"]
    ]


def health(author, bot):
    return author.post(f"/bots/{bot['id']}/check").json["healthy"]


def test_a_bot_plays_two_seats_of_a_game_by_the_protocol(guest, author, fake, register, clock):
    bot, table = register(concurrent_number=2), Table(guest, "penguins")
    seats = [add_ai(table), add_ai(table)]
    assert table.post(guest, "bots").json == {
        "message": "No AI player available",
        "room_id": table.code,
    }
    table.start().run_until_over(clock)
    assert fake.names[:4] + fake.names[-2:] == ["pick"] * 2 + ["to_place"] * 2 + ["game_over"] * 2
    assert set(fake.names[4:-2]) == {"to_split"}
    pick, place = fake.events[0], fake.events[2]
    ids = {"bot_id": bot["id"], "game_id": place["game_id"], "player_id": seats[0]}
    assert pick == {"event_name": "pick", **ids, "game_config": {}, "game_data": {}}
    assert [player["role"] for player in place["game_config"]["players"]] == ["guest", "ai", "ai"]
    assert set(place["game_data"]) == {"step", "current_player_index", "phase", "pastures"}
    assert (
        place["game_config"]["players"][place["game_data"]["current_player_index"]]["id"]
        == place["player_id"]
    )
    assert [Webhook(bot["secret"]).verify(*request) for request in fake.requests] == fake.events
    activity = author.get(f"/bots/{bot['id']}/activity").json
    assert (activity["healthy"], activity["played"], activity["seats"], faults(author, bot)) == (
        True,
        2,
        0,
        [],
    )


@pytest.mark.parametrize(
    ("game", "reply"),
    [("race", {"pass": True}), ("wordsearch", {"pass": True}), ("boggle", {"words": ["tea"]})],
)
def test_in_the_word_games_a_bot_gets_a_persons_view(
    guest, author, fake, register, clock, game, reply
):
    bot, table = register(games=[game]), Table(guest, game)
    fake.respond = lambda handler, event: reply
    assert add_ai(table) and not add_ai(Table(guest, "penguins"))
    view = table.start().view()["state"]
    table.run_until_over(clock)
    assert (fake.names[1], set(fake.events[1]["game_data"]), faults(author, bot)) == (
        "to_play",
        set(view),
        [],
    )
    assert game != "boggle" or fake.names == ["pick", "to_play", "game_over"]


def test_adding_ai_is_for_the_owner_of_a_room_with_space(players):
    member = players.guest()
    table = Table(players.guest(), "penguins", member, players.guest(), players.guest())
    assert member.post("/rooms/NOSUCH/ai_players").json["error"] == "Room not found"
    assert refusal(table.post(players.guest(), "ai_players")) == (401, "not_in_room")
    assert refusal(table.post(member, "ai_players")) == (403, "not_owner")
    assert refusal(table.post(table.owner, "ai_players")) == (422, "room_full")


def test_an_unhealthy_bot_is_not_picked(guest, fake, register):
    register()
    fake.health = 500
    assert (add_ai(Table(guest, "penguins")), fake.names) == (None, [])


@pytest.mark.parametrize("how", ["kick", "expiry"])
def test_a_place_comes_back_and_the_bot_hears_of_it_first(guest, fake, register, clock, how):
    register()
    first = Table(guest, "penguins")
    seat = add_ai(first)
    assert add_ai(Table(guest, "penguins")) is None
    if how == "kick":
        first.unseat(guest, seat)
    else:
        clock.advance(hours=1)
    assert add_ai(Table(guest, "penguins")) not in (None, seat)
    assert fake.names == ["pick", "kick", "pick"]


def test_a_place_comes_back_after_a_crash_in_mid_pick(guest, register, context, clock, monkeypatch):
    register()
    table, reserve = Table(guest, "penguins"), context.store.bots.reserve
    with monkeypatch.context() as crash:
        crash.setattr(context.store.bots, "reserve", lambda *args: reserve(*args) / 0)
        assert table.post(guest, "ai_players").status_code == 500
    assert add_ai(table) is None
    clock.advance(30)
    assert add_ai(table)


@pytest.mark.parametrize("database", ["mongod"], indirect=True)
def test_simultaneous_picks_never_exceed_the_limit(guest, fake, register):
    register(concurrent_number=3)
    tables = [Table(guest, "penguins") for _ in range(12)]
    assert sum(map(bool, together(12, lambda n: add_ai(tables[n])))) == len(fake.events) == 3


BAD_REPLIES = {
    "outer edge": lambda handler, event: {"x": 99, "y": "99"},
    '"x": Field required': lambda handler, event: {},
    "JSON object": lambda handler, event: [1, 2],
    "not JSON": lambda handler, event: handler.send(200, b"\xff<html>"),
    "status was 500": lambda handler, event: handler.send(500, b"oops"),
    "not followed": lambda handler, event: handler.send(307, b"", Location="/hook"),
    "over 64 kB": lambda handler, event: {"x": "0" * 70_000},
    "hung up": lambda handler, event: None,
}


@pytest.mark.parametrize("database", ["mongod"], indirect=True)
@pytest.mark.parametrize("cause", BAD_REPLIES)
def test_after_three_bad_replies_a_house_bot_takes_the_seat(
    guest, author, fake, register, clock, cause
):
    bot, table = register(), Table(guest, "penguins")
    fake.respond = BAD_REPLIES[cause]
    add_ai(table)
    over = table.start().run_until_over(clock)
    assert fake.names == ["pick", "to_place", "to_split", "to_split", "kick"]
    assert (over["status"], over["seats"][1]["kind"]) == ("over", "house")
    assert cause in faults(author, bot)[-1]
    assert health(author, bot) is False


def test_a_bot_that_may_have_taken_a_seat_unheard_is_told_it_has_none(
    guest, fake, register, monkeypatch
):
    register()
    table, send = Table(guest, "penguins"), Webhooks.send
    with monkeypatch.context() as lost:
        lost.setattr(Webhooks, "send", lambda *args: send(*args) and Reply(fault="Too late."))
        assert add_ai(table) is None
    assert add_ai(table)
    assert fake.names == ["pick", "kick", "pick"]
    assert fake.events[0]["player_id"] == fake.events[1]["player_id"]


def test_the_time_limit_is_for_the_whole_call(fake):
    def drip(handler, event):
        while True:
            handler.wfile.write(b"H")
            time.sleep(0.02)

    fake.respond = drip
    webhooks = replace(Webhooks(allow_private=True), time_limit=0.2)
    assert "within 0.2 s" in webhooks.send(fake.url, new_secret(), {"event_name": "to_place"}).fault


def test_a_turn_whose_worker_died_is_taken_up_by_another(guest, fake, register, context, clock):
    register(games=["boggle"])
    fake.respond = lambda handler, event: {"words": []}
    table, jobs = Table(guest, "boggle"), []
    add_ai(table)
    table.start()
    clock.advance(1)
    attend_due(context, jobs.append)
    jobs.pop()()
    table.run_chores()
    assert (len(jobs), fake.names) == (1, ["pick"])
    clock.advance(8)
    table.run_chores()
    assert fake.names == ["pick", "to_play"]


@pytest.mark.parametrize("game", ["race", "wordsearch", "boggle"])
def test_a_turn_that_is_sent_again_keeps_its_id_though_the_clock_has_moved(
    guest, fake, register, clock, monkeypatch, game
):
    register(games=[game])
    fake.respond = lambda handler, event: {"words": []} if game == "boggle" else {"pass": True}
    table, send = Table(guest, game), Webhooks.send
    add_ai(table)
    table.start()
    if game == "wordsearch" and table.view()["state"]["to_move"] == table.view()["you"]:
        table.move(guest, **{"pass": True})
    clock.advance(1)
    with monkeypatch.context() as crash, pytest.raises(ZeroDivisionError):
        crash.setattr(Webhooks, "send", lambda *args: send(*args) and 1 / 0)
        table.run_chores()
    clock.advance(8)
    table.run_until_over(clock)
    _, first, again, *later = (headers["webhook-id"] for _, headers in fake.requests)
    assert fake.names[1:3] == ["to_play"] * 2 and fake.events[1] != fake.events[2]
    assert first == again
    assert len({first, *later}) == 1 + len(later) >= (10 if game == "race" else 2)


def test_a_bot_thrown_out_for_time_outs_is_not_healthy_until_it_plays_a_turn(
    guest, author, fake, register, clock, monkeypatch
):
    bot, table, send = register(), Table(guest, "penguins"), Webhooks.send
    add_ai(table)
    with monkeypatch.context() as slow:

        def late_for_turns(webhooks, url, secret, event, turn=None):
            reply = send(webhooks, url, secret, event, turn)
            return reply if turn is None else Reply(fault="Too late.")

        slow.setattr(Webhooks, "send", late_for_turns)
        table.start().run_until_over(clock)
    assert (fake.names[-1], health(author, bot)) == ("kick", False)
    assert author.get(f"/bots/{bot['id']}/activity").json["turn_failed_at"]
    table = Table(guest, "penguins")
    add_ai(table)
    assert health(author, bot) is False
    table.start().run_until_over(clock)
    assert health(author, bot) is True


@pytest.mark.on_mongomock
def test_seating_a_bot_reads_none_of_the_rooms_that_it_sits_in(guest, register, monkeypatch):
    register(concurrent_number=4)
    looked_up, look_up = [], Rooms.seats_in_service
    monkeypatch.setattr(Rooms, "seats_in_service", lambda *a: looked_up.append(a) or look_up(*a))
    tables = [Table(guest, "penguins") for _ in range(4)]
    seats = [add_ai(table) for table in tables]
    for table, seat in zip(tables, seats, strict=True):
        table.unseat(guest, seat)
        table.run_chores()
        assert add_ai(table)
    assert (all(seats), looked_up) == (True, [])
    assert add_ai(tables[0]) is None
