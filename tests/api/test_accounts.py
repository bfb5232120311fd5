from datetime import timedelta

import jwt
import pytest
import time_machine

from api.factory import create_app
from api.settings import Settings
from play.sweeper import sweep
from tests.support.players import PASSWORD, Players, refusal


def test_a_guest_who_signs_up_keeps_their_id_and_games(guest, players):
    guest_id, game = guest.user["id"], guest.start()
    guest.sign_up("Zoë")
    elsewhere = players.stranger()
    elsewhere.token = elsewhere.post("/sessions", name="ZOË", password=PASSWORD).json["token"]
    assert guest.user.items() >= {"id": guest_id, "name": "Zoë", "guest": False}.items()
    assert elsewhere.look(game)["id"] == game["id"]


def test_a_taken_name_logs_in_with_its_own_password_only(players):
    owner, other = players.account("Straße"), players.stranger()
    again = other.post("/users", name=" STRASSE ", password=PASSWORD)
    assert (again.status_code, again.json["user"]) == (200, owner.user)
    assert refusal(other.post("/users", name="ｓｔｒａｓｓｅ", password="something else")) == (
        401,
        "bad_credentials",
    )


def test_a_wrong_password_and_an_unknown_name_look_the_same(players):
    players.account("ann")
    replies = [
        players.stranger().post("/sessions", name=n, password="decoy") for n in ("ann", "no one")
    ]
    assert replies[0].json == replies[1].json
    assert refusal(replies[0]) == (401, "bad_credentials")


def test_names_may_be_in_any_script(players):
    names = ["李雷", "Ελένη", "می\u200cخواهم", "<b>$ne</b>", "🦊", "Nguyễn", "ကျော်", "བསྒྲུབས"]
    assert [players.account(name).user["name"] for name in names] == names


@pytest.mark.parametrize(
    "body",
    [
        {"name": "ann"},
        {"password": PASSWORD},
        {"name": "ann", "password": "seven77"},
        {"name": "ann", "password": "x" * 1025},
        {"name": "ann", "password": "\ud800" * 9},
        *(
            {"name": n, "password": PASSWORD}
            for n in ("", " ", "\u3164", "a\nb", "a\u202eb", "x" + "\u0301" * 5, "\ud800")
        ),
        *({"name": n, "password": PASSWORD} for n in ("x" * 41, {"$ne": None}, 7)),
    ],
)
def test_a_bad_name_or_password_is_a_bad_request(players, body):
    assert refusal(players.stranger().post("/users", **body)) == (400, "invalid_request")


def test_every_byte_of_a_long_password_counts(players):
    long = "ü\0" * 100
    ann = players.stranger().sign_up("ann", long + "a")
    assert ann.post("/sessions", name="ann", password=long + "a").status_code == 200
    assert ann.post("/sessions", name="ann", password=long + "b").status_code == 401


def test_logging_out_stops_that_token_alone(players):
    first, second = players.account("ann"), players.stranger()
    second.token = second.post("/sessions", name="ann", password=PASSWORD).json["token"]
    assert first.send("DELETE", "/sessions").status_code == 204
    assert refusal(first.get("/me")) == (401, "unauthenticated")
    assert second.get("/me").status_code == 200


def test_a_token_lasts_thirty_days_and_bad_ones_get_our_error_shape(guest, app):
    claims, key = (
        jwt.decode(guest.token, options={"verify_signature": False}),
        app.config["JWT_SECRET_KEY"],
    )
    assert claims["exp"] - claims["iat"] == 30 * 24 * 3600
    forged = [
        jwt.encode(claims | {"exp": 1}, key),
        jwt.encode(claims, "x" * 32),
        jwt.encode(claims, None, "none"),
    ]
    for header in (
        "Bearer",
        "Bearer a.b.c",
        "Bearer é",
        "Basic eDp5",
        *(f"Bearer {t}" for t in forged),
    ):
        reply = guest.send("GET", "/me", headers={"Authorization": header})
        assert refusal(reply) == (401, "unauthenticated")


@pytest.mark.parametrize(("ahead", "status"), [(4, 200), (55, 200), (120, 401)])
def test_a_token_may_come_from_a_machine_whose_clock_is_a_minute_ahead(app, ahead, status):
    page = app.test_client()
    with time_machine.travel(timedelta(seconds=ahead)):
        bearer = {"Authorization": f"Bearer {page.post('/api/v1/guests').json['token']}"}
    assert page.get("/api/v1/me").status_code == status
    assert app.test_client().get("/api/v1/me", headers=bearer).status_code == status


def test_a_token_that_was_good_is_refused_once_it_has_expired(guest):
    assert guest.get("/me").status_code == 200
    with time_machine.travel(timedelta(days=30, seconds=61)):
        assert refusal(guest.get("/me")) == (401, "unauthenticated")


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookies_are_secure_over_https_alone(app, scheme):
    reply = app.test_client().post(f"{scheme}://localhost/api/v1/guests")
    secure = ["; Secure" in cookie for cookie in reply.headers.getlist("Set-Cookie")]
    assert secure == [scheme == "https"] * 2


def test_changing_the_password_revokes_every_token(players):
    ann = players.account("ann")
    assert refusal(ann.post("/me/password", password="wrong", new_password="brand new")) == (
        403,
        "wrong_password",
    )
    changed = ann.post("/me/password", password=PASSWORD, new_password="brand new")
    assert ann.get("/me").status_code == 401
    ann.token = changed.json["token"]
    assert ann.get("/me").status_code == 200
    assert ann.post("/sessions", name="ann", password=PASSWORD).status_code == 401
    assert ann.post("/sessions", name="ann", password="brand new").status_code == 200


