"""Homework. Its results are not found by anyone but whoever set it."""

from datetime import datetime

from apiflask import APIBlueprint, FileSchema
from flask import Response

from api import auth, results
from api.schemas.common import InZone
from api.schemas.packs import (
    AssignmentChangeIn,
    AssignmentIn,
    AssignmentLinkOut,
    AssignmentOut,
    AttemptOut,
    ChangedAssignmentOut,
    KnowledgeOut,
    PupilIn,
    assignment_path,
)
from api.wiring import context
from games.packs.results import ResultsView, word_views
from play import accounts
from play.packs import assignments, homework, planning
from store.assignments import FirstAttempt

blueprint = APIBlueprint("assignments", __name__)


@blueprint.post("/packs/<pack_id>/assignments")
@blueprint.auth_required(auth.player)
@blueprint.input(AssignmentIn)
@blueprint.output(AssignmentLinkOut, 201)
@blueprint.doc(responses=[403, 409, 429])
def create_assignment(pack_id: str, json_data: AssignmentIn) -> AssignmentLinkOut:
    """Fix up to 50 clues of one's own pack, or of a listed one, as homework."""
    made = assignments.create(
        context(), auth.current_user(), pack_id, json_data.title, json_data.due, json_data.key
    )
    return AssignmentLinkOut(id=made.id, path=assignment_path(made.id))


@blueprint.get("/assignments/<assignment_id>")
@blueprint.input(PupilIn, location="query")
@blueprint.output(AssignmentOut)
@blueprint.doc(responses=[401])
def get_assignment(assignment_id: str, query_data: PupilIn) -> AssignmentOut:
    """What an assignment's link offers. It needs no token."""
    player, assignment = auth.optional_player(), assignments.find(context(), assignment_id)
    firsts = homework.first_attempts(context(), player, assignment) if player else []
    attempts = [_attempt(first, assignment.due) for first in firsts]
    knowledge = None
    if player and query_data.name:
        counts = planning.knowledge_of_homework(context(), assignment, player, query_data.name)
        knowledge = KnowledgeOut(**counts._asdict())
    return AssignmentOut(
        id=assignment.id,
        title=assignment.title,
        by=accounts.name_of(context(), assignment.owner),
        words=assignment.words,
        due=assignment.due,
        is_late=assignment.due is not None and context().now() > assignment.due,
        is_full=homework.is_full(context(), assignment),
        yours=assignment.owner == player,
        attempt=attempts[0] if attempts else None,
        attempts=attempts,
        knowledge=knowledge,
    )


@blueprint.patch("/assignments/<assignment_id>")
@blueprint.auth_required(auth.player)
@blueprint.input(AssignmentChangeIn)
@blueprint.output(ChangedAssignmentOut)
def change_assignment(assignment_id: str, json_data: AssignmentChangeIn) -> ChangedAssignmentOut:
    """Change the title, or change or clear the due time."""
    owner, changes = auth.current_player(), json_data.changes()
    changed = assignments.change(context(), owner, assignment_id, changes)
    return ChangedAssignmentOut.model_validate(changed)


@blueprint.delete("/assignments/<assignment_id>/takers/<taker_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def remove_taker(assignment_id: str, taker_id: str) -> None:
    """Take someone out of the results for good. They keep their game."""
    assignments.remove_taker(context(), auth.current_player(), assignment_id, taker_id)


@blueprint.delete("/assignments/<assignment_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def delete_assignment(assignment_id: str) -> None:
    """Delete an assignment and its results."""
    assignment = assignments.owned(context(), auth.current_player(), assignment_id)
    context().store.assignments.remove(assignment.id)


@blueprint.get("/assignments/<assignment_id>/results")
@blueprint.auth_required(auth.player)
@blueprint.output(ResultsView)
def get_results(assignment_id: str) -> Response:
    """Every taker's first attempt, the earliest to start first."""
    assignment = assignments.owned(context(), auth.current_player(), assignment_id)
    words, takers = word_views(assignment.rows), assignments.takers(context(), assignment)
    return results.as_json(assignment.title, assignment.due, words, takers)


@blueprint.get("/assignments/<assignment_id>/results.csv")
@blueprint.auth_required(auth.player)
@blueprint.input(InZone, location="query")
@blueprint.output(FileSchema(), content_type="text/csv")
def export_results(assignment_id: str, query_data: InZone) -> Response:
    """A line for each taker and a column for each word, safe to open in a spreadsheet."""
    assignment = assignments.owned(context(), auth.current_player(), assignment_id)
    words, takers = word_views(assignment.rows), assignments.takers(context(), assignment)
    return results.as_csv(assignment.title, words, takers, query_data.zone)


def _attempt(first: FirstAttempt, due: datetime | None) -> AttemptOut:
    return AttemptOut(
        game=first.id,
        name=first.name,
        status="over" if first.ended_at else "playing",
        turn=first.turn,
        right=first.right,
        finished_at=first.ended_at,
        late=due is not None and (first.ended_at or context().now()) > due,
        listed=first.is_listed,
    )
