"""For the host: finding a player, and their password, name and ban."""

from pydantic import BaseModel, Field

from api.hosting import host_blueprint
from api.schemas.accounts import RenameIn, TypedName
from api.schemas.common import Out
from api.schemas.host import BanIn, PlayerOut
from api.wiring import context
from play.hosting import players
from store.users import User

_MOST_LISTED = 30

blueprint = host_blueprint("host_players", __name__)


class SearchIn(BaseModel):
    name: TypedName = Field(default="", description="Any part of it.")
    banned: bool = Field(default=False, description="Only those who are.")


class PlayersOut(Out):
    players: list[PlayerOut]
    more: bool


class NewPasswordOut(Out):
    password: str


@blueprint.get("/host/players")
@blueprint.input(SearchIn, location="query")
@blueprint.output(PlayersOut)
@blueprint.doc(responses=[403])
def find_players(query_data: SearchIn) -> PlayersOut:
    """Accounts by name: first those that begin with the text, then those that hold it."""
    found = context().store.users.search(query_data.name, query_data.banned, _MOST_LISTED + 1)
    shown = list(map(PlayerOut.of, found[:_MOST_LISTED]))
    return PlayersOut(players=shown, more=len(found) > _MOST_LISTED)


@blueprint.post("/host/players/<player_id>/password")
@blueprint.output(NewPasswordOut)
@blueprint.doc(responses=[403, 409])
def reset_password(player_id: str) -> NewPasswordOut:
    """Give an account a new random password, and log it out everywhere."""
    return NewPasswordOut(password=players.reset_password(context(), _player(player_id)))


@blueprint.put("/host/players/<player_id>/name")
@blueprint.input(RenameIn)
@blueprint.output(PlayerOut)
@blueprint.doc(responses=[403, 409])
def rename_player(player_id: str, json_data: RenameIn) -> PlayerOut:
    """Give an account another name. No one can take the old one for 30 days."""
    return PlayerOut.of(players.rename(context(), _player(player_id), json_data.name))


@blueprint.delete("/host/players/<player_id>/name")
@blueprint.output(PlayerOut)
@blueprint.doc(responses=[403, 409])
def remove_name(player_id: str) -> PlayerOut:
    """The player goes on as a guest with no name. No one can take it for 30 days."""
    return PlayerOut.of(players.remove_name(context(), _player(player_id)))


@blueprint.put("/host/players/<player_id>/ban")
@blueprint.input(BanIn)
@blueprint.output(PlayerOut)
@blueprint.doc(responses=[403, 409])
def ban_player(player_id: str, json_data: BanIn) -> PlayerOut:
    """End an account's sessions and seats, refuse its log-ins, and hide all that it shows."""
    return PlayerOut.of(players.ban(context(), _player(player_id), json_data.reason))


@blueprint.delete("/host/players/<player_id>/ban")
@blueprint.output(PlayerOut)
@blueprint.doc(responses=[403, 409])
def unban_player(player_id: str) -> PlayerOut:
    """Lift a ban. All that it hid comes back."""
    return PlayerOut.of(players.unban(context(), _player(player_id)))


def _player(player_id: str) -> User:
    user = players.with_id(context(), player_id)
    players.refuse_a_host(user)
    return user
