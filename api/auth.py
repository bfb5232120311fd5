"""Who is asking. Programs send a bearer token; the page has a cookie and echoes a CSRF value."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import lru_cache, wraps
from hmac import compare_digest
from typing import Any, NamedTuple, ParamSpec, TypeVar

from apiflask import HTTPTokenAuth
from flask import Flask, Request, Response, after_this_request, current_app, g, request
from flask_jwt_extended import (
    JWTManager,
    create_access_token,
    decode_token,
)
from flask_jwt_extended.exceptions import JWTExtendedException
from jwt import PyJWTError

from api.request import current_request
from api.wiring import context
from play import accounts, sessions
from play.errors import UnauthenticatedError
from play.sessions import NoSessionError
from store.sessions import Session
from store.users import User

_TOKENS_REMEMBERED = 4096
TOKEN_LIFE = timedelta(days=30)
TOKEN_COOKIE, CSRF_COOKIE, CSRF_HEADER = "acrosswords_token", "acrosswords_csrf", "X-CSRF-Token"

P = ParamSpec("P")
T = TypeVar("T")


class Token(NamedTuple):
    claim: sessions.Claim
    csrf: str
    arrived: datetime  # when the request that bears it did


class _TokenOrCookie(HTTPTokenAuth):
    def authenticate(self, auth: object, stored_password: object) -> Session:
        return current_session()


player = _TokenOrCookie(description="The `token` from /guests, /users or /sessions.")


def install(app: Flask, signing_key: str) -> None:
    app.config.update(
        # Not Flask's SECRET_KEY, with which every request would also open a Flask session.
        JWT_SECRET_KEY=signing_key,
        JWT_ACCESS_TOKEN_EXPIRES=TOKEN_LIFE,
        # We read the cookie ourselves, but only with this does a token get its `csrf` claim.
        JWT_TOKEN_LOCATION=["headers", "cookies"],
    )
    JWTManager(app)


def token_required(view: Callable[P, T]) -> Callable[P, T]:
    """In place of `auth_required`, for a route whose use case checks that the session is live."""

    @wraps(view)
    def checked(*args: P.args, **kwargs: P.kwargs) -> T:
        current_token()
        return view(*args, **kwargs)

    return checked


def current_token() -> Token:
    token: Token | None = g.get("token")
    if token is None:
        # Once the whole request is here, but before a slow database can cost the player time.
        asked = current_request()
        asked.get_data()
        token = g.token = _read_token(asked, arrived=context().now())
    return token


def current_session() -> Session:
    if "session" not in g:
        token = current_token()
        g.session = sessions.live(context(), token.claim)
        if sessions.renew(context(), g.session) and not _bearer_header(request):
            # The same CSRF value, since another tab may have just read it.
            _set_cookies(g.session, {"csrf": token.csrf})
    session: Session = g.session
    return session


def current_player() -> str:
    return current_session().user


def current_user() -> User:
    return accounts.user_of(context(), current_player())


def optional_player() -> str | None:
    """A stale cookie means no one, but a bad bearer token is refused: it was sent on purpose."""
    try:
        return current_player()
    except UnauthenticatedError:
        if _bearer_header(request):
            raise
        return None


def log_in(user: User) -> str:
    """Open a session, set its cookie and return its bearer token."""
    session = sessions.begin(context(), user)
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


def _read_token(asked: Request, arrived: datetime) -> Token:
    text, csrf = _credentials(asked)
    claims = _verified_claims(text, current_app.config["JWT_SECRET_KEY"])
    if claims["exp"] <= time.time():
        raise NoSessionError
    if csrf is not None and not compare_digest(csrf.encode(), claims["csrf"].encode()):
        raise _csrf_failure()
    return Token(
        sessions.Claim(claims["sub"], str(claims.get("sid"))), claims.get("csrf", ""), arrived
    )


@lru_cache(maxsize=_TOKENS_REMEMBERED)
def _verified_claims(token: str, _signing_key: str) -> dict[str, Any]:
    """Remembered, because checking a signature costs a tenth of a guess. Expiry is not."""
    try:
        return dict(decode_token(token))
    except (JWTExtendedException, PyJWTError, UnicodeError):
        raise NoSessionError from None


def _bearer_header(asked: Request) -> str | None:
    """The published bot protocol misspells it."""
    header = asked.headers.get("Authorization") or asked.headers.get("Authentication")
    # A proxy's own log-in arrives in the same header, and is none of our business.
    return None if header and header.lower().startswith("basic ") else header


def _credentials(asked: Request) -> tuple[str, str | None]:
    """The token, and the CSRF value that it must match, if any."""
    if header := _bearer_header(asked):
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise NoSessionError
        return token.strip(), None
    if TOKEN_COOKIE not in asked.cookies:
        raise NoSessionError
    if asked.method in ("GET", "HEAD"):
        return asked.cookies[TOKEN_COOKIE], None
    if not asked.headers.get(CSRF_HEADER):
        raise _csrf_failure()
    return asked.cookies[TOKEN_COOKIE], asked.headers[CSRF_HEADER]


def _set_cookies(session: Session, claims: dict[str, str] | None = None) -> None:
    life = sessions.SESSION_LIFE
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


def _csrf_failure() -> UnauthenticatedError:
    return UnauthenticatedError("csrf", f"With a cookie, send its CSRF value in {CSRF_HEADER}.")
