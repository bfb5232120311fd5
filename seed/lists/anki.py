"""Anki's text export, whose first lines say how to read it: "#separator:tab"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from puz_parser.markup import readable_text
from seed.lists.cells import Lines, Record, records
from seed.lists.headings import columns_named, is_header
from seed.lists.headless import from_records
from seed.lists.rows import ClueList

_SETTING = re.compile(
    r"(?i)#(separator|html|tags|columns|notetype|deck|if matches|\w+ column) ?:(.*)"
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SOUND = re.compile(r"\[sound:[^\[\]]{1,200}\]")
_LAYOUT = re.compile(  # what comes along with text that was copied from a web page
    r"(?i)<style[^<>]*+>[^<]*+</style>"
    r"|</?(?:table|tbody|thead|tr|td|th|hr|dl|dt|dd|blockquote|pre|center|section)\b[^<>]*+>"
)
_PADDING = re.compile(r"#[\w ]++:\w++([,;])\1*+")  # a spreadsheet saved it again, as CSV
_CLOZE = re.compile(r"\{\{c\d{1,3}::([^{}:]{1,200})(?:::[^{}]{0,200})?\}\}")


def read_anki(lines: Lines) -> ClueList | None:
    settings: dict[str, str] = {}
    saved_with = ""
    for number, line in lines:
        if padded := _PADDING.fullmatch(line):
            saved_with = padded[1]
        if not (setting := _SETTING.fullmatch(line.rstrip(saved_with))):
            break
        settings[setting[1].lower()], last = setting[2].strip(), number
    if not settings:
        return None
    named = saved_with or settings.get("separator", "").lower()
    separator = _SEPARATORS.get(named, named if named in _SEPARATORS.values() else "\t")
    is_html = {"true": True, "false": False}.get(settings.get("html", "").lower())
    not_fields = {place for name, place in settings.items() if name.endswith(" column")}
    found = records(lines.below(last), separator)
    if is_header(headings := settings.get("columns", "").split(separator)):
        columns = columns_named(headings)
        sides = {columns["answer"], columns["clue"]}
        not_fields = {str(place + 1) for place in range(len(headings)) if place not in sides}
        found = chain([Record(last, headings)], found)
    notes = _notes(found, not_fields, is_html)
    return replace(from_records(notes), is_plain_text=is_html is not None)


def _notes(found: Iterator[Record], not_fields: set[str], is_html: bool | None) -> Iterator[Record]:
    """A note's first two fields are its card's two sides."""
    for line, cells in found:
        fields = [cell for place, cell in enumerate(cells, 1) if str(place) not in not_fields]
        sides = [_SOUND.sub("", field) for field in fields[:2]]
        if sides and (gap := _CLOZE.search(sides[0])):
            sides = [gap[1], _with_gaps(sides[0], gap[1])]
        if is_html:
            sides = [readable_text(_LAYOUT.sub(" ", side)) for side in sides]
        yield Record(line, sides)


def _with_gaps(sentence: str, answer: str) -> str:
    """Other clozes are filled in, unless they would give the answer away."""
    return _CLOZE.sub(lambda gap: "___" if gap[1].lower() == answer.lower() else gap[1], sentence)
