"""Answering, closing a row, and what the host does to the pace."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

from games.chain.game import checked_guess
from games.classroom import wrong_guesses
from games.classroom.lesson import ClosedRow, Lesson, Mark, Slip
from games.errors import OutOfTurnError
from games.letters import spell
from games.rooms.game import RuleContext, SideBySide

State = SideBySide[Lesson, Slip]


def answer(lesson: Lesson, slip: Slip, turn: int, word: str | None, now: datetime) -> Slip:
    """None is a pass, so that a class need not wait for someone who does not know."""
    if turn > lesson.turn:
        raise OutOfTurnError("future_turn", f"The game is at turn {lesson.turn}, not {turn}.")
    if turn < lesson.turn or not lesson.is_row_open:
        raise OutOfTurnError("row_closed", "That row has closed.")
    if slip.turn == turn:
        raise OutOfTurnError("turn_taken", "You have answered this row, with another guess.")
    if lesson.paused_at and lesson.paused_at <= now:
        raise OutOfTurnError("paused", "The host has paused the game.")
    guess = None if word is None else checked_guess(word, lesson.rows[turn])
    return Slip(turn, guess, lesson.time_ms(now))


def repeated(state: State, seat: int, turn: int, word: str | None) -> Slip | None:
    """The answer, if this very one was taken already."""
    slip, closed = state.parts[seat], state.shared.closed
    if turn < slip.turn and (mark := closed[turn].marks.get(seat)) and mark.guess:
        slip = Slip(turn, mark.guess, mark.time_ms)
    return slip if (slip.turn, slip.guess) == (turn, word and spell(word)) else None


def close_row(state: State, ctx: RuleContext) -> State:
    lesson = state.shared
    if not lesson.is_row_open:
        return state
    clue, marks = lesson.rows[lesson.turn].clue, {}
    for seat, slip in state.parts.items():
        if slip.turn == lesson.turn:
            points = lesson.points_at(slip.time_ms) if clue.accepts(slip.guess) else 0
            marks[seat] = Mark(slip.guess, slip.time_ms, points)
        elif seat not in lesson.gone:
            marks[seat] = Mark(None, lesson.time_ms(ctx.now), 0)
    wrong = Counter(mark.guess for mark in marks.values() if mark.guess and not mark.correct)
    offensive = []
    for guess in list(wrong):
        if wrong_guesses.is_offensive(guess, clue.answer, ctx):
            offensive.append(guess)
            del wrong[guess]
        ctx.yield_cpu()
    row = ClosedRow(marks, wrong_guesses.commonest(wrong, clue.answer, ctx), tuple(offensive))
    closed = replace(lesson, phase="closed", paused_at=None, closed=(*lesson.closed, row))
    return replace(state, shared=closed)


def move_on(state: State, ctx: RuleContext) -> State:
    """Close an open row, or open the next. After the last comes the podium."""
    lesson = state.shared
    if lesson.is_row_open:
        return close_row(state, ctx)
    if lesson.phase == "podium":
        raise OutOfTurnError("game_over", "This game is over.")
    if lesson.is_over:
        return end(state, ctx)
    opened = replace(lesson, phase="open", turn=lesson.turn + 1, running_since=ctx.now, spent_ms=0)
    return replace(state, shared=opened)


def pause(state: State, ctx: RuleContext) -> State:
    """Between rows there is nothing to stop: the game waits for its host anyway."""
    if state.shared.phase != "open":
        return state
    return replace(state, shared=replace(state.shared, phase="paused", paused_at=ctx.now))


def resume(state: State, ctx: RuleContext) -> State:
    lesson = state.shared
    if lesson.phase != "paused":
        return state
    spent_ms = lesson.time_ms(lesson.paused_at or ctx.now)
    running = replace(
        lesson, phase="open", paused_at=None, running_since=ctx.now, spent_ms=spent_ms
    )
    return replace(state, shared=running)


def end(state: State, ctx: RuleContext) -> State:
    """At any row. One that is open counts, unless no one has answered it."""
    lesson = state.shared
    if lesson.phase == "podium":
        return state
    if any(slip.turn == lesson.turn for slip in state.parts.values()):
        lesson = close_row(state, ctx).shared
    return replace(state, shared=replace(lesson, phase="podium", paused_at=None))
