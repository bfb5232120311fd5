"""One file's bytes in, judged clues out."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from puz_parser import Puzzle, parse
from puz_parser.encoding import decode_file
from puz_parser.puzzle import UnknownFormatError
from seed.clue_list import ListRow, find_header, read_list
from seed.locked import open_locked
from seed.other_answers import read_also
from seed.playable import Skip, clean_answer, clean_clue, why_unplayable
from seed.weekday import weekday_difficulty

_DIFFICULTY_WORDS = {"easy": 1, "medium": 2, "moderate": 2, "normal": 2, "hard": 3, "difficult": 3}
_DIFFICULTY_NUMBER = re.compile(r"[+']?0*([123])(?:[.,]0*)?(?:e[+-]?0+)?")
_BLANK = ("", "-", "–", "—", "n/a", "na")
_YES = ("yes", "y", "true", "1", "1.0", "x", "✓", "✔")
_NO = ("no", "n", "false", "0", "0.0", *_BLANK)
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"


class Candidate(NamedTuple):
    answer: str
    clue: str
    difficulty: int | None  # None if the file does not tell
    skip: Skip | None
    line: int | None = None  # in a list
    wordplay: bool = False
    also: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()  # about cells that were left out


@dataclass(frozen=True, slots=True)
class Reading:
    candidates: Iterator[Candidate]
    warnings: tuple[str, ...] = ()


def read_clues(data: bytes, name: str, encoding: str | None = None) -> Reading:
    """Raises PuzzleError, or its UnknownFormatError if the bytes are in none of our formats."""
    if data.startswith(_OLD_WORKBOOK):
        raise UnknownFormatError("this is a workbook or document; save it as CSV and import that")
    try:
        puzzle = parse(data, encoding)
    except UnknownFormatError as no_puzzle:
        text = decode_file(data, encoding)
        if header := find_header(text.content):
            return Reading(map(_from_row, read_list(text.content, header)), text.warnings)
        raise UnknownFormatError(f"{no_puzzle}, and no header names `clue` and `answer`") from None
    return _from_puzzle(open_locked(data) if puzzle.locked else puzzle, name)


def _from_puzzle(puzzle: Puzzle, name: str) -> Reading:
    if not any(entry.answer for entry in puzzle.entries):
        skipped = (Candidate("", entry.clue, None, Skip.NO_SOLUTION) for entry in puzzle.entries)
        return Reading(skipped, (*puzzle.warnings, f"skipped: {Skip.NO_SOLUTION}"))
    return Reading(_from_entries(puzzle, weekday_difficulty(puzzle, name)), puzzle.warnings)


def _from_entries(puzzle: Puzzle, difficulty: int | None) -> Iterator[Candidate]:
    entries = {(entry.number, entry.direction[0]) for entry in puzzle.entries}
    for entry in puzzle.entries:
        answer, clue = clean_answer(entry.answer or ""), clean_clue(entry.html)
        yield Candidate(answer, clue, difficulty, why_unplayable(answer, clue, entries))


def _from_row(row: ListRow) -> Candidate:
    answer, clue = clean_answer(row.answer), clean_clue(row.clue)
    grade = unicodedata.normalize("NFKC", row.difficulty).lower()
    number = _DIFFICULTY_NUMBER.fullmatch(grade)
    difficulty = int(number[1]) if number else _DIFFICULTY_WORDS.get(grade)
    skip = Skip.EXTRA_CELLS if row.overflows else why_unplayable(answer, clue)
    if not skip and not difficulty and grade not in _BLANK:
        skip = Skip.BAD_DIFFICULTY
    also, faults = ((), []) if row.also.lower() in _BLANK else read_also(row.also, answer)
    warnings = [f"left out of `also`: {fault}" for fault in faults]
    wordplay = row.wordplay.lower()
    if wordplay not in _YES and wordplay not in _NO:
        warnings.append(f"`wordplay` is {row.wordplay[:40]!r}, not yes or no; taken as no")
    return Candidate(
        answer, clue, difficulty, skip, row.line, wordplay in _YES, also, tuple(warnings)
    )
