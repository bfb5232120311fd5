"""Looking after players: who hosts, passwords, names and bans."""

import secrets
from datetime import timedelta

from games.errors import OutOfTurnError
from games.names import name_key
from play import accounts
from play.context import Context
from play.errors import ForbiddenError, NotFoundError
from play.leagues import owning as leagues
from store.users import Ban, User

NAME_HELD_FOR = timedelta(days=30)


def require_host(user: User) -> None:
    if not user.is_host:
        raise ForbiddenError("not_host", "Only this site's host can do that.")


def named(context: Context, name: str) -> User:
    if user := context.store.users.named(name):
        return user
    raise NotFoundError("player_not_found", f"No account is named {name!r}.")


def with_id(context: Context, user_id: str) -> User:
    user = context.store.users.get(user_id) if user_id.isascii() else None
    if user is None or user.is_leaving:
        raise NotFoundError("player_not_found", "That player no longer exists.")
    return user


def refuse_a_host(user: User) -> None:
    """So that whoever gets hold of one host's log-in cannot lock the hosts out."""
    if user.is_host:
        message = f"{user.name} is a host. Take that back first, with `users unmake-host`."
        raise OutOfTurnError("is_host", message)


def set_host(context: Context, user: User, is_host: bool) -> None:
    if is_host:
        _refuse_the_banned(user)
    context.store.users.set_host(user.id, is_host)


def reset_password(context: Context, user: User) -> str:
    """Returns the new password. The player is logged out everywhere."""
    _refuse_a_guest(user)
    password = "-".join(secrets.token_hex(2) for _ in range(4))
    accounts.set_password(context, user, password)
    return password


def rename(context: Context, user: User, name: str) -> User:
    """The host may give any free name, even one that a player would be refused."""
    _refuse_the_banned(user)
    _refuse_a_guest(user)
    renamed = accounts.give_name(context, user, name)
    if name_key(name) != name_key(user.known_as or ""):
        _hold(context, user.known_as)
    return renamed


def remove_name(context: Context, user: User) -> User:
    _refuse_the_banned(user)
    _hold(context, user.known_as)
    if user.nickname:
        leagues.drop_nickname(context, user.id, user.nickname)
    accounts.remove_name(context, user)
    return with_id(context, user.id)


def delete(context: Context, user: User) -> None:
    _hold(context, user.account_name)
    accounts.erase(context, user.id)


def ban(context: Context, user: User, reason: str) -> User:
    """Nothing is deleted, so `unban` brings back all but their seats in rooms. Safe to repeat."""
    refuse_a_host(user)
    _refuse_a_guest(user)
    _hold(context, user.account_name)
    accounts.set_ban(context, user, Ban(user.account_name or "", reason, context.now()))
    return with_id(context, user.id)


def unban(context: Context, user: User) -> User:
    if user.ban:
        accounts.set_ban(context, user, None)
    return with_id(context, user.id)


def _hold(context: Context, name: str | None) -> None:
    if name:
        context.store.held_names.hold(name, context.now() + NAME_HELD_FOR)


def _refuse_a_guest(user: User) -> None:
    if user.account_name is None:
        raise OutOfTurnError("is_guest", "That player is a guest, and has no account.")


def _refuse_the_banned(user: User) -> None:
    if user.ban:
        raise OutOfTurnError("is_banned", f"{user.ban.name} is banned. Lift the ban first.")
