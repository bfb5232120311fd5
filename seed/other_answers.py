"""A clue's other right answers (`also`), as a host or a teacher writes them."""

import re
from difflib import SequenceMatcher

from games.chain.row import LONGEST_ANSWER, SHORTEST_ANSWER
from games.letters import is_plain
from seed.playable import clean_answer

MOST_OTHER_ANSWERS = 20  # every game keeps a copy of them

_SEPARATOR = re.compile(r"[,;/|\n\t，；、]")
_BRACKETS = re.compile(r"[\"“”‘()\[\]]")
_CONNECTIVES = ("OR", "&", "+", "")
_LEAST_LIKENESS = 0.6  # "plough/plow" has just this, and "input/output" less


def why_not_also(word: str, answer: str) -> str | None:
    """Judge a cleaned word. A row has only so many squares, so no other could be typed in it."""
    if not is_plain(word):
        return f"{word[:40]!r} is not made of the letters A to Z"
    if len(word) != len(answer):
        return f"{word[:40]} is not {len(answer)} letters long, as {answer} is"
    return None


def read_also(cell: str, answer: str) -> tuple[tuple[str, ...], list[str]]:
    """The usable words of a list's cell, and why each of the others is left out."""
    parts = _SEPARATOR.split(_BRACKETS.sub(" ", cell))
    words = dict.fromkeys(word for part in parts for word in _words(part, answer) if word != answer)
    usable = [word for word in words if not why_not_also(word, answer)]
    faults = [fault for word in words if (fault := why_not_also(word, answer))]
    faults += [
        f"{word} is past the limit of {MOST_OTHER_ANSWERS}" for word in usable[MOST_OTHER_ANSWERS:]
    ]
    return tuple(usable[:MOST_OTHER_ANSWERS]), faults


def two_spellings(cell: str) -> tuple[str, str] | None:
    """Those of "colour/color". In "and/or" or "hot/cold" neither word alone is the answer."""
    first, _, second = (part.strip() for part in cell.partition("/"))
    one, other = words = clean_answer(first), clean_answer(second)
    is_one_word = (
        all(is_plain(word) and SHORTEST_ANSWER <= len(word) <= LONGEST_ANSWER for word in words)
        and one[0] == other[0]
        and len(first.split()) == len(second.split())
        and SequenceMatcher(None, one, other).ratio() >= _LEAST_LIKENESS
        and (len(one) != len(other) or _differ_by_a_letter(one, other))
    )
    return (first, second) if is_one_word else None


def _differ_by_a_letter(one: str, other: str) -> bool:
    """Or as "centre/center". Both will score, so "maximum/minimum" is not alike enough."""
    changes = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
    return len(changes) <= 1 or sorted(changes) == [("E", "R"), ("R", "E")]


def _words(part: str, answer: str) -> list[str]:
    """A space may lie within one answer, as in 'ice cream', or between two. Lengths tell which."""
    whole = clean_answer(part)
    apart = [word for word in map(clean_answer, part.split()) if word not in _CONNECTIVES]
    if len(whole) != len(answer) and any(len(word) == len(answer) for word in apart):
        return apart
    return [whole] if whole else []
