"""Hosting a class game, and its results. Pupils use the routes of any room."""

from datetime import datetime, tzinfo

from apiflask import APIBlueprint, FileSchema
from flask import Response
from pydantic import BaseModel, Field, StrictBool

from api import auth, results
from api.big_replies import big_reply
from api.routes.rooms import any_letter_case, shown
from api.schemas.common import InZone, Out
from api.schemas.rooms import RoomOut
from api.wiring import context
from games.chain.views import Turn
from games.classroom.report import Report, takers
from games.classroom.room import ClassOptions
from games.packs.results import ResultsView
from play.rooms import class_reports, hosts

blueprint = APIBlueprint("classes", __name__)
blueprint.url_value_preprocessor(any_letter_case)


class StepIn(BaseModel):
    turn: Turn
    open: StrictBool = Field(description="Whether that row was open, or paused.")


class NextIn(BaseModel):
    seen: StepIn | None = Field(
        default=None,
        description="Where the host saw the game. If it has moved on since, nothing more is done, "
        "so the request is safe to send again.",
    )


class PauseIn(BaseModel):
    paused: StrictBool = True


class HostingIn(BaseModel, extra="forbid"):
    locked: StrictBool | None = Field(default=None, description="No one new may join.")
    invents_names: StrictBool | None = Field(
        default=None, description="Screens show invented names. The results keep the given ones."
    )
    options: ClassOptions | None = Field(default=None, description="Only in the lobby.")


class ClassReportOut(Out):
    id: str
    title: str
    started_at: datetime
    rows: int
    size: int = Field(description="How many pupils played.")


class ClassReportsOut(Out):
    results: list[ClassReportOut]


@blueprint.post("/rooms/<code>/next")
@blueprint.auth_required(auth.player)
@blueprint.input(NextIn)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[403, 409, 422])
def next_row(code: str, json_data: NextIn) -> Response:
    """As the host, close an open row, or open the next. After the last comes the podium."""
    seen = (json_data.seen.turn, json_data.seen.open) if json_data.seen else None
    return shown(hosts.move_on(context(), code, auth.current_player(), seen))


@blueprint.post("/rooms/<code>/pause")
@blueprint.auth_required(auth.player)
@blueprint.input(PauseIn)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[403, 409, 422])
def pause(code: str, json_data: PauseIn) -> Response:
    """As the host, stop the open row's clock and its answers, or let them go on."""
    return shown(hosts.set_paused(context(), code, auth.current_player(), json_data.paused))


@blueprint.post("/rooms/<code>/end")
@blueprint.auth_required(auth.player)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[403, 409, 422])
def end_class(code: str) -> Response:
    """As the host, go to the podium now. Every answer so far counts."""
    return shown(hosts.end(context(), code, auth.current_player()))


@blueprint.patch("/rooms/<code>")
@blueprint.auth_required(auth.player)
@blueprint.input(HostingIn)
@blueprint.output(RoomOut)
@blueprint.doc(responses=[403, 409, 422])
def configure(code: str, json_data: HostingIn) -> Response:
    """As the host, lock the room, have names invented, or choose other words."""
    user = auth.current_player()
    options = json_data.options.model_dump() if json_data.options else None
    return shown(
        hosts.configure(context(), code, user, json_data.locked, json_data.invents_names, options)
    )


@blueprint.get("/rooms/<code>/results")
@blueprint.auth_required(auth.player)
@blueprint.output(ResultsView)
@blueprint.doc(responses=[403, 409, 422])
def get_room_results(code: str) -> Response:
    """For the host: every answer to the rows that have closed."""
    return _as_json(hosts.results(context(), code, auth.current_player()))


@blueprint.get("/rooms/<code>/results.csv")
@blueprint.auth_required(auth.player)
@blueprint.input(InZone, location="query")
@blueprint.output(FileSchema(), content_type="text/csv")
@blueprint.doc(responses=[403, 409, 422])
def export_room_results(code: str, query_data: InZone) -> Response:
    """The same, with a line for each pupil and a column for each word."""
    return _as_csv(hosts.results(context(), code, auth.current_player()), query_data.zone)


@blueprint.get("/classes")
@blueprint.auth_required(auth.player)
@blueprint.output(ClassReportsOut)
def list_classes() -> Response:
    """The class games that the caller has hosted, the latest first. They outlive their rooms."""
    headings = context().store.class_reports.headings_of(auth.current_player())
    return big_reply(
        ClassReportsOut(results=[]), results=map(ClassReportOut.model_validate, headings)
    )


@blueprint.get("/classes/<class_id>/results")
@blueprint.auth_required(auth.player)
@blueprint.output(ResultsView)
def get_class_results(class_id: str) -> Response:
    """Of one game. Its id is its room's code and `round`, with a hyphen between."""
    return _as_json(class_reports.owned(context(), auth.current_player(), class_id))


@blueprint.get("/classes/<class_id>/results.csv")
@blueprint.auth_required(auth.player)
@blueprint.input(InZone, location="query")
@blueprint.output(FileSchema(), content_type="text/csv")
def export_class_results(class_id: str, query_data: InZone) -> Response:
    """The same, with a line for each pupil and a column for each word."""
    return _as_csv(class_reports.owned(context(), auth.current_player(), class_id), query_data.zone)


@blueprint.delete("/classes/<class_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def delete_class_results(class_id: str) -> None:
    """Delete a game's results."""
    class_reports.delete(context(), auth.current_player(), class_id)


def _as_json(report: Report) -> Response:
    return results.as_json(report.title, None, [*report.words], takers(report, for_a_screen=True))


def _as_csv(report: Report, zone: tzinfo) -> Response:
    return results.as_csv(report.title, [*report.words], takers(report, for_a_screen=False), zone)
