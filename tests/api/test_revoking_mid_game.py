"""A token that is revoked stops at once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import PASSWORD, refusal

REVOCATIONS = {
    "logging out": lambda player: player.send("DELETE", "/sessions"),
    "a new password": lambda player: player.post(
        "/me/password", password=PASSWORD, new_password="another horse"
    ),
    "deleting the account": lambda player: player.send(
        "DELETE", "/me", json={"password": PASSWORD}
    ),
}


def logged_in_again(players, name):
    player = players.stranger()
    player.token = player.post("/sessions", name=name, password=PASSWORD).json["token"]
    return player


@pytest.mark.parametrize("how", REVOCATIONS)
def test_a_revoked_token_cannot_go_on_with_its_game(players, how):
    ann = players.account("Ann")
    game = ann.play(ann.start(), "r")
    assert REVOCATIONS[how](ann).status_code in (200, 204)
    assert refusal(ann.skip(game)) == (401, "unauthenticated")


def test_the_game_goes_on_from_another_log_in_until_that_ends_too(players):
    phone = players.account("Ann")
    laptop, game = logged_in_again(players, "Ann"), phone.start()
    game = laptop.play(game, "r")
    phone.send("DELETE", "/sessions")
    game = laptop.play(game, "r")
    laptop.send("DELETE", "/sessions")
    assert refusal(laptop.skip(game)) == (401, "unauthenticated")


def test_a_game_that_begins_during_a_log_out_does_not_outlive_it(guest, context, monkeypatch):
    add = context.store.games.add

    def log_out_then_add(*arguments, **options):
        with ThreadPoolExecutor() as another_request:
            assert (
                another_request.submit(guest.send, "DELETE", "/sessions").result().status_code
                == 204
            )
        return add(*arguments, **options)

    monkeypatch.setattr(context.store.games, "add", log_out_then_add)
    assert refusal(guest.skip(guest.start())) == (401, "unauthenticated")


def test_removing_a_session_is_all_that_it_takes_to_revoke_it(guest, database):
    game = guest.play(guest.start(), "r")
    database.sessions.delete_many({})
    assert refusal(guest.skip(game)) == (401, "unauthenticated")


def test_a_guess_with_no_token_is_refused_before_its_body_is_read(players, guest):
    reply = players.stranger().post(f"/games/{guest.start()['id']}/guesses", turn="first")
    assert refusal(reply) == (401, "unauthenticated")


def test_a_log_in_that_is_overtaken_by_a_new_password_is_refused(players, context, monkeypatch):
    ann, add = players.account("Ann"), context.store.sessions.add

    def change_then_add(*arguments):
        monkeypatch.setattr(context.store.sessions, "add", add)
        with ThreadPoolExecutor() as another_request:
            assert another_request.submit(REVOCATIONS["a new password"], ann).result().json["token"]
        return add(*arguments)

    monkeypatch.setattr(context.store.sessions, "add", change_then_add)
    late = players.stranger().post("/sessions", name="Ann", password=PASSWORD)
    assert refusal(late) == (401, "unauthenticated")
