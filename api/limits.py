"""Rate limits, for the routes that check a password, make something new or do long work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256

from flask import Flask, abort, current_app, request
from limits import RateLimitItemPerMinute
from limits.strategies import FixedWindowRateLimiter

from play.errors import ForbiddenError, UnauthenticatedError
from store.rate_counts import limiter_storage
from store.types import Database

# In a minute. A school shares one address, so only failures are held tight, above all at one name.
_ATTEMPTS_AN_ADDRESS, _FAILURES_AN_ADDRESS, _FAILURES_A_NAME = 1000, 300, 10
_LIMITER = "acrosswords.limiter"


def install(app: Flask, shared: Database | None) -> None:
    app.extensions[_LIMITER] = FixedWindowRateLimiter(limiter_storage(shared))


def count_request(a_minute: int) -> None:
    """Refuse an address's requests to this route, past so many in a minute."""
    _check(FixedWindowRateLimiter.hit, a_minute, str(request.endpoint))


@contextmanager
def password_attempt(whose: str, is_new: bool = False) -> Iterator[None]:
    """Counts a refusal in the block as a failure. Failures never hold up a new account."""
    # Hashed, so that the counts hold no name.
    failures = (
        (_FAILURES_A_NAME, sha256(whose.encode()).hexdigest()),
        (_FAILURES_AN_ADDRESS, "failures"),
    )
    for limit in () if is_new else failures:
        _check(FixedWindowRateLimiter.test, *limit)
    _check(FixedWindowRateLimiter.hit, _ATTEMPTS_AN_ADDRESS, "passwords")
    try:
        yield
    except (UnauthenticatedError, ForbiddenError):
        for limit in failures:
            _check(FixedWindowRateLimiter.hit, *limit)
        raise
    # Guesses that are sent all at once pass the first check together.
    if not is_new:
        _check(FixedWindowRateLimiter.test, *failures[0])


def _check(ask: Callable[..., bool], a_minute: int, what: str) -> None:
    limiter = current_app.extensions.get(_LIMITER)
    if limiter and not ask(limiter, RateLimitItemPerMinute(a_minute), what, request.remote_addr):
        abort(429, retry_after=60)
