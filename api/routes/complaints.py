"""Reporting another player's pack, homework or name to the host."""

from typing import Literal

from apiflask import APIBlueprint
from pydantic import BaseModel

from api import auth
from api.schemas.accounts import TypedName
from api.schemas.host import Note
from api.wiring import context
from play import complaining

blueprint = APIBlueprint("complaints", __name__, tag="Reports")


class ComplaintIn(BaseModel):
    reason: Literal["offensive", "personal", "impersonation", "spam", "other"] = "other"
    note: Note = ""


class NameComplaintIn(ComplaintIn):
    name: TypedName


@blueprint.post("/packs/<pack_id>/reports")
@blueprint.auth_required(auth.player)
@blueprint.input(ComplaintIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[409, 429])
def report_pack(pack_id: str, json_data: ComplaintIn) -> None:
    """Report a player's pack. A second report replaces one's first."""
    _complain(complaining.pack(context(), pack_id), json_data)


@blueprint.post("/assignments/<assignment_id>/reports")
@blueprint.auth_required(auth.player)
@blueprint.input(ComplaintIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[409, 429])
def report_homework(assignment_id: str, json_data: ComplaintIn) -> None:
    """Report homework."""
    _complain(complaining.homework(context(), assignment_id), json_data)


@blueprint.post("/name-reports")
@blueprint.auth_required(auth.player)
@blueprint.input(NameComplaintIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[404, 409, 429])
def report_name(json_data: NameComplaintIn) -> None:
    """Report an account's name."""
    _complain(complaining.account_name(context(), json_data.name), json_data)


@blueprint.post("/challenges/<challenge_id>/reports")
@blueprint.auth_required(auth.player)
@blueprint.input(ComplaintIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[409, 429])
def report_sender(challenge_id: str, json_data: ComplaintIn) -> None:
    """Report the name or nickname on a challenge link."""
    _complain(complaining.senders_name(context(), challenge_id), json_data)


def _complain(subject: complaining.Subject, sent: ComplaintIn) -> None:
    complaining.complain(context(), auth.current_player(), subject, sent.reason, sent.note)
