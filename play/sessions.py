"""Log-ins. A token works for as long as its session is stored."""

from datetime import timedelta

from play.context import Context
from play.errors import UnauthenticatedError
from store.sessions import Session
from store.users import User

# Also how long a guest is kept: once their cookie has lapsed, no one can reach their games.
SESSION_LIFE = timedelta(days=90)
_RENEW_AFTER = timedelta(days=1)


class NoSessionError(UnauthenticatedError):
    def __init__(self) -> None:
        super().__init__("unauthenticated", "Failed to authenticate")


def begin(context: Context, user: User) -> Session:
    session = context.store.sessions.add(user.id, context.now() + SESSION_LIFE)
    # Checking a password is slow. Meanwhile it may have been changed, and every session ended.
    if user.password_hash:
        current = context.store.users.get(user.id)
        if current is None or current.ban or current.password_hash != user.password_hash:
            context.store.sessions.remove(session.id)
            raise NoSessionError
    return session


def live(context: Context, session_id: str) -> Session:
    session = context.store.sessions.get(session_id)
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