def test_deleting_an_account_leaves_nothing_of_it(players, database):
    ann = players.account("ann")
    game = ann.finish("r")
    ann.post(f"/games/{game['id']}/challenge")
    ann.post(f"/games/{game['id']}/reports", turn=0)
    assert ann.send("DELETE", "/me", json={"password": "wrong"}).status_code == 403
    assert ann.send("DELETE", "/me", json={"password": PASSWORD}).status_code == 204
    assert ann.get("/me").status_code == 401
    stored = [list(database[name].find()) for name in database.list_collection_names()]
    assert ann.user["id"] not in str(stored)
    assert players.account("Ann").get("/leaderboards").json["players"] == 0


def test_only_guests_who_never_come_back_expire(players, context, clock):
    gone, regular, account = players.guest(), players.guest(), players.guest().sign_up("ann")
    games = [player.start() for player in (gone, regular, account)]
    clock.advance(days=60)
    regular.get("/me")
    clock.advance(days=31)
    sweep(context)
    assert [bool(context.store.games.get(game["id"])) for game in games] == [False, True, True]
    assert context.store.users.get(gone.user["id"]) is None


def test_a_read_brings_back_a_lost_csrf_cookie(app):
    page = app.test_client()
    page.post("/api/v1/guests")
    csrf = page.get_cookie("acrosswords_csrf").value
    assert "Set-Cookie" not in page.get("/api/v1/me").headers
    page.delete_cookie("acrosswords_csrf")
    assert refusal(page.delete("/api/v1/sessions")) == (401, "csrf")
    page.get("/api/v1/me")
    assert page.get_cookie("acrosswords_csrf").value == csrf


def test_the_cookie_is_http_only_and_needs_its_csrf_value_to_write(app):
    page = app.test_client()
    page.post("/api/v1/guests")
    cookie, csrf = page.get_cookie("acrosswords_token"), page.get_cookie("acrosswords_csrf").value
    assert (cookie.http_only, cookie.same_site, cookie.max_age) == (True, "Lax", 90 * 24 * 3600)
    assert page.get("/api/v1/me", auth=("a proxy's", "log-in")).status_code == 200
    assert refusal(page.post("/api/v1/games")) == (401, "csrf")
    for wrong in ("no", "é"):
        assert page.post("/api/v1/games", headers={"X-CSRF-Token": wrong}).status_code == 401
    assert page.post("/api/v1/games", headers={"X-CSRF-Token": csrf}).status_code == 201


def test_the_cookie_renews_with_use(app, clock):
    page = app.test_client()
    page.post("/api/v1/guests")
    for _ in range(3):
        clock.advance(days=80)
        reply = page.get("/api/v1/me")
        assert (reply.status_code, "Max-Age=7776000" in reply.headers["Set-Cookie"]) == (200, True)
    clock.advance(days=91)
    assert page.get("/api/v1/me").status_code == 401


@pytest.mark.parametrize(
    "header", [{"Sec-Fetch-Site": "cross-site"}, {"Origin": "http://other.test"}]
)
def test_another_site_cannot_replace_the_cookie(app, header):
    assert "Set-Cookie" not in app.test_client().post("/api/v1/guests", headers=header).headers


@pytest.fixture
def limited(context, database):
    shared = None if type(database).__module__.startswith("mongomock") else database
    return Players(create_app(context, Settings(), shared), context)


def test_log_in_and_sign_up_share_a_limit_on_failures_at_one_name(limited):
    limited.account("ann")
    guesser = limited.stranger()
    replies = [
        guesser.post(path, name="Ann", password="not this") for path in ["/users", "/sessions"] * 6
    ]
    assert [reply.status_code for reply in replies] == [401] * 10 + [429] * 2
    assert refusal(replies[-1]) == (429, "rate_limited")
    assert 0 < int(replies[-1].headers["Retry-After"]) <= 60
    assert guesser.post("/users", name="bob", password=PASSWORD).status_code == 201


def test_a_school_behind_one_address_signs_up_and_logs_in_slips_and_all(context):
    pupil = Players(create_app(context, Settings()), context).stranger()
    for number in range(300):
        account = {"name": f"pupil {number}", "password": PASSWORD}
        if number % 5 == 0:
            assert pupil.post("/users", **account | {"password": "short"}).status_code == 400
            assert pupil.post("/sessions", **account).status_code == 401
        assert [pupil.post(path, **account).status_code for path in ("/users", "/sessions")] == [
            201,
            200,
        ]


def test_one_address_cannot_try_a_password_on_name_after_name(limited):
    guesser = limited.stranger()
    replies = [guesser.post("/sessions", name=f"n{n}", password=PASSWORD) for n in range(301)]
    assert [reply.status_code for reply in replies] == [401] * 300 + [429]
    assert guesser.post("/users", name="n1", password=PASSWORD).status_code == 201


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 401)])
def test_a_forwarded_address_is_believed_only_behind_a_trusted_proxy(context, proxies, status):
    stranger = Players(create_app(context, Settings(trusted_proxies=proxies)), context).stranger()
    for n in range(11):
        headers = {"X-Forwarded-For": f"192.0.2.{n}"}
        reply = stranger.send(
            "POST", "/sessions", json={"name": "a", "password": "b"}, headers=headers
        )
    assert reply.status_code == status
