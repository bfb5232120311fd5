"""Rate limits, for the routes that check a password, make something new or do long work.

docs/api.md repeats these tables, and a test holds the two together.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, update_wrapper
from hashlib import sha256
from math import ceil
from typing import Any, Literal

from flask import Flask, current_app, request
from limits import RateLimitItemPerSecond
from limits.strategies import FixedWindowRateLimiter

from api import auth
from api.errors import TooManyRequestsError
from play.errors import ForbiddenError, UnauthenticatedError
from store.rate_counts import limiter_storage
from store.types import Database

_SECONDS = {"minute": 60, "day": 24 * 3600}
_LIMITER = "acrosswords.limiter"


@dataclass(frozen=True, slots=True)
class Rate:
    most: int
    by: Literal["player", "address", "name"]
    period: Literal["minute", "day"]


@dataclass(frozen=True, slots=True)
class Limit:
    what: str  # in the plural, for the refusal and the docs
    endpoints: tuple[str, ...]  # they share its counts
    rates: tuple[Rate, ...]


def _limit(what: str, endpoints: str, *rates: tuple[Rate, ...]) -> Limit:
    return Limit(what, tuple(endpoints.split()), sum(rates, ()))


def _rates(
    by: Literal["player", "address", "name"], minute: int = 0, day: int = 0
) -> tuple[Rate, ...]:
    return tuple(r for r in (Rate(minute, by, "minute"), Rate(day, by, "day")) if r.most)


_player, _address = partial(_rates, "player"), partial(_rates, "address")

# Anyone can be a new guest, so what a guest may do has a ceiling for the address too. A whole
# school may be behind it. A player's own rates come first, so a refusal costs the others nothing.
LIMITS = (
    _limit("new guests", "accounts.add_guest", _address(1000, day=50_000)),
    _limit("changes of name", "me.rename_me", _player(30), _address(600)),
    _limit("new games", "games.start_game", _player(120, day=3000), _address(day=100_000)),
    _limit("reports", "games.report_clue", _player(60, day=1000), _address(day=20_000)),
    _limit(
        "reports of packs and names",
        "complaints.report_pack complaints.report_homework "
        "complaints.report_name complaints.report_sender",
        _player(10, day=100),
        _address(day=2000),
    ),
    _limit(
        "challenge links",
        "challenges.make_link rooms.send_board",
        _player(120, day=3000),
        _address(day=100_000),
    ),
    _limit("exports", "me.export_json me.export_csv", _player(10, day=200)),
    _limit("new leagues", "leagues.create_league", _player(30, day=300), _address(300, day=10_000)),
    _limit("joins of leagues", "leagues.join_league", _player(60), _address(1000)),
    _limit("lists to read", "pack_preview.preview_pack", _player(60), _address(1000)),
    _limit("checks of a pack", "own_packs.check_pack", _player(240), _address(10_000)),
    _limit("new packs", "own_packs.create_pack", _player(60, day=500)),
    _limit("saves of a pack", "own_packs.change_pack", _player(120)),
    _limit("new assignments", "assignments.create_assignment", _player(60, day=1000)),
    _limit(
        "downloads of packs and results",
        "own_packs.export_pack assignments.export_results "
        "classes.export_room_results classes.export_class_results",
        _player(60),
    ),
    _limit("new rooms", "rooms.create_room", _player(60, day=2000), _address(600, day=50_000)),
    _limit("joins of rooms", "rooms.join_room", _player(120)),
    _limit(
        "rounds in rooms",
        "rooms.start_room rooms.rematch",
        _player(120, day=5000),
        _address(day=100_000),
    ),
    _limit("AI players", "rooms.add_ai", _player(120), _address(1200)),
    _limit("new word searches", "word_search.create_word_search", _address(300, day=50_000)),
    _limit("joins of word searches", "word_search.join_word_search", _address(3000)),
    _limit("new bots", "bots.register_bot", _player(60, day=500), _address(day=5000)),
    _limit("bot checks", "bots.check_bot", _player(30), _address(300)),
    _limit("solves", "solver.solve_board", _address(120)),
    _limit("link pictures", "pages._picture", _address(300)),
    _limit("QR codes", "pages._qr_code", _address(300)),
)

# `password_attempt` counts these. Only failures are held tight, above all at one name.
ATTEMPTS = _limit(
    "sign-ups and log-ins",
    "accounts.sign_up accounts.log_in me.change_password me.delete_me",
    _address(1000, day=50_000),
)
FAILURES = Limit("wrong passwords", ATTEMPTS.endpoints, _rates("name", 10) + _address(300))

# Why the other routes that take a POST need none.
EXEMPT = {
    "games.post_guess": "a move, in a game of at most 50 rows",
    "games.post_hint": "a move",
    "games.end_game": "a game ends once",
    "rooms.post_move": "a move",
    "classes.next_row": "a host's move, in a game of at most 50 rows",
    "classes.pause": "a host's move",
    "classes.end_class": "a game ends once",
    "rooms.report_in": "it renews a seat's one note of presence",
    "sent_boards.answer_sent_board": "it adds a link, once, to an attempt that exists",
    "leagues.change_league_link": "it replaces the league's one link",
    "host_players.reset_password": "only a host may",
    "host_reports.retire_clue": "only a host may",
    "host_site.strike_game": "only a host may",
}


def install(app: Flask, shared: Database | None) -> None:
    """Call it once every route is registered."""
    app.extensions[_LIMITER] = FixedWindowRateLimiter(limiter_storage(shared))
    for limit in LIMITS:
        for endpoint in limit.endpoints:
            app.view_functions[endpoint] = _counted(app.view_functions[endpoint], limit)


def is_limited(endpoint: str) -> bool:
    return any(endpoint in limit.endpoints for limit in (*LIMITS, ATTEMPTS))


@contextmanager
def password_attempt(whose: str, is_new: bool = False) -> Iterator[None]:
    """Counts a refusal in the block as a failure. Failures never hold up a new account."""
    # Hashed, so that the counts hold no name.
    name = sha256(whose.encode()).hexdigest()
    for rate in () if is_new else FAILURES.rates:
        _check(FixedWindowRateLimiter.test, FAILURES, rate, name)
    for rate in ATTEMPTS.rates:
        _check(FixedWindowRateLimiter.hit, ATTEMPTS, rate)
    try:
        yield
    except (UnauthenticatedError, ForbiddenError):
        for rate in FAILURES.rates:
            _check(FixedWindowRateLimiter.hit, FAILURES, rate, name)
        raise
    # Guesses that are sent all at once pass the first check together.
    if not is_new:
        _check(FixedWindowRateLimiter.test, FAILURES, FAILURES.rates[0], name)


def _counted(view: Callable[..., Any], limit: Limit) -> Callable[..., Any]:
    def counted(**arguments: Any) -> Any:
        """Before the body is parsed, so that one which is refused counts too."""
        for rate in limit.rates:
            _check(FixedWindowRateLimiter.hit, limit, rate)
        return view(**arguments)

    return update_wrapper(counted, view)


def _check(ask: Callable[..., bool], limit: Limit, rate: Rate, name: str = "") -> None:
    limiter = current_app.extensions.get(_LIMITER)
    if limiter is None:
        return
    window = RateLimitItemPerSecond(rate.most, _SECONDS[rate.period])
    key = (limit.what, rate.by, _whose(rate, name))
    if not ask(limiter, window, *key):
        wait = max(ceil(limiter.get_window_stats(window, *key).reset_time - time.time()), 1)
        where = {"player": "", "address": " from one network", "name": " for one name"}[rate.by]
        raise TooManyRequestsError(
            f"The limit is {rate.most:,} {limit.what} a {rate.period}{where}. "
            f"Try again in {_in_words(wait)}.",
            wait,
        )


def _whose(rate: Rate, name: str) -> str:
    if rate.by == "player":
        # Hashed, since a count may outlast its player's account by a day.
        return sha256(auth.current_player().encode()).hexdigest()[:24]
    # A name is counted for each address, or a stranger could lock its owner out.
    return f"{request.remote_addr} {name if rate.by == 'name' else ''}"


def _in_words(seconds: int) -> str:
    units = (("hour", 3600), ("minute", 60))
    unit, size = next((each for each in units if seconds > 1.5 * each[1]), ("second", 1))
    count = ceil(seconds / size)
    return f"{count} {unit}{'s' if count > 1 else ''}"
