"""The lengths that a clue states for its answer, as in "Arctic hunter (5,4)"."""

import re
from itertools import accumulate

_PARTS = r"[1-9]\d?(?:(?:[,.;'’/‐‑–-] ?| )[1-9]\d?){0,15}"
_REMARK = r"(?:[,;] ?(?:\d|two|three|four) (?:words|wds\.?)|, hyph\w*\.?| letters)"
_CLOSING = re.compile(rf"(?<!\w)[(\[] ?({_PARTS}){_REMARK}? ?[)\]]\.?$")
# Then the brackets hold a point, a score or some ages.
_MID_SENTENCE = re.compile(
    r"(?i)(?:\b(?:at|as|like|is|are|of|to|and|or|in|from|say|points?|pair|score|aged?|ages"
    r"|coordinates|vector|example|e\.g\.)[,:]?|[=+×-]) $"
)


def stated_lengths(clue: str) -> list[int]:
    found = _CLOSING.search(clue) if clue.endswith((")", "]", ").")) else None
    return numbers_in(found[1]) if found else []


def numbers_in(lengths: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,3}", lengths[:100])]


def without_lengths(clue: str) -> str:
    return _CLOSING.sub("", clue).rstrip() if clue.endswith((")", "]", ").")) else clue


def misstates_length(answer: str, clue: str, are_lengths_usual: bool) -> bool:
    """Where few clues state lengths, "(3,4)" counts only if the answer is one end of it."""
    parts = stated_lengths(clue)
    if not parts or sum(parts) == len(answer):
        return False
    if are_lengths_usual:
        return True
    is_an_end = len(answer) in (*accumulate(parts), *accumulate(reversed(parts)))
    return is_an_end and not _MID_SENTENCE.search(f"{without_lengths(clue)} ")
