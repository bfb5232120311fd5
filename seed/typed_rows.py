"""A row as a person typed it in the pack editor, judged as a list's rows are."""

from collections.abc import Sequence
from dataclasses import astuple, replace

from games.chain.row import Clue, Credit
from seed.commonness import difficulty_of
from seed.other_answers import why_not_also
from seed.playable import clean_answer, spelling_of, why_unplayable
from seed.wording import tidy_text
from store.clue_document import new_clue


def judge_row(
    written: str, text: str, difficulty: int | None, also: Sequence[str], source: Credit | None
) -> tuple[Clue, str | None]:
    """The row tidied, and why it cannot be played, if it cannot. Its text is never markup."""
    written, text = tidy_text(written), tidy_text(text)
    answer = clean_answer(written)
    others = tuple(dict.fromkeys(w for w in map(clean_answer, also) if w and w != answer))
    faults = (why_unplayable(answer, text), *(why_not_also(word, answer) for word in others))
    credit = source and Credit(*map(tidy_text, astuple(source)))
    clue = new_clue(answer, text, difficulty or difficulty_of(answer))
    clue = replace(clue, also=others, source=credit, spelling=spelling_of(answer, written))
    return clue, next(filter(None, faults), None)
