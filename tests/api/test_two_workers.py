"""A worker's copy of a game never shows, however the requests are spread."""

from dataclasses import replace

import pytest

from api.factory import create_app
from api.settings import Settings
from store.store import Store
from tests.support.players import Player, refusal, wrong_word


@pytest.fixture
def elsewhere(guest, context, database):
    """The same guest, served by another worker."""
    other = replace(context, store=Store(database))
    return Player(create_app(other, Settings(rate_limits=False)), other, guest.token)


def test_a_game_that_goes_back_and_forth_keeps_every_move(guest, elsewhere):
    game, results = guest.start(), []
    for worker in (guest, guest, elsewhere, guest, elsewhere, elsewhere, guest, guest):
        game = worker.play(game, "r")
        results.append(game["result"])
    assert guest.look(game)["rows"] == results
    assert game["score"] == sum(result["points"] for result in results)


def test_a_turn_that_was_played_elsewhere_is_not_played_again(guest, elsewhere):
    game = guest.play(guest.start(), "r")
    played = elsewhere.play(game, "r")
    assert refusal(guest.guess(game, wrong_word(game))) == (409, "turn_taken")
    assert guest.look(game)["score"] == played["score"]


def test_a_repeat_of_a_guess_made_elsewhere_gets_the_row_that_was_dealt_there(guest, elsewhere):
    game = guest.play(guest.start(), "r")
    played = elsewhere.play(game, "r")
    assert guest.play(game, "r") == played


@pytest.mark.parametrize("fits", [True, False])
def test_a_game_that_was_ended_elsewhere_is_over(guest, elsewhere, fits):
    game = guest.play(guest.start(), "r")
    elsewhere.post(f"/games/{game['id']}/end")
    assert refusal(guest.guess(game, wrong_word(game) if fits else "Q")) == (409, "game_over")


@pytest.mark.parametrize("fits", [True, False])
def test_a_token_that_was_revoked_elsewhere_is_refused(guest, elsewhere, fits):
    game = guest.play(guest.start(), "r")
    elsewhere.send("DELETE", "/sessions")
    assert refusal(guest.guess(game, wrong_word(game) if fits else "Q")) == (401, "unauthenticated")


def test_a_hint_that_was_taken_elsewhere_stays_on_its_row(guest, elsewhere):
    game = guest.play(guest.start(mode="practice"), "r")
    elsewhere.post(f"/games/{game['id']}/hints", turn=1)
    assert guest.play(game, "r")["result"]["hints"] == 1


def test_another_player_cannot_play_on_from_a_workers_copy(guest, players):
    game = guest.play(guest.start(), "r")
    assert refusal(players.guest().skip(game)) == (404, "game_not_found")


def test_a_move_that_the_database_has_lost_since_can_be_made_again(guest, database):
    game = guest.start()
    before = database.games.find_one({"_id": game["id"]})
    guest.play(game, "r")
    database.games.replace_one({"_id": game["id"]}, before)
    assert guest.play(game, "r")["turn"] == 1
