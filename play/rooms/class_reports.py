"""Keeping a class's results, whatever becomes of its room."""

from collections.abc import Iterator
from dataclasses import asdict

from games.classroom import rules
from games.classroom.lesson import Lesson
from games.classroom.report import Report, report_of
from games.rooms.game import RuleContext
from games.rooms.model import Room
from play.context import Context
from play.errors import NotFoundError
from store.users import User


class ReportNotFoundError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("results_not_found", "There are no such results.")


def keep_if_ending(context: Context, before: Room, after: Room, ctx: RuleContext) -> None:
    """Before the room is saved, so that no crash loses them. A room may also close in mid-game."""
    if before.status != "playing" or after.status == "playing":
        return
    if isinstance(getattr(before.state, "shared", None), Lesson):
        lesson = rules.end(after.state or before.state, ctx).shared
        if lesson.closed:
            context.store.class_reports.put(report_of(before, lesson, ctx.now))


def owned(context: Context, owner: str, report_id: str) -> Report:
    if report_id.isascii() and (report := context.store.class_reports.get(report_id, owner)):
        return report
    raise ReportNotFoundError


def export(context: Context, user: str) -> Iterator[object]:
    """The games that they hosted, and their own answers in those that they played."""
    reports = context.store.class_reports
    for heading in reports.headings_of(user):
        yield {"id": heading.id, "title": heading.title, "started_at": heading.started_at}
    for title, started_at, pupil in reports.answers_of(user):
        yield {
            "title": title,
            "started_at": started_at,
            "name": pupil.given_name,
            "rows": [asdict(row) if row else None for row in pupil.rows],
        }


def refresh(context: Context, user: User) -> None:
    """A line that was made under an account's name follows it. A guest's keeps the name given."""
    context.store.class_reports.rename_account(user.id, user.name or "Guest")


def delete(context: Context, owner: str, report_id: str) -> None:
    if not (report_id.isascii() and context.store.class_reports.remove(report_id, owner)):
        raise ReportNotFoundError
