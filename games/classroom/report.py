"""A class game's results, which outlive its room."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from games.classroom.lesson import Lesson
from games.names import name_key
from games.packs.results import Answer, TakerView, WordView, word_views
from games.rooms.model import Room

BUILT_IN_TITLE = "Everyday words"


@dataclass(frozen=True, slots=True)
class Pupil:
    user: str | None
    given_name: str
    guest: bool
    invented_name: str | None
    rows: tuple[Answer | None, ...]  # None for a row that closed while they were not in the class
    numbering: str = ""  # what the screens put after a name that came twice, such as " 2"


@dataclass(frozen=True, slots=True)
class ReportHeading:
    id: str
    owner: str
    title: str
    started_at: datetime
    rows: int
    size: int


@dataclass(frozen=True, slots=True)
class Report(ReportHeading):
    version: int  # of the room that it was made from
    ended_at: datetime | None
    words: tuple[WordView, ...]
    pupils: tuple[Pupil, ...]
    offensive: tuple[str, ...]


def report_id(code: str, round_number: int) -> str:
    return f"{code}-{round_number}"


def report_of(room: Room, lesson: Lesson, now: datetime) -> Report:
    """Of the rows that have closed. Someone who went without answering any is left out."""
    rows, pupils = lesson.rows[: len(lesson.closed)], []
    for seat in room.seats:
        marks = [closed.marks.get(seat.id) for closed in lesson.closed]
        if any(mark and (mark.guess or not seat.left) for mark in marks):
            answers = (
                mark and Answer(row.clue.answer, mark.guess, mark.correct, mark.time_ms)
                for row, mark in zip(rows, marks, strict=True)
            )
            invented = seat.name if room.invents_names else None
            numbering = "" if invented else seat.name.removeprefix(seat.given_name)
            pupils.append(
                Pupil(seat.user, seat.given_name, seat.guest, invented, tuple(answers), numbering)
            )
    return Report(
        id=report_id(room.code, room.number),
        owner=room.host or "",
        title=room.pack_name or BUILT_IN_TITLE,
        started_at=lesson.started_at,
        rows=len(rows),
        size=len(pupils),
        version=room.version,
        ended_at=now if lesson.is_over else None,
        words=tuple(word_views(rows)),
        pupils=tuple(pupils),
        offensive=tuple({guess for closed in lesson.closed for guess in closed.offensive}),
    )


def takers(report: Report, *, for_a_screen: bool) -> Iterator[TakerView]:
    """A screen may be a projector, so it gets dots in place of an offensive guess."""
    times_given = Counter(name_key(pupil.given_name) for pupil in report.pupils)
    hidden = set(report.offensive if for_a_screen else ())
    for pupil in report.pupils:
        as_shown = f" ({pupil.invented_name})" if pupil.invented_name else pupil.numbering
        yield TakerView(
            name=pupil.given_name + as_shown,
            started_at=report.started_at,
            finished_at=report.ended_at if pupil.rows[-1] else None,
            status="done" if all(pupil.rows) else "part_way",
            late=False,
            repeated=times_given[name_key(pupil.given_name)] > 1,
            right=sum(row.correct for row in pupil.rows if row),
            rows=[_masked(row) if row and row.guess in hidden else row for row in pupil.rows],
        )


def _masked(row: Answer) -> Answer:
    return row if row.correct else Answer(row.answer, "•" * len(row.answer), False, row.time_ms)
