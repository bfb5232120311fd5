"""Which clues can be played away from their puzzle."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from games.chain.row import LONGEST_ANSWER, SHORTEST_ANSWER
from games.letters import fold_accents, is_plain
from seed.dependence.lengths import misstates_length, stated_lengths, without_lengths
from seed.dependence.mentions import mentions_puzzle
from seed.dependence.quips import piece_of, running_quips
from seed.dependence.references import Entries, names_a_number, names_an_entry
from seed.wording import clean_clue

__all__ = ["LONGEST_CLUE", "Setting", "Skip", "clean_answer", "clean_clue", "why_unplayable"]

LONGEST_CLUE = 300


class Skip(StrEnum):
    NO_SOLUTION = "the puzzle has no solution"
    NO_ANSWER = "there is no answer"
    NOT_LETTERS = "the answer has characters other than A to Z"
    SLASH = "the answer has a slash, which cannot be typed; keep one word"
    TOO_SHORT = f"the answer has fewer than {SHORTEST_ANSWER} letters"
    TOO_LONG = f"the answer has more than {LONGEST_ANSWER} letters"
    BLANK = "there is no clue"
    UNREADABLE = "the clue has a character that could not be read"
    FORMULA = "the clue is a spreadsheet error, such as #NAME?"
    LONG_CLUE = f"the clue has more than {LONGEST_CLUE} characters"
    CROSS_REFERENCE = "the clue refers to another entry"
    WRONG_LENGTH = "the answer is not of the length that the clue states"
    LINKED = "the answer goes on in another entry"
    QUIP = "the clue is for a piece of a quip or quotation"
    ABOUT_PUZZLE = "the clue refers to its puzzle or grid"
    STARRED = "the clue is starred as part of a theme"
    CONTINUATION = "the clue continues another"
    BAD_DIFFICULTY = "the difficulty is not 1, 2, 3, easy, medium or hard"
    EXTRA_CELLS = "the row has more cells than the header (is a separator unquoted?)"
    NO_KEY = "no line such as 'Answer: b' tells which of the question's options is right"
    NEEDS_OPTIONS = "the question needs its options, which players do not see; reword it"
    QUIZ_KEY = "it is a quiz's answer line; put each answer beside its question"


@dataclass(frozen=True, slots=True)
class Setting:
    """What the clues around a clue show. By default it stands alone, in a list."""

    entries: Entries | None = None  # a list has none
    states_lengths: bool = False
    quips: frozenset[str] = frozenset()

    @classmethod
    def of(cls, pairs: Sequence[tuple[str, str]], entries: Entries | None = None) -> "Setting":
        """From cleaned answers, each with its clue."""
        pairs = [(answer, clue) for answer, clue in pairs if len(clue) <= LONGEST_CLUE]
        fitting = sum(sum(stated_lengths(clue)) == len(answer) > 0 for answer, clue in pairs)
        quips = running_quips((clue for _, clue in pairs), is_in_puzzle=entries is not None)
        return cls(entries, fitting > 0 and 3 * fitting >= len(pairs), quips)


_ALONE = Setting()
_WORD_BREAKS = re.compile(r"[\s\-‐‑–'’ʼ.,!?\u00ad\u200b\ufeff]+")
_AROUND_A_WORD = " -‐‑–'’.,!?"
_LONGEST_SPELLING = 3 * LONGEST_ANSWER
_DIGIT = re.compile(r"\d")
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|NUM|NULL|DIV/0|ERROR)!)|Err:\d{3}")
_NAMES_A_SIGN = re.compile(r"(?i)(?:\b(?:is|as|like|for|by|with|symbol|sign|key|mark)|[:,]) \*$")
_ELLIPSES = ("...", "…", ". . .")
_GOES_ON = ("and ", "or ", "but ")


def clean_answer(answer: str) -> str:
    """Fold accents and close up words. Signs stay, so that 'R&B' is refused and not made 'RB'."""
    folded = fold_accents(answer)
    return folded if folded.isalpha() else _WORD_BREAKS.sub("", folded)


def spelling_of(answer: str, written: str) -> str | None:
    """How a cleaned answer was written, where that had accents or more than one word."""
    written = written.strip(_AROUND_A_WORD)
    says_more = not (written.isascii() and written.isalpha())
    fits = 0 < len(written) <= _LONGEST_SPELLING
    return written if says_more and fits and clean_answer(written) == answer else None


def why_unplayable(answer: str, clue: str, setting: Setting = _ALONE) -> Skip | None:
    """Judge a cleaned answer and clue."""
    return (
        _fault_of_answer(answer)
        or _fault_of_text(clue)
        or (_fault_of_numbers(answer, clue, setting) if _DIGIT.search(clue) else None)
        or _fault_of_theme(clue, setting)
    )


def _fault_of_answer(answer: str) -> Skip | None:
    if not answer:
        return Skip.NO_ANSWER
    if not is_plain(answer):
        return Skip.SLASH if "/" in answer else Skip.NOT_LETTERS
    if len(answer) < SHORTEST_ANSWER:
        return Skip.TOO_SHORT
    return Skip.TOO_LONG if len(answer) > LONGEST_ANSWER else None


def _fault_of_text(clue: str) -> Skip | None:
    if not clue.strip("-–— "):
        return Skip.BLANK
    if "\ufffd" in clue:
        return Skip.UNREADABLE
    if _SPREADSHEET_ERROR.fullmatch(clue):
        return Skip.FORMULA
    return Skip.LONG_CLUE if len(clue) > LONGEST_CLUE else None


def _fault_of_numbers(answer: str, clue: str, setting: Setting) -> Skip | None:
    entries = setting.entries
    if names_an_entry(clue, entries):
        return Skip.CROSS_REFERENCE
    if misstates_length(answer, clue, setting.states_lengths):
        return Skip.WRONG_LENGTH
    if setting.states_lengths and entries is not None and names_a_number(clue, entries):
        return Skip.CROSS_REFERENCE
    return None


def _fault_of_theme(clue: str, setting: Setting) -> Skip | None:
    is_in_puzzle = setting.entries is not None
    if (piece := piece_of(clue)) and (piece.is_sure or piece.noun in setting.quips):
        return Skip.QUIP
    if mentions_puzzle(without_lengths(clue), is_in_puzzle):
        return Skip.ABOUT_PUZZLE
    if clue.count("*") == 1 and _is_starred(clue, is_in_puzzle):
        return Skip.STARRED
    # In a list, the dots of "... is the capital of France" are a blank.
    if clue.startswith(_ELLIPSES) and (is_in_puzzle or clue.lstrip(".… ").startswith(_GOES_ON)):
        return Skip.CONTINUATION
    return None


def _is_starred(clue: str, is_in_puzzle: bool) -> bool:
    """In a list the star may be the sign itself, as in "* in a spreadsheet"."""
    if clue[0] == "*":
        return (is_in_puzzle or clue[1:2].isalpha()) and not clue.upper().startswith("*NSYNC")
    return clue.endswith(" *") and (is_in_puzzle or not _NAMES_A_SIGN.search(clue))
