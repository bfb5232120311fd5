"""Telling an answer from a clue by its looks."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from games.letters import is_plain
from seed.other_answers import two_spellings
from seed.playable import LONGEST_CLUE, clean_answer

PART_OF_SPEECH = (
    r"(?i:n|v|vb|adj|adv|prep|conj|pron|noun|verb|adjective|adverb|preposition|conjunction"
    r"|pronoun|m|f|pl)\.?"
)
_PRONUNCIATION = r"\s(?:/[^/\s][^/]*/|\[[^\]]+\])"
_DRESSED = re.compile(
    rf"(?:\d{{1,4}}[.)]\s+|•\s*)?[*_\"“]{{0,2}}(.+?)[*_\"”:]{{0,3}}"
    rf"(?:{_PRONUNCIATION})?(?:\s?\({PART_OF_SPEECH}\))?:?"
)
_ASIDE = re.compile(r" ?/ ?\w+| ?\([^\W\d][^()]*\)")
_LONGEST_CELL = 60


class Looks(IntEnum):
    """From the most like an answer to the least."""

    CAPITALS = 0
    WORD = 1
    PHRASE = 2
    PROSE = 3


class Order(NamedTuple):
    answer_first: bool
    is_unsure: bool


def bare_answer(cell: str) -> str:
    """Without the number, bold marks, sound or part of speech of "1. **otter** /ɒtə/ (n.)"."""
    if cell.isalpha() or len(cell) > _LONGEST_CELL:
        return cell
    dressed = _DRESSED.fullmatch(cell)
    return dressed[1] if dressed else cell


def looks_of(cell: str) -> Looks:
    if len(cell) > _LONGEST_CELL:
        return Looks.PROSE
    bare = bare_answer(cell.strip())
    if "/" in bare and (spellings := two_spellings(bare)):
        bare = spellings[0]
    letters, words = clean_answer(bare), len(bare.split())
    if not is_plain(letters) or "," in bare or words > 3 or (words > 1 and len(letters) > 18):
        return Looks.PROSE
    if bare.isupper():
        return Looks.CAPITALS
    return Looks.WORD if words == 1 else Looks.PHRASE


def could_be_answer(cell: str) -> bool:
    return looks_of(cell) < Looks.PROSE


def order_of(pairs: Sequence[tuple[str, str]]) -> Order:
    """Each row votes. Most lists put the word first, so that stands unless it is outvoted."""
    looks = [(meant_as(first), meant_as(last)) for first, last in pairs if first and last]
    for_first = sum(first < last for first, last in looks)
    for_last = sum(last < first for first, last in looks)
    answer_first = for_last <= for_first or 3 * for_last < len(looks)
    won, lost = (for_first, for_last) if answer_first else (for_last, for_first)
    # "Le chien, dog" can be played either way round.
    one_way = any(Looks.PROSE in row or row.count(Looks.CAPITALS) == 1 for row in looks)
    is_clear = one_way and 2 * won > len(looks) and 4 * lost <= won
    return Order(answer_first, bool(looks) and not is_clear)


def meant_as(cell: str) -> Looks:
    """Though it cannot be played as it is, "sofa/couch" or "run (ran)" is meant as an answer."""
    return min(looks_of(cell), looks_of(_ASIDE.sub("", cell[:LONGEST_CLUE])))
