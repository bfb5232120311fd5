"""Guests, accounts and log-ins."""

from dataclasses import replace

from apiflask import APIBlueprint

from api import auth, limits
from api.schemas.accounts import LogInIn, LogInOut, SessionOut, SignUpIn, UserOut
from api.schemas.common import also_answers
from api.wiring import context
from games.names import name_key
from play import accounts
from store.users import User

blueprint = APIBlueprint("accounts", __name__)


@blueprint.post("/guests")
@blueprint.output(SessionOut, 201)
@blueprint.doc(responses=[429])
def add_guest() -> SessionOut:
    """Start playing with no account."""
    return session_for(accounts.new_guest(context()))


@blueprint.post("/users")
@blueprint.input(SignUpIn)
@blueprint.output(LogInOut, 201)
@blueprint.doc(responses=also_answers(200, LogInOut, "The name's own password", 401, 403, 409, 429))
def sign_up(json_data: SignUpIn) -> tuple[LogInOut, int]:
    """Sign up.

    Sent with a guest's token, it keeps that guest's id and games. A taken name is a log-in.
    """
    # A repeat after a lost reply bears the token of a guest who has been merged since.
    is_log_in = context().store.users.named(json_data.name)
    guest = auth.player_if_any() if is_log_in else auth.optional_player()
    guest = None if json_data.keep_guest is False else guest
    with limits.password_attempt(name_key(json_data.name), is_new=not is_log_in):
        user, is_new = accounts.sign_up(context(), json_data.name, json_data.password, guest)
    if is_new:
        return LogInOut(**dict(session_for(user)), kept_guest=user.id == guest), 201
    return _welcome(user, json_data.keep_guest), 200


@blueprint.post("/sessions")
@blueprint.input(LogInIn)
@blueprint.output(LogInOut)
@blueprint.doc(responses=[401, 403, 429])
def log_in(json_data: LogInIn) -> LogInOut:
    """Log in."""
    with limits.password_attempt(name_key(json_data.name)):
        user = accounts.log_in(context(), json_data.name, json_data.password)
    return _welcome(user, json_data.keep_guest)


@blueprint.delete("/sessions")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def log_out() -> None:
    """Log out. The token stops working."""
    context().store.sessions.remove(auth.current_session().id)
    auth.forget_cookies()


def session_for(user: User) -> SessionOut:
    return SessionOut(token=auth.log_in(user), user=UserOut.of(user))


def _welcome(user: User, keep_guest: bool | None) -> LogInOut:
    kept = bool(keep_guest) and accounts.keep_guest(context(), user, auth.player_if_any())
    bests = accounts.user_of(context(), user.id).bests
    return LogInOut(**dict(session_for(replace(user, bests=bests))), kept_guest=kept)
