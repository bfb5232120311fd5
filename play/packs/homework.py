"""Doing homework: the same rows for everyone, with no clock and no hints."""

from dataclasses import replace
from datetime import date

from pydantic import BaseModel, Field

from games.errors import InvalidRequestError, OutOfTurnError
from games.names import LONGEST_NAME, clean_name, name_key
from play import solo
from play.context import Context
from play.naming import check_name
from play.packs import assignments
from play.starting import Started, begin, new_game
from store.assignments import Assignment, FirstAttempt
from store.game_document import Homework, RowSource

MOST_TAKERS = 1000


class Options(BaseModel):
    assignment: str | None = Field(default=None, max_length=64, description="Assignment: its id.")
    name: str | None = Field(
        default=None,
        max_length=5 * LONGEST_NAME,
        description="Assignment: the name that its owner sees.",
    )
    by_name: bool = Field(
        default=False,
        description="Assignment: on a shared device, each name has a first attempt of its own.",
    )


def start(context: Context, player: str, today: date, options: Options) -> Started:
    """The first attempt while it lasts, and after it a replay that the owner does not see."""
    if not options.assignment:
        message = 'The mode assignment needs an "assignment" id.'
        raise InvalidRequestError("invalid_request", message)
    assignment = assignments.find(context, options.assignment)
    firsts = first_attempts(context, player, assignment)
    key = name_key(_checked(options.name)) if options.by_name else None
    first = next((game for game in firsts if key in (None, name_key(game.name))), None)
    if first and not first.ended_at:
        return Started(solo.settled(context, player, first.id), is_new=False)
    if not first and is_full(context, assignment):
        message = f"This homework has its {MOST_TAKERS:,} takers. Ask for a new link."
        raise OutOfTurnError("assignment_full", message)
    name = first.name if first else _checked(options.name)
    if not first:
        check_name(context, name)
    chain = first.chain if first else _chain(assignment) + (f":{key}" if key else "")
    source = RowSource(chain=chain, pack=assignment.pack, planned=assignment.rows)
    new = replace(
        new_game(context, player, "assignment", today, source, timed=False),
        homework=Homework(assignment.id, assignment.title, name),
        handed_to=None if first else assignment.id,
        replay=first is not None,
    )
    return begin(context, new)


def first_attempts(context: Context, player: str, assignment: Assignment) -> list[FirstAttempt]:
    """One for each pupil who has begun as this player, the earliest first."""
    return context.store.assignments.first_attempts(player, _chain(assignment))


def is_full(context: Context, assignment: Assignment) -> bool:
    return context.store.assignments.count_takers([assignment.id]).total() >= MOST_TAKERS


def _chain(assignment: Assignment) -> str:
    return f"assignment:{assignment.id}"


def _checked(name: str | None) -> str:
    try:
        return clean_name(name or "")
    except ValueError as error:
        raise InvalidRequestError("invalid_request", str(error)) from None
