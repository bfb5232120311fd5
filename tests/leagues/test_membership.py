"""Making, joining, leaving and running a league."""

import re

import pytest

from games.leagues.league import MOST_MEMBERS
from play.leagues.membership import MOST_LEAGUES
from tests.support.leagues import Club
from tests.support.players import refusal
from tests.support.together import together

on_mongod = pytest.mark.parametrize("database", ["mongod"], indirect=True)


@pytest.fixture
def bob(players):
    return players.guest()


@pytest.fixture
def club(guest, bob):
    return Club(guest, Bob=bob)


def test_a_guest_joins_by_the_link_once_and_an_account_goes_by_its_own_name(club, bob, players):
    assert club.join(bob, "Bobby").status_code == 200
    cy = players.account("Cy")
    assert club.join(cy).status_code == 201
    assert club.names(cy) == ["Ann", "Bob", "Cy"]
    [listed] = cy.get("/leagues").json["leagues"]
    assert (listed["name"], listed["members"], listed["you"]["name"]) == ("The Smiths", 3, "Cy")


def test_a_nickname_is_needed_and_unique_and_can_be_changed(club, bob, players):
    assert refusal(club.join(players.guest())) == (400, "nickname_needed")
    assert refusal(club.join(players.guest(), " ANN ")) == (409, "nickname_taken")
    for nickname, status in (("ann", 409), ("BOB", 200), ("Dad", 200)):
        reply = bob.send("PATCH", f"{club.path}/me", json={"nickname": nickname})
        assert reply.status_code == status
    assert club.join(players.guest(), "Bob").status_code == 201
    assert club.names() == ["Ann", "Dad", "Bob"]


@on_mongod
def test_a_name_that_will_not_do_is_refused_with_the_reason(guest):
    for name, reason in (("x" * 41, "at most 40"), ("  ", "empty"), ("a\nb", "control")):
        for body in ({"name": name, "nickname": "Ann"}, {"name": "Us", "nickname": name}):
            reply = guest.post("/leagues", **body)
            assert reply.status_code == 400
            assert reason in reply.json["error"]


@on_mongod
def test_only_members_can_read_or_change_it_and_the_link_names_no_one(club, players):
    stranger, outsider = players.stranger(), players.guest()
    assert stranger.get(club.door).json == {
        "name": "The Smiths",
        "members": 2,
        "full": False,
        "removed": False,
        "league": None,
    }
    assert stranger.get(club.path).status_code == 401
    member = club.read()["you"]["id"]
    routes = (
        "GET ",
        "PATCH ",
        "POST /link",
        "PATCH /me",
        "DELETE /me",
        f"DELETE /members/{member}",
    )
    for method, rest in (route.split(" ") for route in routes):
        reply = outsider.send(method, club.path + rest, json={"name": "X", "nickname": "X"})
        assert refusal(reply) == (404, "league_not_found")
    for guess in (club.door[:-12], club.door[:-1], f"{club.door[:-1]}é"):
        assert refusal(outsider.post(guess, nickname="X")) == (404, "league_link_not_found")
    assert outsider.get("/leagues").json == {"leagues": []}


@on_mongod
def test_only_the_founder_renames_removes_and_changes_the_link(club, guest, bob):
    for reply in (
        bob.send("PATCH", club.path, json={"name": "Mine"}),
        bob.post(f"{club.path}/link"),
        club.remove(guest, by=bob),
    ):
        assert refusal(reply) == (403, "not_founder")
    guest.send("PATCH", club.path, json={"name": "Smith & Sons"})
    assert club.read(bob)["name"] == "Smith & Sons"


def test_a_removed_member_stays_out_until_invited_by_a_new_link(club, guest, bob):
    member = club.read(bob)["you"]["id"]
    assert club.remove(bob).status_code == 204
    again = guest.send("DELETE", f"{club.path}/members/{member}")
    assert refusal(again) == (404, "member_not_found")
    assert bob.get(club.path).status_code == 404
    assert bob.get(club.door).json["removed"]
    assert refusal(club.join(bob, "Rob")) == (403, "removed")
    link = guest.post(f"{club.path}/link").json["link"]
    assert refusal(club.join(bob, "Rob")) == (404, "league_link_not_found")
    assert bob.post(f"/league-links/{link}", nickname="Rob").status_code == 201


@on_mongod
def test_an_old_link_still_takes_a_member_to_the_league(club, guest, bob, players):
    changed = guest.post(f"{club.path}/link").json
    assert bob.get(club.door).json["league"] == changed["id"]
    assert players.stranger().get(club.door).status_code == 404


def test_the_next_to_join_takes_over_and_the_last_to_leave_ends_it(club, guest, bob, database):
    assert club.read()["successor"] == "Bob"
    assert club.leave(guest).status_code == 204
    assert club.read(bob)["you"]["founder"]
    assert not club.join(guest, "Ann").json["you"]["founder"]
    for player in (bob, guest):
        club.leave(player)
    assert database.leagues.count_documents({}) == 0
    assert guest.get(club.door).status_code == 404


@on_mongod
def test_the_link_is_letters_and_digits_and_its_preview_lasts_until_it_changes(app, guest):
    club, browser = Club(guest, name="<b>Tom & Co"), app.test_client()
    assert re.fullmatch("/league/[a-z0-9]{20}", club.page)
    page = browser.get(club.page).text
    assert 'og:title" content="Join the league “&lt;b&gt;Tom &amp; Co”"' in page
    assert f"{club.page}/picture.png" in page
    assert browser.get(f"{club.page}/picture.png").mimetype == "image/png"
    guest.post(f"{club.path}/link")
    outdated = browser.get(club.page)
    assert (outdated.status_code, "Tom" in outdated.text) == (200, False)


@on_mongod
def test_a_crowd_that_joins_at_once_fills_it_exactly(guest, players):
    club, crowd = Club(guest), [players.guest() for _ in range(MOST_MEMBERS + 10)]
    replies = together(len(crowd), lambda n: club.join(crowd[n], f"Pupil {n}"))
    refused = [refusal(reply) for reply in replies if reply.status_code != 201]
    assert refused == [(409, "league_full")] * 11
    assert len(set(club.names())) == MOST_MEMBERS
    assert players.stranger().get(club.door).json["full"]


@on_mongod
def test_one_player_or_one_nickname_sent_many_times_at_once_joins_once(guest, bob, players):
    club, sams = Club(guest), [players.guest() for _ in range(8)]
    statuses = together(8, lambda n: club.join(bob, f"Bob {n}").status_code)
    assert sorted(statuses) == [200] * 7 + [201]
    statuses = together(8, lambda n: club.join(sams[n], "Sam").status_code)
    assert sorted(statuses) == [201] + [409] * 7


@on_mongod
def test_a_player_has_a_limited_number_of_leagues_even_if_they_ask_all_at_once(guest, bob):
    def make(_=None):
        return guest.post("/leagues", name="Another", nickname="Ann")

    for _ in range(MOST_LEAGUES - 2):
        make()
    together(8, make)
    assert len(guest.get("/leagues").json["leagues"]) <= MOST_LEAGUES
    *_, last = make(), make(), make()
    assert refusal(last) == refusal(Club(bob).join(guest, "Cy")) == (409, "too_many_leagues")
    assert "20 leagues" in last.json["error"]
