"""Who is asking. Programs send a bearer token; the page has a cookie and echoes a CSRF value."""

import time
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

import flask_jwt_extended as jwt
from apiflask import HTTPTokenAuth
from flask import Flask, Response, after_this_request, current_app, g, request
from flask_jwt_extended.exceptions import CSRFError, JWTExtendedException
from jwt import PyJWTError

from api.wiring import context
from play import accounts, sessions
from play.errors import UnauthenticatedError
from store.sessions import Session
from store.users import User

_COOKIE, _CSRF_COOKIE = "acrosswords_token", "acrosswords_csrf"
_CLOCK_SKEW_SECONDS = 60  # between the machines that issue and check a token


class _TokenOrCookie(HTTPTokenAuth):
    def authenticate(self, auth: object, stored_password: object) -> Session:
        return current_session()


player = _TokenOrCookie(description="The `token` from /guests, /users or /sessions.")


def install(app: Flask, signing_key: str) -> None:
    app.config.update(
        JWT_SECRET_KEY=signing_key,
        JWT_ACCESS_TOKEN_EXPIRES=timedelta(days=30),
        JWT_DECODE_LEEWAY=_CLOCK_SKEW_SECONDS,
        JWT_TOKEN_LOCATION=["cookies"],
        JWT_ACCESS_COOKIE_NAME=_COOKIE,
        JWT_ACCESS_CSRF_COOKIE_NAME=_CSRF_COOKIE,
        JWT_COOKIE_SAMESITE="Lax",
    )
    jwt.JWTManager(app)


def current_session() -> Session:
    if "session" not in g:
        # Once the whole request is here, but before a slow database can cost the player time.
        request.get_data()
        g.arrival, claims = context().now(), _claims()
        g.session = sessions.live(context(), str(claims.get("sid")))
        is_renewed = sessions.renew(context(), g.session)
        # A page that has lost its CSRF value could otherwise not even log out.
        if not _bearer_header() and (
            is_renewed or request.cookies.get(_CSRF_COOKIE) != claims["csrf"]
        ):
            # The same CSRF value, since another tab may have just read it.
            _set_cookies(g.session, csrf=claims["csrf"])
    session: Session = g.session
    return session


def arrival() -> datetime:
    arrived: datetime = g.arrival
    return arrived


def current_player() -> str:
    return current_session().user


def current_user() -> User:
    return accounts.user_of(context(), current_player())


def player_if_any() -> str | None:
    try:
        return current_player()
    except UnauthenticatedError:
        return None


def optional_player() -> str | None:
    """A stale cookie means no one, but a bad bearer token is refused: it was sent on purpose."""
    return current_player() if _bearer_header() else player_if_any()


def log_in(user: User) -> str:
    """Open a session, set its cookie and return its bearer token."""
    session = sessions.begin(context(), user)
    # Another site could otherwise replace a guest's cookie, and so lose them their games.
    if not _is_from_another_site():
        _set_cookies(session)
    return str(jwt.create_access_token(user.id, additional_claims={"sid": session.id}))


def forget_cookies() -> None:
    @after_this_request
    def unset(response: Response) -> Response:
        jwt.unset_access_cookies(response)
        return response


def _claims() -> dict[str, Any]:
    key = current_app.config["JWT_SECRET_KEY"]
    sent = (_bearer_header(), request.cookies.get(_COOKIE), request.headers.get("X-CSRF-Token"))
    claims = _verified_claims(key, request.method, *sent)
    if claims["exp"] + _CLOCK_SKEW_SECONDS <= time.time():
        raise sessions.NoSessionError
    return claims


@lru_cache(maxsize=4096)
def _verified_claims(*_all_that_the_verdict_rests_on: str | None) -> dict[str, Any]:
    """Remembered, because checking a signature each time would add a tenth to a guess."""
    scheme, _, token = _bearer_header().partition(" ")
    try:
        if scheme:
            return jwt.decode_token(token.strip() if scheme.lower() == "bearer" else "")
        jwt.verify_jwt_in_request()
        return jwt.get_jwt()
    # TypeError is how the library meets a CSRF value that is not ASCII.
    except (CSRFError, TypeError):
        message = "With a cookie, send its CSRF value in X-CSRF-Token."
        raise UnauthenticatedError("csrf", message) from None
    except (JWTExtendedException, PyJWTError, UnicodeError):
        raise sessions.NoSessionError from None


def _bearer_header() -> str:
    """The published bot protocol misspells its name, which the library cannot follow."""
    header = request.headers.get("Authorization") or request.headers.get("Authentication", "")
    # A proxy's own log-in arrives in the same header, and is none of our business.
    return "" if header.lower().startswith("basic ") else header


def _set_cookies(session: Session, **claims: str) -> None:
    life, claims = sessions.SESSION_LIFE, {"sid": session.id, **claims}
    token = jwt.create_access_token(session.user, expires_delta=life, additional_claims=claims)

    @after_this_request
    def attach(response: Response) -> Response:
        jwt.set_access_cookies(response, token, max_age=life)
        return response


def _is_from_another_site() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    # Browsers leave that header out over plain HTTP.
    return request.origin is not None and request.origin.partition("://")[2] != request.host
