"""Which clues can be played away from their puzzle."""

import re
from collections.abc import Container
from enum import StrEnum

from games.chain.row import LONGEST_ANSWER, SHORTEST_ANSWER
from games.letters import fold_accents, is_plain
from puz_parser.markup import readable_text

LONGEST_CLUE = 300

Entries = Container[tuple[int, str]]  # (7, "d") for 7-Down


class Skip(StrEnum):
    NO_SOLUTION = "the puzzle has no solution"
    NO_ANSWER = "there is no answer"
    NOT_LETTERS = "the answer has characters other than A to Z"
    TOO_SHORT = f"the answer has fewer than {SHORTEST_ANSWER} letters"
    TOO_LONG = f"the answer has more than {LONGEST_ANSWER} letters"
    BLANK = "the clue is blank"
    UNREADABLE = "the clue has a character that could not be read"
    FORMULA = "the clue is a spreadsheet error, such as #NAME?"
    LONG_CLUE = f"the clue has more than {LONGEST_CLUE} characters"
    CROSS_REFERENCE = "the clue refers to another entry"
    ABOUT_PUZZLE = "the clue refers to its puzzle or grid"
    STARRED = "the clue is starred as part of a theme"
    CONTINUATION = "the clue continues another"
    BAD_DIFFICULTY = "the difficulty is not 1, 2, 3, easy, medium or hard"
    EXTRA_CELLS = "the row has more cells than the header (is a separator unquoted?)"


_WORD_BREAKS = re.compile(r"[\s\-‐‑–'’ʼ.,!?\u00ad\u200b\ufeff]+")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"  # a terminal's colour code, whole
    r"[\x00-\x08\x0e-\x1b\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_LONG_REFERENCE = re.compile(r"(?<!\w)(?<!\d\.)(\d{1,3})( ?[-‐‑–—−] ?| )?((?i:across|down))s?\b")
_SHORT_REFERENCE = re.compile(r"(?<![\w.$£])(\d{1,3})[-‐‑–]?(A|D|a|d|ac|dn)\b(?!-\w)")
_POINTER_BEFORE = re.compile(r"(?i)\b(see|with|after|before|like|of|and|or|cf\.) $")
_POINTER_AFTER = re.compile(r"(?i)['’]s\b|,? (continued|cont\b|clue|answer)")
_DIMENSIONS = re.compile(
    r"(?i)[234]-?D (movie|film|print|shape|glass|imag|figure|object|solid|model|game|art|anim"
    r"|graphic|pictur|cinema|puzzle|scan|effect|map|view|tv|version|form|design|space)"
)
_GOLF_OR_FOOTBALL = re.compile(r"(?i) (marker|and \d|,? ?\d+ to go)|, \d+ to go")
_BARE_POINTER = re.compile(
    r"(?i)[\[(]?see (?:clue )?#?\d{1,3}[ad]?(?: ?(?:,|and|&) ?\d{1,3}[ad]?)*\.?[\])]?"
    r"(?: \([\d, -]+\))?"
)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|NUM|NULL|DIV/0|ERROR)!)|Err:\d{3}")
_PARTS = r"(?:clue|answer|entry|entrie|letter|square|word|pair|cell|row|column|box|boxe)s?"
_ABOUT_PUZZLE = re.compile(
    rf"""(?ix) \b (?=[acfhinpst]) (?:
      (?:this|the|today['’]s)\ (?:puzzle|grid|crossword)\b(?<!off\ the\ grid)
    | this\ (?:clue|answer|entry)\b
    | (?:starred|asterisked|circled|shaded|highlighted|italici[sz]ed|themed?)\ {_PARTS}\b
    | (?:completed|finished)\ grid\b
    | see\ (?:the\ )?(?:note|notepad|blurb|instructions)s?\ ?(?:[\])]|$)
    | (?:previous|preceding|next|following)\ (?:clue|answer|entry)\b
    )"""
)


def clean_answer(answer: str) -> str:
    """Fold accents and close up words. Signs stay, so that 'R&B' is refused and not made 'RB'."""
    folded = fold_accents(answer)
    return folded if folded.isalpha() else _WORD_BREAKS.sub("", folded)


def clean_clue(fragment: str) -> str:
    return " ".join(_INVISIBLE.sub("", readable_text(fragment)).split())


def why_unplayable(answer: str, clue: str, entries: Entries | None = None) -> Skip | None:
    """Judge a cleaned answer and clue. `entries` are their puzzle's; a list has none."""
    return _fault_of_answer(answer) or _fault_of_clue(clue, entries)


def _fault_of_answer(answer: str) -> Skip | None:
    if not answer:
        return Skip.NO_ANSWER
    if not is_plain(answer):
        return Skip.NOT_LETTERS
    if len(answer) < SHORTEST_ANSWER:
        return Skip.TOO_SHORT
    return Skip.TOO_LONG if len(answer) > LONGEST_ANSWER else None


def _fault_of_clue(clue: str, entries: Entries | None) -> Skip | None:
    if not clue.strip("-–— "):
        return Skip.BLANK
    if "\ufffd" in clue:
        return Skip.UNREADABLE
    if _SPREADSHEET_ERROR.fullmatch(clue):
        return Skip.FORMULA
    if len(clue) > LONGEST_CLUE:
        return Skip.LONG_CLUE
    if _refers_to_entry(clue, entries):
        return Skip.CROSS_REFERENCE
    if _ABOUT_PUZZLE.search(clue):
        return Skip.ABOUT_PUZZLE
    if clue.count("*") == 1 and (clue[0] == "*" or clue.endswith(" *")):
        return None if clue.upper().startswith("*NSYNC") else Skip.STARRED
    return Skip.CONTINUATION if clue.startswith(("...", "…", ". . .")) else None


def _refers_to_entry(clue: str, entries: Entries | None) -> bool:
    if not re.search(r"\d", clue):
        return False
    return (
        bool(_BARE_POINTER.fullmatch(clue))
        or any(_is_long_reference(found, entries) for found in _LONG_REFERENCE.finditer(clue))
        or any(_is_short_reference(found, entries) for found in _SHORT_REFERENCE.finditer(clue))
    )


def _is_long_reference(found: re.Match[str], entries: Entries | None) -> bool:
    """'7-Down' always is; '2 down' may be a score."""
    if found[2] != " " or found[3] != "down" or _is_pointed_at(found):
        return True
    if _GOLF_OR_FOOTBALL.match(found.string, found.end()):
        return False
    return entries is None or (int(found[1]), "d") in entries


def _is_short_reference(found: re.Match[str], entries: Entries | None) -> bool:
    """'9D' may be a shoe size and '3D' a film."""
    if _DIMENSIONS.match(found.string, found.start()):
        return False
    if found.string[: found.start()].lower().endswith("size "):
        return False
    if entries is not None and (int(found[1]), found[2][0].lower()) in entries:
        return True
    if entries is None and found[2].isupper() and int(found[1]) > 4:
        return True
    return _is_pointed_at(found) and found[0] not in ("2D", "3D", "3-D")


def _is_pointed_at(found: re.Match[str]) -> bool:
    before = found.string[: found.start()]
    return bool(_POINTER_BEFORE.search(before) or _POINTER_AFTER.match(found.string, found.end()))
