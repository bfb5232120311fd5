"""Clues that name another entry."""

import re
from collections.abc import Container

from seed.dependence.lengths import without_lengths

Entries = Container[tuple[int, str]]  # (7, "d") for 7-Down

_LONG = re.compile(r"(?<!\w)(?<!\d\.)(\d{1,3})( ?[-‐‑–—−] ?| )?((?i:across|down))s?\b")
_SHORT = re.compile(r"(?<![\w.$£])(\d{1,3})[-‐‑–]?(A|D|a|d|ac|dn)\b(?!-\w)")
_POINTER_BEFORE = re.compile(r"(?i)\b(see|with|after|before|like|of|and|or|cf\.) $")
_SURE_POINTER_BEFORE = re.compile(r"(?i)(?:\b(?:see|cf\.)|^(?:with|after|before|like)) $")
_POINTER_AFTER = re.compile(r"(?i)['’]s\b|,? (continued|cont\b|clue|answer)")
_DIMENSIONS = re.compile(
    r"(?i)[234]-?D (movie|film|print|shape|glass|imag|figure|object|solid|model|game|art|anim"
    r"|graphic|pictur|cinema|puzzle|scan|effect|map|view|tv|version|form|design|space)"
)
_SCORE_OR_COUNTDOWN = re.compile(r"(?i) (marker|and \d|,? ?\d+ to go|to (\d|zero|one))|, \d+ to go")
_WAY = r"(?:[- ]?(?:across|down|ac|dn|a|d)\b)"
_BARE_POINTER = re.compile(
    rf"(?i)[\[(]?see (?:clue )?#?(\d{{1,3}})({_WAY})?(?: ?(?:,|and|&) ?\d{{1,3}}{_WAY}?)*\.?[\])]?"
)
# What is left of "4 & 9 Sweet course" once its own number is gone.
_LINKED_NUMBER = re.compile(rf"\(?(?:[&,/] ?|and )\d{{1,2}}(?i:{_WAY})?[.,:)]* [\"“'‘(]?[A-Z&\d]")
# "1s" is the plural of an entry, and "20s" a decade.
_NUMBER = re.compile(r"(?<![\w$£€#°/+×=-])(?<!\d[.,:])\d+(?:(?<!0)(?=s\b)|(?![\w%°/+×=-]|[.,:]\d))")
_LABEL_BEFORE = re.compile(
    r"(?i)(?:\b(?:no\.?|number|top|apollo|channel|radio|formula|act|chapter|page|aged?|route|level"
    r"|year|size|par|times|plus|minus|root of|jan\w*|feb\w*|march|april|june|july|aug\w*|sept\w*"
    r"|oct\w*|nov\w*|dec\w*)|[+×=÷x-]) $"
)
_UNIT_AFTER = re.compile(
    r"(?i) (?:[+×=÷x] |[ap]\.?m\b|o['’]clock|per ?cent|(?:second|minute|hour|day|week|month|year"
    r"|inche?|feet|foot|yard|mile|metre|meter|ounce|pound|stone|gram|pint|gallon|litre|degree|cent"
    r"|pence|dollar|time|side|leg|wheel|player|letter|line|point|dozen|hundred|thousand|million"
    r"|cm|mm|km|kg|oz|lb|mph|plus|minus|squared|cubed|downing)s?\b)"
)


def pointer_of(clue: str) -> tuple[int, str] | None:
    """The entry that "See 4 Down" points at. "See 4" leaves its direction empty."""
    found = _BARE_POINTER.fullmatch(without_lengths(clue))
    return (int(found[1]), (found[2] or "").strip("- ")[:1].lower()) if found else None


def names_an_entry(clue: str, entries: Entries | None) -> bool:
    """A list has no `entries`, so there only what could be nothing else counts."""
    return (
        bool(pointer_of(clue) or _LINKED_NUMBER.match(clue))
        or any(_is_long_reference(found, entries) for found in _LONG.finditer(clue))
        or any(_is_short_reference(found, entries) for found in _SHORT.finditer(clue))
    )


def names_a_number(clue: str, entries: Entries) -> bool:
    """As cryptic puzzles do: "Home of 1". A number that no entry has makes them all amounts."""
    text = without_lengths(clue)
    numbers = [found for found in _NUMBER.finditer(text) if len(found[0]) != 4]  # not years
    return all(
        (int(found[0]), "a") in entries or (int(found[0]), "d") in entries for found in numbers
    ) and any(
        not _LABEL_BEFORE.search(text[: found.start()]) and not _UNIT_AFTER.match(text, found.end())
        for found in numbers
    )


def _is_long_reference(found: re.Match[str], entries: Entries | None) -> bool:
    """'7-Down' always is; '2 down' may be a score, and '10 across' a width."""
    if found[2] != " " or not found[3].islower():
        return True
    if entries is None:
        return _is_surely_pointed_at(found)
    if found[3] != "down":
        return True
    if _SCORE_OR_COUNTDOWN.match(found.string, found.end()):
        return _is_surely_pointed_at(found)
    return _is_pointed_at(found) or (int(found[1]), "d") in entries


def _is_short_reference(found: re.Match[str], entries: Entries | None) -> bool:
    """'9D' may be a shoe size, '3D' a film and '5A' a class."""
    if _DIMENSIONS.match(found.string, found.start()):
        return False
    if found.string[: found.start()].lower().endswith("size "):
        return False
    if entries is not None and (int(found[1]), found[2][0].lower()) in entries:
        return True
    if found[0] in ("2D", "3D", "2-D", "3-D"):
        return False
    if entries is None:
        return found[2] not in ("a", "d") and _is_surely_pointed_at(found)  # "3a" is algebra
    return _is_pointed_at(found)


def _is_pointed_at(found: re.Match[str]) -> bool:
    before = found.string[: found.start()]
    return bool(_POINTER_BEFORE.search(before) or _POINTER_AFTER.match(found.string, found.end()))


def _is_surely_pointed_at(found: re.Match[str]) -> bool:
    before, after = found.string[: found.start()], without_lengths(found.string[found.end() :])
    # "Opposite of 53 across", but not "A circle with a width of 10 across".
    ends_a_short_clue = before.endswith(" of ") and len(before.split()) <= 3 and not after
    return ends_a_short_clue or bool(
        _SURE_POINTER_BEFORE.search(before) or _POINTER_AFTER.match(after)
    )
