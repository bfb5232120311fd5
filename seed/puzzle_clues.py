"""A puzzle's clues, judged and credited."""

from collections.abc import Iterator
from dataclasses import replace

from games.chain.row import Credit
from puz_parser import Entry, Puzzle
from seed.candidates import LONGEST_CREDIT, Candidate, Reading
from seed.dependence.lengths import numbers_in
from seed.dependence.links import first_halves
from seed.playable import Setting, Skip, clean_answer, why_unplayable
from seed.weekday import date_of_issue, weekday_difficulty
from seed.wording import puzzle_text


def read_puzzle(puzzle: Puzzle, name: str) -> Reading:
    title, author = (puzzle_text(text[:LONGEST_CREDIT]) for text in (puzzle.title, puzzle.author))
    credit = Credit(title, author, date_of_issue(puzzle, name))
    entries = (*puzzle.entries, *puzzle.extras)
    answers = sorted(entry.answer or "" for entry in entries)
    candidates = _judged(entries, credit, weekday_difficulty(puzzle, name))
    warnings = puzzle.warnings
    if not any(answers):
        candidates = (found._replace(skip=Skip.NO_SOLUTION) for found in candidates)
        warnings += (f"skipped: {Skip.NO_SOLUTION}",)
    return Reading(candidates, warnings, " ".join([title, *answers]), title)


def _judged(
    entries: tuple[Entry, ...], credit: Credit, difficulty: int | None
) -> Iterator[Candidate]:
    answers = [clean_answer(entry.answer or "") for entry in entries]
    pairs = [(a, puzzle_text(entry.html, a)) for a, entry in zip(answers, entries, strict=True)]
    setting = Setting.of(pairs, {(entry.number, entry.direction[0]) for entry in entries})
    if 3 * sum(bool(entry.lengths) for entry in entries) >= len(entries):
        setting = replace(setting, states_lengths=True)
    halves = first_halves(entries)
    for entry, (answer, clue) in zip(entries, pairs, strict=True):
        skip = why_unplayable(answer, clue, setting)
        if not skip and entry.lengths and sum(numbers_in(entry.lengths)) > len(answer):
            skip = Skip.WRONG_LENGTH
        if not skip and halves and entry in halves:
            skip = Skip.LINKED
        source = Credit(credit.title, credit.author, credit.date, _number_of(entry))
        yield Candidate(answer, clue, difficulty, skip, entry.answer or "", source)


def _number_of(entry: Entry) -> str:
    if entry.group:
        return f"{entry.group} {entry.number or ''}".strip()
    return f"{entry.number}-{entry.direction.title()}" if entry.number else ""
