"""Logging in keeps what the guest did."""

import pytest

from tests.support.players import PASSWORD, refusal
from tests.support.rooms import Table


@pytest.fixture
def ann(players):
    return players.account("Ann")


@pytest.mark.parametrize("path", ["/sessions", "/users"])
def test_a_guests_daily_brings_its_best_streak_and_rank_and_is_not_played_twice(ann, guest, path):
    game = guest.finish("rr", mode="daily")
    link = guest.link(game)
    reply = guest.log_in("Ann", path=path, keep_guest=True)
    assert (reply["kept_guest"], reply["user"]["bests"]) == (True, {"daily": game["score"]})
    assert ann.look(game)["score"] == ann.get("/leaderboards", mode="daily").json["you"]["score"]
    assert ann.get("/dailies").json["streak"]["current"] == 1
    assert ann.get(f"/challenges/{link}").json["name"] == "Ann"
    assert ann.start(mode="daily").items() >= {"replay": True, "rankable": False}.items()


def test_a_game_in_play_goes_on_and_the_guests_token_does_not(ann, guest, players):
    game, before = guest.play(guest.start(), "r"), players.stranger()
    before.token = guest.token
    guest.log_in("Ann", keep_guest=True)
    assert guest.play(game, "r")["turn"] == 2
    assert refusal(before.get("/me")) == (401, "unauthenticated")


@pytest.mark.parametrize(
    ("path", "name", "choice"),
    [
        ("/sessions", "Ann", {}),
        ("/sessions", "Ann", {"keep_guest": False}),
        ("/users", "Bea", {"keep_guest": False}),
    ],
)
def test_a_guest_can_be_left_as_they_are(ann, guest, path, name, choice):
    game = guest.finish("r")
    reply = guest.post(path, name=name, password=PASSWORD, **choice).json
    assert (reply["kept_guest"], reply["user"]["bests"]) == (False, {})
    assert guest.look(game)["score"] == game["score"]


def test_a_wrong_password_or_another_accounts_token_moves_nothing(ann, guest, players):
    game, bob = guest.finish("r"), players.account("Bob")
    bob.finish("r")
    assert guest.post("/sessions", name="Ann", password="wrong", keep_guest=True).status_code == 401
    assert not bob.log_in("Ann", keep_guest=True)["kept_guest"]
    assert (ann.get("/me/games").json["games"], guest.look(game)["id"]) == ([], game["id"])


@pytest.mark.parametrize("path", ["/sessions", "/users"])
def test_a_log_in_whose_reply_was_lost_can_be_sent_again(ann, guest, path):
    guest.finish("r")
    guest.post(path, name="Ann", password=PASSWORD, keep_guest=True)
    assert guest.log_in("Ann", path=path, keep_guest=True)["kept_guest"]
    assert len(guest.get("/me/games").json["games"]) == 1


@pytest.mark.parametrize("guest_is_first", [True, False])
def test_of_two_attempts_at_a_daily_the_earlier_counts(ann, guest, clock, guest_is_first):
    first, second = (guest, ann) if guest_is_first else (ann, guest)
    earlier = first.finish("r", mode="daily")
    clock.advance(60)
    later = second.finish("rrrr", mode="daily")
    guest.log_in("Ann", keep_guest=True)
    board = ann.get("/leaderboards", mode="daily").json
    assert (board["players"], board["you"]["score"]) == (1, earlier["score"])
    assert ann.get("/me").json["user"]["bests"] == {"daily": earlier["score"]}
    assert [game["id"] for game in ann.get("/dailies").json["played"]] == [earlier["id"]]
    assert ann.look(later)["replay"]


def test_of_two_attempts_at_a_challenge_its_sender_sees_the_earlier(ann, guest, players, clock):
    sender = players.guest()
    link = sender.link(sent := sender.finish("r"))
    earlier = guest.finish("r", mode="challenge", challenge=link)
    clock.advance(60)
    ann.finish("rrr", mode="challenge", challenge=link)
    guest.log_in("Ann", keep_guest=True)
    assert [(r["name"], r["score"]) for r in sender.look(sent)["rivals"]] == [
        ("Ann", earlier["score"])
    ]
    assert ann.start(mode="challenge", challenge=link)["id"] == earlier["id"]


def test_a_seat_in_a_running_room_is_kept_under_the_accounts_name(ann, guest, players):
    table = Table(guest, "race", players.guest()).start()
    seat = table.view()["you"]
    guest.log_in("Ann", keep_guest=True)
    room = table.move(ann, turn=0, **{"pass": True}).json
    assert (room["you"], room["owner"]) == (seat, seat)
    assert room["seats"][0].items() >= {"name": "Ann", "kind": "account"}.items()


@pytest.mark.parametrize("has_started", [False, True])
def test_someone_who_sat_down_twice_keeps_the_seat_in_their_hand(ann, guest, players, has_started):
    table = Table(ann, "race", players.guest(), guest)
    if has_started:
        table.start()
    seat = table.view(guest)["you"]
    guest.log_in("Ann", keep_guest=True)
    room = table.view(ann)
    assert (room["you"], room["owner"]) == (seat, seat)
    assert [s["name"] for s in room["seats"] if not s["left"]] == ["Guest", "Ann"]
