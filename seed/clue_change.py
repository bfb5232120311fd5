"""The host's change to a clue, held to the same rules as an import."""

from collections.abc import Sequence

from games.chain.row import Clue
from games.errors import IllegalMoveError
from games.summit.week import LONGEST_RIDDLE, SHORTEST_RIDDLE
from seed.other_answers import MOST_OTHER_ANSWERS, why_not_also
from seed.playable import clean_answer, clean_clue, why_unplayable
from store.clue_document import RIDDLES
from store.clue_edits import ClueChange, ClueRecord


def checked_change(
    record: ClueRecord,
    *,
    text: str | None,
    answer: str | None,
    difficulty: int | None,
    also: Sequence[str],
    not_also: Sequence[str],
) -> ClueChange:
    """What is None stays as it is."""
    old = record.clue
    change = ClueChange(
        old.answer if answer is None else clean_answer(answer),
        old.text if text is None else clean_clue(text),
        difficulty,
        tuple(map(clean_answer, also)),
        tuple(map(clean_answer, not_also)),
    )
    if why := _fault_of_wording(record, change) or _fault_of_also(old, change):
        raise IllegalMoveError("bad_clue", f"Nothing was changed: {why}.")
    return change


def _fault_of_wording(record: ClueRecord, change: ClueChange) -> str | None:
    if (change.answer, change.text) == (record.clue.answer, record.clue.text):
        return None
    if record.pack == RIDDLES and not SHORTEST_RIDDLE <= len(change.answer) <= LONGEST_RIDDLE:
        return f"a riddle's answer has {SHORTEST_RIDDLE} to {LONGEST_RIDDLE} letters"
    return why_unplayable(change.answer, change.text)


def _fault_of_also(old: Clue, change: ClueChange) -> str | None:
    for word in change.also:
        if word == change.answer:
            return f"{word} is the answer itself"
        if word in change.not_also:
            return f"{word} is given to both --also and --not-also"
        if fault := why_not_also(word, change.answer):
            return fault
    for word in change.not_also:
        if word not in old.also:
            return f"{word!r} is not among the other answers ({' '.join(old.also) or 'none'})"
    kept = set(old.also) - set(change.not_also) if change.answer == old.answer else set()
    if change.also and len(kept.union(change.also)) > MOST_OTHER_ANSWERS:
        return f"a clue may have at most {MOST_OTHER_ANSWERS} other answers"
    return None
