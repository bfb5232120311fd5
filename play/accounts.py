"""Guests and accounts."""

from dataclasses import replace

from play import ranking
from play.context import Context
from play.errors import ForbiddenError, UnauthenticatedError
from play.passwords import hash_password, is_password
from play.rooms import members
from play.sessions import SESSION_LIFE
from store.users import NameTakenError, User


def new_guest(context: Context) -> User:
    now = context.now()
    return context.store.users.add_guest(now, now + SESSION_LIFE)


def sign_up(context: Context, name: str, password: str, guest: str | None) -> tuple[User, bool]:
    """The user, and whether the account is new. A taken name is a log-in."""
    users = context.store.users
    if users.named(name) is None:
        password_hash = hash_password(password)
        try:
            if guest and (user := users.upgrade_guest(guest, name, password_hash)):
                ranking.rebuild(context, user)
                return user, True
            return users.add_account(name, password_hash, context.now()), True
        except NameTakenError:
            pass
    refusal = "That name is taken, and this is not its password."
    return log_in(context, name, password, refusal), False


def log_in(
    context: Context, name: str, password: str, refusal: str = "Invalid name or password"
) -> User:
    user = context.store.users.named(name)
    if not is_password(password, user.password_hash if user else None) or user is None:
        raise UnauthenticatedError("bad_credentials", refusal)
    return user


def user_of(context: Context, user_id: str) -> User:
    user = context.store.users.get(user_id)
    if user is None:
        raise UnauthenticatedError("unauthenticated", "This account no longer exists.")
    return user


def confirm_password(user: User, password: str) -> None:
    if user.password_hash is None:
        raise ForbiddenError("guest", "A guest has no password. Sign up first.")
    if not is_password(password, user.password_hash):
        raise ForbiddenError("wrong_password", "That is not your current password.")


def set_password(context: Context, user: User, password: str) -> User:
    """Also logs the user out everywhere."""
    password_hash = hash_password(password)
    # Before, in case this is cut short; and after, for a log-in that came meanwhile.
    context.store.sessions.remove_all(user.id)
    context.store.users.set_password(user.id, password_hash)
    context.store.sessions.remove_all(user.id)
    return replace(user, password_hash=password_hash)


def remove_name(context: Context, user: User) -> None:
    """Turn an account back into a guest, who keeps their games and may sign up afresh."""
    context.store.users.make_guest(user.id, context.now() + SESSION_LIFE)
    context.store.scores.remove_player(user.id)


def erase(context: Context, user_id: str) -> None:
    store = context.store
    # As an expired guest, what is left goes to the sweeper if this is cut short.
    store.users.make_guest(user_id, context.now())
    store.sessions.remove_all(user_id)
    members.leave_all(context, user_id)
    links = (store.challenges, store.room_challenges)
    for collection in (*links, store.games, store.scores, store.reports, store.bots):
        collection.remove_player(user_id)
    store.users.remove(user_id)
