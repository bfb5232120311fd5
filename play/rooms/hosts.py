"""What the host of a class does."""

from collections.abc import Callable
from dataclasses import replace

from games.classroom import rules
from games.classroom.lesson import Lesson
from games.classroom.report import Report, report_id, report_of
from games.classroom.rules import State
from games.errors import IllegalMoveError, OutOfTurnError
from games.rooms import hosting, turns
from games.rooms.game import Json, RuleContext
from games.rooms.model import Room
from play.context import Context
from play.rooms import class_reports, members
from play.rooms.changes import load_room, update_room

Step = tuple[int, bool]  # a turn, and whether its row is open


def move_on(context: Context, code: str, user: str, seen: Step | None) -> Room:
    """From the step that the host has `seen`, or else from the one that is found first.

    If the game is past it, nothing more is done: a row that closes by itself as the host closes it
    must not lose its reveal.
    """

    def rule(state: State, ctx: RuleContext) -> State:
        nonlocal seen
        lesson: Lesson = state.shared
        step = (lesson.turn, lesson.is_row_open)
        if seen and (seen != step or lesson.phase == "podium"):
            return state
        seen = step
        return rules.move_on(state, ctx)

    return _direct(context, code, user, rule)


def set_paused(context: Context, code: str, user: str, paused: bool) -> Room:
    return _direct(context, code, user, rules.pause if paused else rules.resume)


def end(context: Context, code: str, user: str) -> Room:
    return _direct(context, code, user, rules.end)


def configure(
    context: Context,
    code: str,
    user: str,
    locked: bool | None,
    invents_names: bool | None,
    options: Json | None,
) -> Room:
    """Whatever is None stays as it is."""

    def rule(room: Room, ctx: RuleContext) -> Room:
        _hosted(room, user)
        if options is not None:
            if room.status != "lobby":
                raise OutOfTurnError("already_started", "This game has already started.")
            checked, pack_name = members.checked_options(context, room.game, options)
            room = replace(room, options=checked, pack_name=pack_name)
        if invents_names is not None:
            room = hosting.with_invented_names(room, invents_names, ctx)
        return room if locked is None else replace(room, locked=locked)

    return update_room(context, code, rule)


def results(context: Context, code: str, user: str) -> Report:
    """Of the rows that have closed."""
    room = _started(_hosted(load_room(context, code), user))
    kept_as = report_id(room.code, room.number)
    if room.status == "over" and (kept := context.store.class_reports.get(kept_as, user)):
        return kept
    if not room.state.shared.closed:
        raise class_reports.ReportNotFoundError
    return report_of(room, room.state.shared, context.now())


def _direct(
    context: Context, code: str, user: str, change: Callable[[State, RuleContext], State]
) -> Room:
    def rule(room: Room, ctx: RuleContext) -> Room:
        state = change(_started(_hosted(room, user)).state, ctx)
        if state is room.state:
            return room
        return (
            replace(room, state=state)
            if room.status == "over"
            else turns.advanced(room, state, ctx)
        )

    return update_room(context, code, rule)


def _hosted(room: Room, user: str) -> Room:
    if not members.managed(room, user).rules.is_hosted:
        raise IllegalMoveError("not_hosted", "Only a class game has a host.")
    return room


def _started(room: Room) -> Room:
    if room.state is None:
        raise OutOfTurnError("not_playing", "This game is not in play.")
    return room
