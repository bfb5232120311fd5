"""Rate limits, for the routes that check a password, make something new or do long work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flask import Flask, abort, current_app, request
from limits import RateLimitItemPerMinute
from limits.strategies import FixedWindowRateLimiter

from play.errors import ForbiddenError, UnauthenticatedError
from store.rate_counts import limiter_storage
from store.types import Database

# A class or an office shares one address, so the tight limit is on failures at one name.
_ATTEMPTS_AN_ADDRESS, _FAILURES_A_NAME = 40, 10
_LIMITER = "acrosswords.limiter"


def install(app: Flask, shared: Database | None) -> None:
    app.extensions[_LIMITER] = FixedWindowRateLimiter(limiter_storage(shared))


def count_request(a_minute: int) -> None:
    """Refuse an address's requests to this route, past so many in a minute."""
    _check(FixedWindowRateLimiter.hit, a_minute, str(request.endpoint))


@contextmanager
def password_attempt(whose: str) -> Iterator[None]:
    failures = (_FAILURES_A_NAME, f"failures:{whose.encode().hex()}")
    _check(FixedWindowRateLimiter.hit, _ATTEMPTS_AN_ADDRESS, "passwords")
    _check(FixedWindowRateLimiter.test, *failures)
    try:
        yield
    except (UnauthenticatedError, ForbiddenError):
        _check(FixedWindowRateLimiter.hit, *failures)
        raise


def _check(ask: Callable[..., bool], a_minute: int, what: str) -> None:
    limiter = current_app.extensions.get(_LIMITER)
    if limiter and not ask(limiter, RateLimitItemPerMinute(a_minute), what, request.remote_addr):
        abort(429, retry_after=60)
