"""A class game as its screens see it. While a row is open, a phone's view changes only with its
own answer, so one pupil's answer sends the others nothing."""

from pydantic import BaseModel, Field

from games.chain.views import CurrentView, RevealedView, Status
from games.classroom.lesson import Lesson, Mark, Phase, Slip
from games.classroom.rules import State
from games.rooms.clocks import TimedView, countdown
from games.rooms.game import SHOWN_PLACES, Json


class SentView(BaseModel):
    """An answer that was taken. Its verdict comes when the row closes."""

    turn: int
    guess: str | None = Field(description="Null for a pass.")
    time_ms: int

    @classmethod
    def of(cls, slip: Slip) -> "SentView":
        return cls(turn=slip.turn, guess=slip.guess, time_ms=slip.time_ms)


class WrongGuessView(BaseModel):
    guess: str
    times: int


class ClosedRowView(RevealedView):
    right: int
    wrong: int
    unanswered: int
    commonest_wrong: WrongGuessView | None = Field(description="Never an offensive one.")


class MarkView(BaseModel):
    guess: str | None
    correct: bool
    points: int
    time_ms: int


class PlaceView(BaseModel):
    seat: int
    place: int
    score: int
    points: int = Field(description="Won in the last row that closed.")
    streak: int


class PupilView(BaseModel):
    seat: int


class ClassView(TimedView):
    status: Status
    phase: Phase
    turn: int = Field(description="The open row, or the one that has just closed.")
    total: int
    seconds: int
    remaining_ms: int | None = Field(description="Null between rows.")
    current: CurrentView | None = Field(description="Null between rows.")
    rows: list[ClosedRowView]
    top: list[PlaceView] = Field(description="The first five of those who have scored.")
    size: int = Field(description="How many pupils the places are out of.")
    players: list[PupilView]
    # A pupil's.
    sent: SentView | None = Field(default=None, description="One's answer to the row of `turn`.")
    marks: list[MarkView | None] = Field(
        default=[],
        description="One's own, for each of `rows`. Null if one was not in the class.",
    )
    score: int | None = None
    place: int | None = None
    streak: int | None = None
    # The host's.
    answered: list[int] = Field(default=[], description="The seats that have answered `turn`.")


def shared_view(lesson: Lesson) -> Json:
    paused_at = lesson.paused_at
    stopped_at = lesson.seconds * 1000 - lesson.time_ms(paused_at) if paused_at else None
    return (
        open_row_view(lesson)
        | countdown(lesson.deadline, stopped_at)
        | {
            "status": "over" if lesson.is_over else "playing",
            "phase": lesson.phase,
            "total": len(lesson.rows),
            "seconds": lesson.seconds,
            "rows": [_closed_row_view(lesson, turn) for turn in range(len(lesson.closed))],
            "top": [_place_view(lesson, seat) for seat in list(lesson.places)[:SHOWN_PLACES]],
            "size": lesson.size,
        }
    )


def open_row_view(lesson: Lesson) -> Json:
    current = CurrentView.of(lesson.rows[lesson.turn]) if lesson.is_row_open else None
    return {"turn": lesson.turn, "current": current and current.model_dump(mode="json")}


def pupil_view(lesson: Lesson, seat: int, slip: Slip) -> Json:
    marks = [row.marks.get(seat) for row in lesson.closed]
    return {
        "sent": SentView.of(slip).model_dump() if slip.turn == lesson.turn else None,
        "marks": [mark and _mark_view(mark) for mark in marks],
        "score": lesson.scores[seat],
        "place": lesson.place_of(seat),
        "streak": _streak(lesson, seat),
    }


def host_view(state: State) -> Json:
    """In the order of their times, so that the list mostly grows at its end."""
    turn = state.shared.turn
    times = {seat: slip.time_ms for seat, slip in state.parts.items() if slip.turn == turn}
    return {"answered": sorted(times, key=times.__getitem__)}


def _closed_row_view(lesson: Lesson, turn: int) -> Json:
    closed = lesson.closed[turn]
    wrong = closed.commonest_wrong and closed.commonest_wrong._asdict()
    view = ClosedRowView.of(lesson.rows[turn], **closed.counts, commonest_wrong=wrong)
    return view.model_dump(mode="json")


def _mark_view(mark: Mark) -> Json:
    return mark._asdict() | {"correct": mark.correct}


def _place_view(lesson: Lesson, seat: int) -> Json:
    last = lesson.closed[-1].marks.get(seat)
    return {
        "seat": seat,
        "place": lesson.places[seat],
        "score": lesson.scores[seat],
        "points": last.points if last else 0,
        "streak": _streak(lesson, seat),
    }


def _streak(lesson: Lesson, seat: int) -> int:
    for length, row in enumerate(reversed(lesson.closed)):
        if not ((mark := row.marks.get(seat)) and mark.correct):
            return length
    return len(lesson.closed)
