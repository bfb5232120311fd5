import pytest

from play.sweeper import sweep
from store.users import Ban
from tests.support.leagues import Club, climb
from tests.support.packs import make_pack, set_homework
from tests.support.players import PASSWORD, refusal
from tests.support.rooms import Table


def act(host, method, player, what, **body):
    return host.send(method, f"/host/players/{player.user['id']}/{what}", json=body)


def found(host, **query):
    return [player["name"] for player in host.get("/host/players", **query).json["players"]]


@pytest.mark.on_mongomock
def test_a_search_finds_beginnings_first_and_takes_its_text_as_text(host, players):
    for name in ("Joanna", "Anna", "Annabel", "A.*"):
        last = players.account(name)
    assert found(host, name="ANN") == ["Anna", "Annabel", "Joanna"]
    assert found(host, name=".*") == ["A.*"]
    assert found(host, name="(\0") == []
    act(host, "PUT", last, "ban")
    assert found(host, banned="true") == ["A.*"]


def test_a_reset_password_is_the_only_way_in(host, bob, players):
    password = act(host, "POST", bob, "password").json["password"]
    assert bob.get("/me").status_code == 401
    assert players.stranger().post("/sessions", name="Bob", password=PASSWORD).status_code == 401
    bob.log_in("Bob", password)


@pytest.mark.on_mongomock
@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_a_removed_name_is_held_for_thirty_days(method, host, bob, players, clock):
    assert act(host, method, bob, "name", name="Player 7").status_code == 200
    for name in ("Bob", "b.o.b", "B0B", "Bób", "Воb", "ʙᴏʙ", "Bob!"):
        assert refusal(bob.send("PATCH", "/me", json={"name": name})) == (409, "name_held")
    sign_up = {"name": "BOB", "password": PASSWORD}
    clock.advance(days=29)
    assert refusal(players.stranger().post("/users", **sign_up)) == (409, "name_held")
    clock.advance(days=1)
    assert players.stranger().post("/users", **sign_up).status_code == 201


def test_a_removed_name_is_held_in_rooms_leagues_and_bots_too(host, bob, players):
    act(host, "DELETE", bob, "name")
    guest, league = players.guest(), Club(host)
    replies = [
        guest.post("/rooms", game="race", name="Bob"),
        league.join(guest, "Bob"),
        host.send("PATCH", f"{league.path}/me", json={"nickname": "Bob"}),
        guest.post("/bots", name="Bob", webhook_url="http://127.0.0.1:1/", games=["boggle"]),
    ]
    assert [refusal(reply) for reply in replies] == [(409, "name_held")] * len(replies)
    assert guest.client.get("/create?nick=Bob").json["nick"] != "Bob"
    assert league.join(guest, "Bobby").status_code == 201


def test_an_account_keeps_its_name_when_an_impostor_loses_theirs(host, bob, players):
    impostor, league = players.guest(), Club(bob, nickname="Rob")
    impostor.send("PATCH", "/me", json={"name": "Bob"})
    act(host, "DELETE", impostor, "name")
    assert bob.send("PATCH", f"{league.path}/me", json={"nickname": "Bob"}).status_code == 200


def test_the_host_can_give_a_name_that_a_player_would_be_refused_but_not_a_taken_one(host, bob):
    assert act(host, "PUT", bob, "name", name="De Cock").json["name"] == "De Cock"
    assert act(host, "PUT", bob, "name", name="Bob").json["name"] == "Bob"
    assert refusal(act(host, "PUT", bob, "name", name="hosta")) == (409, "name_taken")


def test_a_ban_hides_a_player_and_lifting_it_brings_them_back(host, bob, players, context, clock):
    pack, link = make_pack(bob), bob.link(bob.finish("rr"))
    links = [f"/packs/{pack['id']}/cover", f"/assignments/{set_homework(bob, pack)['id']}"]
    league, room = Club(bob, nickname="Bobby", Hosta=host), Table(host, "race", bob)
    pages = [*links, "/leaderboards", f"/challenges/{link}", league.path, room.path]

    def naming_bob():
        return [path for path in pages if "Bob" in host.get(path).text]

    assert naming_bob() == pages
    for _ in range(2):
        assert act(host, "PUT", bob, "ban", reason="Spam.").json["name"] == "Bob"
    clock.advance(31)
    sweep(context)
    assert naming_bob() == []
    assert host.get("/leaderboards").json["players"] == 0
    assert {refusal(host.get(path)) for path in links} == {(404, "taken_down")}
    assert bob.post("/games").status_code == 401
    for path in ("/sessions", "/users"):
        told = players.stranger().post(path, name="bob", password=PASSWORD)
        assert (refusal(told), told.json["error"][-5:]) == ((403, "banned"), "Spam.")
        guessed = players.stranger().post(path, name="bob", password="not the password")
        assert refusal(guessed) == (401, "bad_credentials")
    assert refusal(act(host, "DELETE", bob, "name")) == (409, "is_banned")

    assert act(host, "DELETE", bob, "ban").json["ban"] is None
    assert naming_bob() == [path for path in pages if path != room.path]
    bob.log_in("Bob")


@pytest.mark.on_mongomock
def test_a_banned_founder_is_out_of_their_leagues_until_the_ban_is_lifted(host, bob, clock):
    league, alone = Club(bob, nickname="Bobby", Hosta=host), Club(bob)
    climb(bob, clock, "gold")
    climb(host, clock, "silver")

    def as_seen():
        read = league.read(host)
        table = [(line["name"], line["founder"]) for line in read["table"]]
        return table, list(league.winners(host).values()), host.get(alone.door).status_code

    clock.advance(days=7)
    before = as_seen()
    assert before == ([("Bobby", True), ("Hosta", False)], [["Bobby"]], 200)
    act(host, "PUT", bob, "ban")
    assert as_seen() == ([("Hosta", True)], [["Hosta"]], 404)
    act(host, "DELETE", bob, "ban")
    assert as_seen() == before


def test_a_ban_hands_on_a_room_and_holds_names_that_look_alike(host, bob, players):
    room = Table(bob, "race", host)
    act(host, "PUT", bob, "ban")
    assert [seat["name"] for seat in room.view(host)["seats"]] == ["Hosta"]
    assert room.post(host, "bots", strength="easy").status_code != 403
    again = players.stranger().post("/users", name="B0b", password=PASSWORD)
    assert refusal(again) == (409, "name_held")


def test_a_ban_closes_the_class_game_that_they_host(host, bob):
    room = Table(bob, "class", host).start()
    act(host, "PUT", bob, "ban")
    assert refusal(host.get(room.path)) == (404, "room_not_found")


def test_a_guests_removed_nickname_leaves_their_leagues(host, players):
    guest, league = players.guest(), Club(host)
    guest.send("PATCH", "/me", json={"name": "Nick"})
    league.join(guest)
    assert refusal(act(host, "PUT", guest, "name", name="Other")) == (409, "is_guest")
    act(host, "DELETE", guest, "name")
    assert league.names() == ["Ann", "Guest"]


def test_a_ban_that_was_cut_short_is_finished_by_the_sweeper(host, bob, context, clock):
    bob.finish("rr")
    users = context.store.users
    users.set_ban(users.named("Bob"), Ban("Bob", "", clock.now()), clock.now())
    assert bob.post("/users", name="Fresh", password=PASSWORD).json["kept_guest"] is False
    sweep(context)
    assert bob.post("/games").status_code == 401
    assert host.get("/leaderboards").json["players"] == 0
