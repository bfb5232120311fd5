"""Leagues. To anyone but a member, a league's id is not found."""

from apiflask import APIBlueprint

from api import auth
from api.schemas.common import InZone, also_answers
from api.schemas.leagues import (
    JoinLeagueIn,
    LeagueLinkOut,
    LeagueNameIn,
    LeagueOut,
    LeaguesOut,
    LeagueSummaryOut,
    NewLeagueIn,
    NicknameIn,
)
from api.wiring import context
from games.leagues.league import League
from play.leagues import access, membership, tables

blueprint = APIBlueprint("leagues", __name__)


@blueprint.post("/leagues")
@blueprint.auth_required(auth.player)
@blueprint.input(NewLeagueIn)
@blueprint.output(LeagueOut, 201)
@blueprint.doc(responses=[409, 429])
def create_league(json_data: NewLeagueIn) -> LeagueOut:
    """Make a league, as its founder."""
    league = membership.create(
        context(), auth.current_user(), json_data.name, json_data.nickname, json_data.today
    )
    return _shown(league, json_data)


@blueprint.get("/leagues")
@blueprint.auth_required(auth.player)
@blueprint.input(InZone, location="query")
@blueprint.output(LeaguesOut)
def list_leagues(query_data: InZone) -> LeaguesOut:
    """The caller's leagues by name, each with the top of its table."""
    player = auth.current_player()
    own = tables.tables_of_player(context(), player, query_data.today)
    return LeaguesOut(leagues=[LeagueSummaryOut.of(league, lines, player) for league, lines in own])


@blueprint.get("/leagues/<league_id>")
@blueprint.auth_required(auth.player)
@blueprint.input(InZone, location="query")
@blueprint.output(LeagueOut)
def get_league(league_id: str, query_data: InZone) -> LeagueOut:
    """Today's Summits, the week's table and past winners."""
    return _shown(access.as_member(context(), league_id, auth.current_player()), query_data)


@blueprint.patch("/leagues/<league_id>")
@blueprint.auth_required(auth.player)
@blueprint.input(LeagueNameIn)
@blueprint.output(LeagueOut)
@blueprint.doc(responses=[403])
def rename_league(league_id: str, json_data: LeagueNameIn) -> LeagueOut:
    """Rename a league, as its founder."""
    league = membership.rename(context(), league_id, auth.current_player(), json_data.name)
    return _shown(league, json_data)


@blueprint.post("/leagues/<league_id>/link")
@blueprint.auth_required(auth.player)
@blueprint.input(InZone)
@blueprint.output(LeagueOut)
@blueprint.doc(responses=[403])
def change_league_link(league_id: str, json_data: InZone) -> LeagueOut:
    """Change the link, as the founder. No one can join by the old one."""
    return _shown(membership.change_link(context(), league_id, auth.current_player()), json_data)


@blueprint.patch("/leagues/<league_id>/me")
@blueprint.auth_required(auth.player)
@blueprint.input(NicknameIn)
@blueprint.output(LeagueOut)
@blueprint.doc(responses=[409])
def set_league_nickname(league_id: str, json_data: NicknameIn) -> LeagueOut:
    """Change one's nickname in a league."""
    league = membership.set_nickname(context(), league_id, auth.current_user(), json_data.nickname)
    return _shown(league, json_data)


@blueprint.delete("/leagues/<league_id>/me")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def leave_league(league_id: str) -> None:
    """Leave. Whoever joined next takes over from a founder, and an empty league is deleted."""
    membership.leave(context(), league_id, auth.current_player())


@blueprint.delete("/leagues/<league_id>/members/<member_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def remove_league_member(league_id: str, member_id: str) -> None:
    """Remove a member, as the founder. They cannot come back by the present link."""
    membership.remove(context(), league_id, auth.current_player(), member_id)


@blueprint.get("/league-links/<link>")
@blueprint.output(LeagueLinkOut)
@blueprint.doc(responses=[401])
def get_league_link(link: str) -> LeagueLinkOut:
    """What a link offers. It needs no token, and names no member."""
    player = auth.optional_player()
    league = access.behind_link(context(), link, player)
    return LeagueLinkOut(
        name=league.name,
        members=len(league.shown_members),
        full=league.is_full,
        removed=player in league.removed,
        league=league.id if league.member(player) else None,
    )


@blueprint.post("/league-links/<link>")
@blueprint.auth_required(auth.player)
@blueprint.input(JoinLeagueIn)
@blueprint.output(LeagueOut, 201)
@blueprint.doc(responses=also_answers(200, LeagueOut, "Already a member", 403, 409, 429))
def join_league(link: str, json_data: JoinLeagueIn) -> tuple[LeagueOut, int]:
    """Join the league that a link opens."""
    league, is_new = membership.join(
        context(), link, auth.current_user(), json_data.nickname, json_data.today
    )
    return _shown(league, json_data), 201 if is_new else 200


def _shown(league: League, reader: InZone) -> LeagueOut:
    today = reader.today
    lines = tables.table_of(context(), league, today)
    return LeagueOut.of(league, lines, auth.current_player(), today)
