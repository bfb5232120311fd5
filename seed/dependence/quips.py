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
_KNOWN_NOUNS = frozenset(_NOUNS.split("|"))
_NOUN = r"(?P<noun>[a-z]+(?:-[a-z]+)?)"  # a setter may call it anything: a wish, a bumper sticker
_NUMBER = r"(?:\d{1,2}|[ivx]{1,4}|one|two|three|four|five|six|seven|eight|nine)"
_PART = rf"(?:part|pt\.?|line|step) {_NUMBER}(?: of {_NUMBER})?"
_ORDINAL = r"(?:first|second|third|fourth|fifth|sixth|last|final|next|\d(?:st|nd|rd|th))"
_PIECE = (
    rf"(?:start|beginning|opening|middle|end|conclusion|finish|more|rest|continuation|part"
    rf"|{_ORDINAL} (?:part|line|half)|speaker|author|source|writer|subject|answer|punch ?line)"
)
_WHOSE = r"(?:[\w'’.\"“”-]+ ){0,5}?"
_ABOUT = r"(?P<about> (?:by|from|about|attributed|on|for) .*)?"
_NUMBERED = (
    re.compile(rf"{_PART} of {_WHOSE}{_NOUN}{_ABOUT}"),
    re.compile(rf"{_PART}(?P<noun>)"),
    re.compile(rf"(?P<noun>{'|'.join(_QUOTED)}),? [(#]?\d(?:(?:/| of )\d)?\)?"),
    re.compile(
        rf"{_WHOSE}{_NOUN}{_ABOUT}(?![a-z])[,:]? ?[-–—(]? ?"
        rf"(?:{_PART}|{_ORDINAL} part|continue[ds]|cont['’]?d|cont|concluded"
        r"|conclusion)\.?\)?"
    ),
)
_UNNUMBERED = (
    re.compile(rf"(?:the )?(?P<piece>{_PIECE}) (?:of|to) (?P<whose>{_WHOSE}){_NOUN}{_ABOUT}"),
    re.compile(rf"(?P<whose>the )?{_NOUN}(?:['’]s|,|:)? (?:the )?(?P<piece>{_PIECE}){_ABOUT}"),
    re.compile(rf"(?:\w+ )?who (?P<piece>said|wrote) (?P<whose>the ){_NOUN}{_ABOUT}"),
)
# With no group, boundary or flag, which make a search slow.
_COULD_BE_A_PIECE = re.compile(f"{_NOUNS}|part|pt|cont|concl|t of |g of |e of |d of ")


class Piece(NamedTuple):
    noun: str
    is_sure: bool  # else it may be an ordinary clue, as "End of a joke" is for PUNCHLINE
    is_definite: bool  # it speaks of "the" joke
    is_numbered: bool = False
    is_opening: bool = False  # "Start of a ..."


def piece_of(clue: str) -> Piece | None:
    if not _COULD_BE_A_PIECE.search(clue.lower()):
        return None
    text = without_lengths(clue).lower().strip("[]*.:… ")
    for form in _NUMBERED:
        if found := form.fullmatch(text):
            return Piece(
                _kind(found["noun"]), found["noun"] in _KNOWN_NOUNS, True, is_numbered=True
            )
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
            is_opening = starts and whose.startswith(("a ", "an "))
            return Piece(_kind(noun), is_sure, is_definite or not whose, is_opening=is_opening)
    return None


def running_quips(clues: Iterable[str], is_in_puzzle: bool) -> frozenset[str]:
    """The nouns that several clues give pieces of."""
    pieces = defaultdict(list)
    for piece in filter(None, map(piece_of, clues)):
        # A list on one topic has "Start of a race" and "End of the race".
        if is_in_puzzle or piece.noun in _KNOWN_NOUNS:
            pieces[piece.noun].append(piece)
    return frozenset(noun for noun, found in pieces.items() if _run_together(noun, found))


def _run_together(noun: str, pieces: list[Piece]) -> bool:
    """Other nouns need more, since "Start of the day" and "End of the day" are ordinary clues."""
    if len(pieces) < 2 or not any(piece.is_sure or piece.is_definite for piece in pieces):
        return False
    if noun in _KNOWN_NOUNS:
        return True
    numbered = sum(piece.is_numbered for piece in pieces)
    return any(piece.is_opening for piece in pieces) or (
        numbered > 0 and (not noun or len(pieces) > 2)
    )


def _kind(noun: str) -> str:
    """Setters vary the word, and a riddle has an answer."""
    return "quip" if noun in _QUOTED else "riddle" if noun in ("question", "answer") else noun
