"""A quip or quotation that runs through several entries: "Quip, part 2"."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from seed.dependence.lengths import without_lengths

_QUOTED = ("quip", "quote", "quotation")
_NOUNS = (
    f"{'|'.join(_QUOTED)}|riddle|joke|saying|message|question|observation|remark|verse"
    "|poem|rhyme|limerick|pun|thought|motto|proverb|advice|definition|adage|maxim|comment|query"
    "|lament|wisecrack|one-liner|witticism|slogan|epigram|aphorism|lyric|tip|warning|sign|answer"
    "|groaner|gag|jest|instructions|complaint|confession|epitaph|headline|resolution|excuse|plea"
)
_NOUN = f"(?P<noun>{_NOUNS})"
_NUMBER = r"(?:\d{1,2}|[ivx]{1,4}|one|two|three|four|five|six|seven)"
_ORDINAL = r"(?:first|second|third|fourth|fifth|sixth|last|final|next|\d(?:st|nd|rd|th))"
_PIECE = (
    rf"(?:start|beginning|opening|middle|end|conclusion|finish|more|rest|continuation|part"
    rf"|{_ORDINAL} (?:part|line|half)|speaker|author|source|writer|subject|answer|punch ?line)"
)
_WHOSE = r"(?:[\w'’.\"“”-]+ ){0,5}?"
_ABOUT = r"(?P<about> (?:by|from|about|attributed|on|for) .*)?"
_NUMBERED = (
    re.compile(rf"(?:part|pt\.?|line|step) {_NUMBER} of (?P<whose>{_WHOSE}){_NOUN}{_ABOUT}"),
    re.compile(
        rf"(?P<whose>{_WHOSE}){_NOUN}{_ABOUT}[,:]? ?[-–—(]? ?"
        rf"(?:(?:part|pt\.?|line) {_NUMBER}|{_ORDINAL} part|continue[ds]|cont['’]?d|cont|concluded"
        r"|conclusion)\.?\)?"
    ),
)
_UNNUMBERED = (
    re.compile(rf"(?:the )?(?P<piece>{_PIECE}) (?:of|to) (?P<whose>{_WHOSE}){_NOUN}{_ABOUT}"),
    re.compile(rf"(?P<whose>the )?{_NOUN}(?:['’]s|,|:)? (?P<piece>{_PIECE}){_ABOUT}"),
)
_ANY_NOUN = re.compile(_NOUNS)  # with no group, boundary or flag, which make a search slow


class Piece(NamedTuple):
    noun: str
    is_sure: bool  # else it may be an ordinary clue, as "End of a joke" is for PUNCHLINE
    is_definite: bool  # it speaks of "the" joke


def piece_of(clue: str) -> Piece | None:
    if not _ANY_NOUN.search(clue.lower()):
        return None
    text = without_lengths(clue).lower().strip("[]*.:… ")
    for form in _NUMBERED:
        if found := form.fullmatch(text):
            return Piece(_kind(found["noun"]), True, True)
    for form in _UNNUMBERED:
        if found := form.fullmatch(text):
            noun, whose = found["noun"], found["whose"] or ""
            is_definite = whose in ("the ", "our ", "this ", "today's ", "today’s ")
            starts = found["piece"] in ("start", "beginning", "first part")
            is_named = bool(found["about"]) or len(whose.split()) > 1
            is_sure = noun in _QUOTED and (
                is_definite
                or (starts and (is_named or noun == "quip"))
                or (noun, whose) == ("quip", "")
            )
            return Piece(_kind(noun), is_sure, is_definite or not whose)
    return None


def running_quips(clues: Iterable[str]) -> frozenset[str]:
    """The nouns that several clues give pieces of."""
    pieces = defaultdict(list)
    for piece in filter(None, map(piece_of, clues)):
        pieces[piece.noun].append(piece)
    return frozenset(
        noun
        for noun, found in pieces.items()
        if len(found) > 1 and any(piece.is_sure or piece.is_definite for piece in found)
    )


def _kind(noun: str) -> str:
    """Setters vary the word, and a riddle has an answer."""
    return "quip" if noun in _QUOTED else "riddle" if noun in ("question", "answer") else noun
