"""Rate limits on the routes that check a password, make something new or do long work."""

from typing import Any

from flask import Flask, Response, request
from flask_limiter import Limiter
from flask_limiter.util import get_remote_address

from api.auth import optional_player
from games.names import name_key
from store.rate_counts import limiter_storage
from store.types import Database

# A class or an office shares one address, so the tight limit is on failures at one name.
ATTEMPTS_AN_ADDRESS = "40 per minute"
FAILURES_A_NAME = "10 per minute"
_OTHER_LIMITS = {
    "accounts.add_guest": "300 per minute",
    "rooms.create_room": "300 per minute",
    "word_search.create_word_search": "300 per minute",
    "rooms.add_ai": "120 per minute",
    "solver.solve_board": "120 per minute",
    "bots.check_bot": "30 per minute",
}

_PASSWORD_ROUTES = ("accounts.sign_up", "accounts.log_in", "me.change_password", "me.delete_me")


def install(app: Flask, shared: Database | None) -> None:
    limiter = Limiter(get_remote_address, app=app, **limiter_storage(shared))
    by_address = limiter.shared_limit(ATTEMPTS_AN_ADDRESS, "passwords")
    by_name = limiter.shared_limit(
        FAILURES_A_NAME, "failures", key_func=_address_and_name, deduct_when=_failed
    )
    views: dict[str, Any] = app.view_functions
    for route in _PASSWORD_ROUTES:
        views[route] = by_address(by_name(views[route]))
    for route, limit in _OTHER_LIMITS.items():
        views[route] = limiter.limit(limit)(views[route])
    app.after_request(_say_when_to_retry)


def _address_and_name() -> str:
    if request.blueprint == "me":
        return f"{get_remote_address()}|{optional_player()}"
    body = request.get_json(silent=True)
    name = body.get("name") if isinstance(body, dict) else None
    key = name_key(name[:200]).encode().hex() if isinstance(name, str) else ""
    return f"{get_remote_address()}|{key}"


def _failed(response: Response) -> bool:
    return response.status_code in (401, 403)


def _say_when_to_retry(response: Response) -> Response:
    if response.status_code == 429:
        response.headers["Retry-After"] = "60"
    return response
