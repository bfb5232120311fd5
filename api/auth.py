"""Who is asking. Programs send a bearer token; the page has a cookie and echoes a CSRF value."""

import time
from datetime import datetime, timedelta
from functools import lru_cache
from hmac import compare_digest
from typing import Any

from apiflask import HTTPTokenAuth
from flask import Flask, Response, after_this_request, current_app, g, request
from flask_jwt_extended import (
    JWTManager,
    create_access_token,
    decode_token,
)
from flask_jwt_extended.exceptions import JWTExtendedException
from jwt import PyJWTError

from api.wiring import context
from play import accounts
from play.errors import UnauthenticatedError
from store.sessions import Session
from store.users import User

_TOKENS_REMEMBERED = 4096
TOKEN_LIFE = timedelta(days=30)
TOKEN_COOKIE, CSRF_COOKIE, CSRF_HEADER = "acrosswords_token", "acrosswords_csrf", "X-CSRF-Token"


class _TokenOrCookie(HTTPTokenAuth):
    def authenticate(self, auth: object, stored_password: object) -> Session:
        return current_session()


player = _TokenOrCookie(description="The `token` from /guests, /users or /sessions.")


def install(app: Flask) -> None:
    app.config.update(
        JWT_TOKEN_LOCATION=["headers", "cookies"], JWT_ACCESS_TOKEN_EXPIRES=TOKEN_LIFE
    )
    JWTManager(app)


def current_session() -> Session:
    if "session" not in g:
        # Once the whole request is here, but before a slow database can cost the player time.
        request.get_data()
        g.arrived = context().now()
        g.session = _read_session()
    session: Session = g.session
    return session


def arrival() -> datetime:
    current_session()
    arrived: datetime = g.arrived
    return arrived


def current_player() -> str:
    return current_session().user


def current_user() -> User:
    return accounts.user_of(context(), current_player())


def optional_player() -> str | None:
    """A stale cookie means no one, but a bad bearer token is refused: it was sent on purpose."""
    try:
        return current_player()
    except UnauthenticatedError:
        if _bearer_header():
            raise
        return None


def log_in(user: User) -> str:
    """Open a session, set its cookie and return its bearer token."""
    session = accounts.open_session(context(), user)
    # Another site could otherwise replace a guest's cookie, and so lose them their games.
    if not _is_from_another_site():
        _set_cookies(session)
    return str(create_access_token(user.id, additional_claims={"sid": session.id}))


def forget_cookies() -> None:
    @after_this_request
    def delete(response: Response) -> Response:
        response.delete_cookie(TOKEN_COOKIE)
        response.delete_cookie(CSRF_COOKIE)
        return response


def _read_session() -> Session:
    token, csrf = _credentials()
    claims = _verified_claims(token, current_app.secret_key)
    if claims["exp"] <= time.time():
        raise _failure()
    if csrf is not None and not compare_digest(csrf.encode(), claims["csrf"].encode()):
        raise _csrf_failure()
    resumed = accounts.resume_session(context(), str(claims.get("sid")))
    if resumed is None:
        raise _failure()
    session, renewed = resumed
    if renewed and not _bearer_header():
        # The same CSRF value, since another tab may have just read it.
        _set_cookies(session, {"csrf": claims["csrf"]})
    return session


@lru_cache(maxsize=_TOKENS_REMEMBERED)
def _verified_claims(token: str, _signing_key: str) -> dict[str, Any]:
    """Remembered, because checking a signature costs a tenth of a guess. Expiry is not."""
    try:
        return dict(decode_token(token))
    except (JWTExtendedException, PyJWTError, UnicodeError):
        raise _failure() from None


def _bearer_header() -> str | None:
    """The published bot protocol misspells it."""
    header = request.headers.get("Authorization") or request.headers.get("Authentication")
    # A proxy's own log-in arrives in the same header, and is none of our business.
    return None if header and header.lower().startswith("basic ") else header


def _credentials() -> tuple[str, str | None]:
    """The token, and the CSRF value that it must match, if any."""
    if header := _bearer_header():
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise _failure()
        return token.strip(), None
    if TOKEN_COOKIE not in request.cookies:
        raise _failure()
    if request.method in ("GET", "HEAD"):
        return request.cookies[TOKEN_COOKIE], None
    if not request.headers.get(CSRF_HEADER):
        raise _csrf_failure()
    return request.cookies[TOKEN_COOKIE], request.headers[CSRF_HEADER]


def _set_cookies(session: Session, claims: dict[str, str] | None = None) -> None:
    life = accounts.SESSION_LIFE
    claims = {"sid": session.id, **(claims or {})}
    token = create_access_token(session.user, expires_delta=life, additional_claims=claims)
    cookies = {TOKEN_COOKIE: token, CSRF_COOKIE: decode_token(token)["csrf"]}

    @after_this_request
    def attach(response: Response) -> Response:
        for name, value in cookies.items():
            response.set_cookie(
                name,
                value,
                max_age=life,
                secure=request.is_secure,
                httponly=name == TOKEN_COOKIE,
                samesite="Lax",
            )
        return response


def _is_from_another_site() -> bool:
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    # Browsers leave that header out over plain HTTP.
    return request.origin is not None and request.origin.partition("://")[2] != request.host


def _failure() -> UnauthenticatedError:
    return UnauthenticatedError("unauthenticated", "Failed to authenticate")


def _csrf_failure() -> UnauthenticatedError:
    return UnauthenticatedError("csrf", f"With a cookie, send its CSRF value in {CSRF_HEADER}.")
