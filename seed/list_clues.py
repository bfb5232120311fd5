"""A list's rows, judged."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import astuple
from itertools import chain, islice

from games.chain.row import Credit
from seed.candidates import LONGEST_CREDIT, Candidate, Choices, Reading
from seed.lists.answer_cells import bare_answer
from seed.lists.rows import SAMPLE_ROWS, ClueList, ListRow
from seed.other_answers import read_also, two_spellings
from seed.playable import Setting, Skip, clean_answer, why_unplayable
from seed.wording import list_text, tidy_text

_DIFFICULTY_WORDS = {"easy": 1, "medium": 2, "moderate": 2, "normal": 2, "hard": 3, "difficult": 3}
_DIFFICULTY_NUMBER = re.compile(r"[+']?0*([123])(?:[.,]0*)?(?:e[+-]?0+)?")
_BLANK = ("", "-", "–", "—", "n/a", "na")
_YES = ("yes", "y", "true", "1", "1.0", "x", "✓", "✔")
_NO = ("no", "n", "false", "0", "0.0", *_BLANK)


def judge_list(listed: ClueList, choices: Choices) -> Reading:
    rows = _cleaned(listed, choices.swap)
    sample = list(islice(rows, SAMPLE_ROWS))
    setting = Setting.of([(answer, row.clue) for answer, row in sample])
    warnings = listed.warnings
    example = next((row for _, row in sample if row.answer and row.clue), None)
    if listed.is_order_unsure and example and not choices.swap:
        warnings += (
            f"either column could hold the answers, so {example.answer[:40]!r} was taken as the "
            f"answer to {example.clue[:40]!r}; if that is the wrong way round, use "
            f"{choices.swap_control}",
        )
    candidates = (_judged(answer, row, setting) for answer, row in chain(sample, rows))
    return Reading(candidates, warnings, is_headless=not listed.has_header, lacks=listed.lacks)


def _cleaned(listed: ClueList, swap: bool) -> Iterator[tuple[str, ListRow]]:
    """Each row as plain text, after its answer as it would be played."""
    for row in listed.rows:
        written, clue = (row.clue, row.answer) if swap else (row.answer, row.clue)
        written = tidy_text(written) if listed.is_plain_text else list_text(written)
        answer = clean_answer(bare_answer(written))
        clue = tidy_text(clue) if listed.is_plain_text else list_text(clue, answer)
        is_same = (written, clue) == (row.answer, row.clue)
        yield answer, row if is_same else row._replace(answer=written, clue=clue)


def _judged(answer: str, row: ListRow, setting: Setting) -> Candidate:
    if "/" in answer and (spellings := two_spellings(bare_answer(row.answer))):
        return _judged_by_the_first(*spellings, row, setting)
    skip = (
        Skip.EXTRA_CELLS if row.overflows else row.skip or why_unplayable(answer, row.clue, setting)
    )
    if not (row.difficulty or row.also or row.wordplay or row.source):
        said = (f"its clue was read as running on: {row.clue!r}",) if row.runs_on else ()
        return Candidate(answer, row.clue, None, skip, row.answer, line=row.line, warnings=said)
    grade = unicodedata.normalize("NFKC", row.difficulty).lower()
    number = _DIFFICULTY_NUMBER.fullmatch(grade)
    difficulty = int(number[1]) if number else _DIFFICULTY_WORDS.get(grade)
    if not skip and not difficulty and grade not in _BLANK:
        skip = Skip.BAD_DIFFICULTY
    also, faults = ((), []) if row.also.lower() in _BLANK else read_also(row.also, answer)
    warnings = [f"left out of `also`: {fault}" for fault in faults]
    wordplay = row.wordplay.lower()
    if wordplay not in _YES and wordplay not in _NO:
        warnings.append(f"`wordplay` is {row.wordplay[:40]!r}, not yes or no; taken as no")
    source = row.source and Credit(*(tidy_text(p[:LONGEST_CREDIT]) for p in astuple(row.source)))
    return Candidate(
        answer,
        row.clue,
        difficulty,
        skip,
        row.answer,
        source,
        row.line,
        wordplay in _YES,
        also,
        tuple(warnings),
    )


def _judged_by_the_first(first: str, second: str, row: ListRow, setting: Setting) -> Candidate:
    answer, other = clean_answer(first), clean_answer(second)
    said = f"{row.answer!r} was taken as {answer}"
    if len(other) != len(answer):
        said += f"; {other} does not fit its {len(answer)} squares, so it is left out"
    elif other != answer:
        said += f", and {other} is right too"
        row = row._replace(also=other if row.also.lower() in _BLANK else f"{other}, {row.also}")
    found = _judged(answer, row._replace(answer=first), setting)
    if found.skip:
        return found._replace(written=row.answer)
    return found._replace(warnings=(said, *found.warnings))
