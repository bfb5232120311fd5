"""The caller's own account, record and data."""

from apiflask import APIBlueprint, FileSchema
from flask import Response

from api import auth, export, limits
from api.downloads import download
from api.routes.accounts import session_for
from api.schemas.accounts import DeleteIn, PasswordChangeIn, RenameIn, SessionOut, UserOut
from api.schemas.common import InZone
from api.schemas.profile import (
    AccuracyOut,
    HistoryIn,
    HistoryOut,
    MeOut,
    OpenGameOut,
    ProfileOut,
    StreakOut,
    SummaryOut,
)
from api.wiring import context
from play import accounts, practice, profile, solo

blueprint = APIBlueprint("me", __name__)


@blueprint.get("/me")
@blueprint.auth_required(auth.player)
@blueprint.output(MeOut)
def get_me() -> MeOut:
    """Who the token belongs to, and their unfinished games."""
    playing = map(OpenGameOut.model_validate, solo.resumable(context(), auth.current_player()))
    return MeOut(user=UserOut.of(auth.current_user()), playing=list(playing))


@blueprint.patch("/me")
@blueprint.auth_required(auth.player)
@blueprint.input(RenameIn)
@blueprint.output(UserOut)
@blueprint.doc(responses=[409, 429])
def rename_me(json_data: RenameIn) -> UserOut:
    """Change an account's name, or give a guest a nickname."""
    return UserOut.of(accounts.rename(context(), auth.current_user(), json_data.name))


@blueprint.get("/me/profile")
@blueprint.auth_required(auth.player)
@blueprint.input(InZone, location="query")
@blueprint.output(ProfileOut)
def get_profile(query_data: InZone) -> ProfileOut:
    """Bests, accuracy, recent scores and the daily streak."""
    found = profile.read_profile(context(), auth.current_player(), query_data.today)
    missed = practice.missed_clues(context(), auth.current_player())
    return ProfileOut(
        user=UserOut.of(auth.current_user()),
        games=found.games,
        accuracy=[AccuracyOut.model_validate(level) for level in found.accuracy],
        streak=StreakOut.model_validate(found.streak),
        scores=[SummaryOut.of(game) for game in found.charted],
        summits=[SummaryOut.of(game) for game in found.summits],
        missed=len(missed.due),
        missed_later=missed.later,
    )


@blueprint.get("/me/games")
@blueprint.auth_required(auth.player)
@blueprint.input(HistoryIn, location="query")
@blueprint.output(HistoryOut)
def get_history(query_data: HistoryIn) -> HistoryOut:
    """Finished games, newest first."""
    player, limit = auth.current_player(), query_data.limit
    solo.catch_up(context(), player)
    games = list(
        context().store.history.summaries(player, before=query_data.before, limit=limit + 1)
    )
    more_from = games[limit - 1].started_at if len(games) > limit else None
    return HistoryOut(games=[SummaryOut.of(game) for game in games[:limit]], next=more_from)


@blueprint.get("/me/export.json")
@blueprint.auth_required(auth.player)
def export_json() -> Response:
    """The caller's account and all that they own."""
    lines = export.as_json(context(), auth.current_user())
    return download(lines, "application/json", "acrosswords", "json")


@blueprint.get("/me/export.csv")
@blueprint.auth_required(auth.player)
@blueprint.output(FileSchema(), content_type="text/csv")
def export_csv() -> Response:
    """Every row that the caller has played, safe to open in a spreadsheet."""
    lines = export.as_csv(context(), auth.current_user())
    return download(lines, "text/csv", "acrosswords", "csv")


@blueprint.post("/me/password")
@blueprint.auth_required(auth.player)
@blueprint.input(PasswordChangeIn)
@blueprint.output(SessionOut)
@blueprint.doc(responses=[403, 429])
def change_password(json_data: PasswordChangeIn) -> SessionOut:
    """Change the password. Every earlier token and cookie stops working."""
    user = auth.current_user()
    with limits.password_attempt(user.id):
        accounts.confirm_password(user, json_data.password)
    return session_for(accounts.set_password(context(), user, json_data.new_password))


@blueprint.delete("/me")
@blueprint.auth_required(auth.player)
@blueprint.input(DeleteIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[403, 429])
def delete_me(json_data: DeleteIn) -> None:
    """Delete the account with all that it owns."""
    user = auth.current_user()
    if user.name:
        with limits.password_attempt(user.id):
            accounts.confirm_password(user, json_data.password)
    accounts.erase(context(), user.id)
    auth.forget_cookies()
