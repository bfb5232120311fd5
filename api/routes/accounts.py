"""Guests, accounts and log-ins."""

from apiflask import APIBlueprint

from api import auth, limits
from api.schemas.accounts import LogInIn, SessionOut, SignUpIn, UserOut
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
    limits.count_request(a_minute=300)
    return session_for(accounts.new_guest(context()))


@blueprint.post("/users")
@blueprint.input(SignUpIn)
@blueprint.output(SessionOut, 201)
@blueprint.doc(responses=also_answers(200, SessionOut, "The name's own password", 401, 429))
def sign_up(json_data: SignUpIn) -> tuple[SessionOut, int]:
    """Sign up.

    Sent with a guest's token, it keeps that guest's id and games.
    """
    guest = auth.optional_player()
    with limits.password_attempt(name_key(json_data.name)):
        user, is_new = accounts.sign_up(context(), json_data.name, json_data.password, guest)
    return session_for(user), 201 if is_new else 200


@blueprint.post("/sessions")
@blueprint.input(LogInIn)
@blueprint.output(SessionOut)
@blueprint.doc(responses=[401, 429])
def log_in(json_data: LogInIn) -> SessionOut:
    """Log in."""
    with limits.password_attempt(name_key(json_data.name)):
        return session_for(accounts.log_in(context(), json_data.name, json_data.password))


@blueprint.delete("/sessions")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def log_out() -> None:
    """Log out. The token stops working."""
    context().store.sessions.remove(auth.current_session().id)
    auth.forget_cookies()


def session_for(user: User) -> SessionOut:
    return SessionOut(token=auth.log_in(user), user=UserOut.of(user))
