"""Guests and accounts."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from games.errors import OutOfTurnError
from play import belongings
from play.context import Context
from play.errors import ForbiddenError, UnauthenticatedError
from play.naming import check_player_name
from play.passwords import hash_password, is_password
from play.sessions import SESSION_LIFE
from store.users import Ban, NameTakenError, User

# The sweeper then goes over a change again: for a crash, and for requests that were under way.
_SECOND_PASS = timedelta(seconds=30)


def new_guest(context: Context) -> User:
    now = context.now()
    return context.store.users.add_guest(now, now + SESSION_LIFE)


def sign_up(context: Context, name: str, password: str, guest: str | None) -> tuple[User, bool]:
    """The user, and whether the account is new. A taken name is a log-in."""
    users = context.store.users
    if users.named(name) is None:
        check_player_name(context, name)
        password_hash = hash_password(password)
        with suppress(NameTakenError):
            if guest and users.upgrade_guest(guest, name, password_hash, _due(context)):
                return _refreshed(context, guest), True
            return users.add_account(name, password_hash, context.now()), True
    refusal = "That name is taken, and this is not its password."
    return log_in(context, name, password, refusal), False


def log_in(
    context: Context, name: str, password: str, refusal: str = "Invalid name or password"
) -> User:
    user = context.store.users.named(name)
    if not is_password(password, user.password_hash if user else None) or user is None:
        raise UnauthenticatedError("bad_credentials", refusal)
    if user.ban:
        why = f" The reason given: {user.ban.reason}" if user.ban.reason else ""
        raise ForbiddenError("banned", f"The host of this site has banned this account.{why}")
    return user


def keep_guest(context: Context, account: User, guest: str | None) -> bool:
    """Bring all that the guest did into the account. True also for a repeat that comes soon."""
    if guest:
        context.store.users.mark_merged(guest, account.id, _due(context))
    merged = context.store.users.merged_into(account.id)
    for user in merged:
        belongings.merge(context, user.id, account)
    return bool(merged)


def user_of(context: Context, user_id: str) -> User:
    user = context.store.users.get(user_id)
    if user is None or user.is_leaving or user.ban:
        raise UnauthenticatedError("unauthenticated", "This account no longer exists.")
    return user


def name_of(context: Context, user_id: str | None) -> str | None:
    user = context.store.users.get(user_id) if user_id else None
    return user.name if user else None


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


def rename(context: Context, user: User, name: str) -> User:
    check_player_name(context, name, user.known_as)
    return give_name(context, user, name)


def give_name(context: Context, user: User, name: str) -> User:
    """For a guest it is a nickname, which friends see and boards do not."""
    if user.name is None:
        context.store.users.set_nickname(user.id, name)
        return user_of(context, user.id)
    try:
        context.store.users.set_name(user.id, name, _due(context))
    except NameTakenError:
        raise OutOfTurnError("name_taken", "Someone else has that name.") from None
    return _refreshed(context, user.id)


def remove_name(context: Context, user: User) -> None:
    """Turn an account back into a guest, who keeps their games and may sign up afresh."""
    context.store.users.make_guest(user.id, context.now() + SESSION_LIFE, _due(context))
    _refreshed(context, user.id)


def set_ban(context: Context, user: User, ban: Ban | None) -> None:
    """With None, lift it."""
    context.store.users.set_ban(user, ban, _due(context))
    if changed := context.store.users.get(user.id):
        belongings.refresh(context, changed)


def erase(context: Context, user_id: str) -> None:
    context.store.users.mark_deleted(user_id, _due(context))
    belongings.erase(context, user_id)


def see_through(context: Context, user: User) -> None:
    """The sweeper's pass over a change of name, a merge or a deletion."""
    if not user.is_leaving:
        belongings.refresh(context, user)
        context.store.users.mark_done(user)
        return
    if user.merged_into and (account := context.store.users.get(user.merged_into)):
        belongings.merge(context, user.id, account)
    belongings.erase(context, user.id)


def _refreshed(context: Context, user_id: str) -> User:
    belongings.refresh(context, user_of(context, user_id))
    return user_of(context, user_id)


def _due(context: Context) -> datetime:
    return context.now() + _SECOND_PASS
