"""Mending a clue. Each change closes its reports, and is safe to repeat."""

import re
from dataclasses import dataclass

from play import withdrawing
from play.context import Context
from play.errors import NotFoundError
from store.clue_edits import ClueChange, ClueRecord


@dataclass(frozen=True, slots=True)
class Mended:
    record: ClueRecord
    withdrawal: withdrawing.Withdrawal


def written_id(record: ClueRecord) -> str:
    return f"{record.clue.id:016x}"


def with_id(context: Context, clue_id: str) -> ClueRecord:
    ids = [int(clue_id, 16)] if re.fullmatch(r"[0-7][0-9a-f]{15}", clue_id.lower()) else []
    for record in context.store.clue_edits.by_id(ids).values():
        return record
    message = f"No clue has the id {clue_id!r}. `acrosswords clues find` shows ids."
    raise NotFoundError("clue_not_found", message)


def fix(context: Context, record: ClueRecord, change: ClueChange) -> Mended:
    """The old wording also leaves the dailies, links and Summits that are dealt already."""
    edits, old = context.store.clue_edits, record.clue
    if (change.answer, change.text) != (old.answer, old.text):
        edits.reword(old.id, change.answer, change.text)
    for word in change.not_also:
        edits.remove_also(old.id, word)
    for word in change.also:
        edits.add_also(old.id, word)
    if change.difficulty:
        edits.grade(old.id, change.difficulty)
    return _withdrawn(context, record)


def retire(context: Context, record: ClueRecord) -> Mended:
    context.store.clue_edits.retire(record.clue.id)
    return _withdrawn(context, record)


def restore(context: Context, record: ClueRecord) -> ClueRecord:
    context.store.clue_edits.restore(record.clue.id)
    return _concluded(context, record)


def dismiss(context: Context, record: ClueRecord) -> int:
    """Leave the clue as it is. Returns how many reports that closed."""
    context.store.clue_edits.forget_wrong_guesses(record.clue.id)
    return context.store.reports.dismiss(record.clue.id)


def _withdrawn(context: Context, before: ClueRecord) -> Mended:
    record = _concluded(context, before)
    return Mended(record, withdrawing.withdraw(context, record))


def _concluded(context: Context, before: ClueRecord) -> ClueRecord:
    context.store.reports.dismiss(before.clue.id)
    if before.pack:
        context.store.packs.recount(before.pack)
    return with_id(context, written_id(before))
