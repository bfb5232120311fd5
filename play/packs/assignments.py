"""Setting homework, and reading how it went."""

from collections.abc import Iterator
from datetime import datetime

from games.chain.row import ROWS
from games.errors import OutOfTurnError
from games.packs.results import TakerView, taker_views
from play.context import Context
from play.errors import NotFoundError
from play.packs import finding, making, planning
from play.packs.withholding import refuse_if_withheld
from store.assignments import Assignment, AssignmentChanges, AssignmentHeading
from store.users import User

MOST_ASSIGNMENTS = 1000


class AssignmentNotFoundError(NotFoundError):
    def __init__(self) -> None:
        message = "There is no such homework. Whoever set it may have deleted it."
        super().__init__("assignment_not_found", message)


def create(
    context: Context,
    owner: User,
    pack_id: str,
    title: str | None,
    due: datetime | None,
    key: str | None,
) -> Assignment:
    """Of a long pack, it takes the clues that the owner has set least often."""
    assignments, pack = context.store.assignments, finding.find(context, pack_id)
    if pack.owner not in (None, owner.id):
        raise finding.PackNotFoundError
    making.require_account(owner)
    assignment_id = making.new_id(owner.id, key and f"{pack.id}|{title}|{due}|{key}")
    if earlier := assignments.get(assignment_id):
        return earlier
    if assignments.count_of(owner.id) >= MOST_ASSIGNMENTS:
        message = f"An account has at most {MOST_ASSIGNMENTS:,} assignments. Delete an old one."
        raise OutOfTurnError("too_many_assignments", message)
    times_set = assignments.times_set(owner.id, pack.id)
    chosen = sorted(pack.clues(()), key=lambda clue: times_set[clue.id])[:ROWS]
    rows = tuple(planning.staircase(chosen, pack.has_word, context.rng))
    assignment = Assignment(
        assignment_id,
        owner.id,
        title or pack.name,
        pack.name,
        pack.id,
        len(rows),
        context.now(),
        due,
        rows,
    )
    return assignment if assignments.add(assignment) else find(context, assignment_id)


def find(context: Context, assignment_id: str) -> Assignment:
    assignment = _stored(context, assignment_id)
    refuse_if_withheld(context, assignment.owner, assignment.id, assignment.pack_id)
    return assignment


def _stored(context: Context, assignment_id: str) -> Assignment:
    if assignment_id.isascii() and (assignment := context.store.assignments.get(assignment_id)):
        return assignment
    raise AssignmentNotFoundError


def owned(context: Context, owner: str, assignment_id: str) -> Assignment:
    """Even if it is taken down: the pupils' results are still the owner's."""
    if (assignment := _stored(context, assignment_id)).owner != owner:
        raise AssignmentNotFoundError
    return assignment


def change(
    context: Context, owner: str, assignment_id: str, changes: AssignmentChanges
) -> AssignmentHeading:
    """Who is late is never stored, so it follows the new due time."""
    assignment = owned(context, owner, assignment_id)
    if changed := context.store.assignments.change(assignment.id, changes):
        return changed
    raise AssignmentNotFoundError


def remove_taker(context: Context, owner: str, assignment_id: str, taker_id: str) -> None:
    """It stays their first attempt, so that opening the link again does not list them anew."""
    assignment = owned(context, owner, assignment_id)
    if not (taker_id.isascii() and context.store.assignments.remove_taker(assignment.id, taker_id)):
        raise NotFoundError("taker_not_found", "This homework has no such taker.")


def takers(context: Context, assignment: Assignment) -> Iterator[TakerView]:
    """A few at a time from the database, however many there are."""
    store = context.store.assignments
    names = store.names_of_takers(assignment.id)
    unread = len(names)
    for taker in taker_views(store.takers(assignment), names, assignment.due, context.now()):
        unread -= 1
        yield taker
    if unread > 0:
        message = "Some of these results were deleted as they were being read. Try again."
        raise OutOfTurnError("results_changed", message)
