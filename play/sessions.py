"""Log-ins.

A game in play names the session that started it, which spares each guess a read of that session.
So a session that has not lapsed is ended only here, where its games are told.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from play.context import Context
from play.errors import UnauthenticatedError
from store.games import StoredGame
from store.sessions import Session
from store.users import User

# Also how long a guest is kept: once their cookie has lapsed, no one can reach their games.
SESSION_LIFE = timedelta(days=90)
_RENEW_AFTER = timedelta(days=1)


class Claim(NamedTuple):
    """What a well-signed token says. Its session may have ended since."""

    user: str
    session: str


class NoSessionError(UnauthenticatedError):
    def __init__(self) -> None:
        super().__init__("unauthenticated", "Failed to authenticate")


def begin(context: Context, user: User) -> Session:
    session = context.store.sessions.add(user.id, context.now() + SESSION_LIFE)
    # Checking a password is slow. Meanwhile it may have been changed, and every session ended.
    if user.password_hash:
        current = context.store.users.get(user.id)
        if current is None or current.password_hash != user.password_hash:
            context.store.sessions.remove(session.id)
            raise NoSessionError
    return session


def live(context: Context, claim: Claim) -> Session:
    session = context.store.sessions.get(claim.session)
    if session is None or session.expires_at <= context.now():
        raise NoSessionError
    return session


def renew(context: Context, session: Session) -> bool:
    """False if it was renewed lately."""
    until = context.now() + SESSION_LIFE
    if until - session.expires_at < _RENEW_AFTER:
        return False
    context.store.users.keep_guest(session.user, until)
    context.store.sessions.extend(session.id, until)
    return True


def admit(context: Context, session: Session, stored: StoredGame) -> None:
    """Let the game vouch for the session."""
    if stored.game.is_over or stored.session == session.id:
        return
    context.store.games.admit(stored.id, session.id)
    # It may have ended since it was read, too early to find this game.
    if context.store.sessions.get(session.id) is None:
        context.store.games.shut_out(session.user, session.id)


def end(context: Context, session: Session) -> None:
    _end(context, session.user, session.id, lambda: context.store.sessions.remove(session.id))


def end_all(context: Context, user: str) -> None:
    _end(context, user, None, lambda: context.store.sessions.remove_all(user))


def _end(context: Context, user: str, session_id: str | None, remove: Callable[[], None]) -> None:
    # Before, in case this is cut short; and after, for a game that began meanwhile.
    context.store.games.shut_out(user, session_id)
    remove()
    context.store.games.shut_out(user, session_id)
