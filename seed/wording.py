"""A clue's text as a person should read it."""

import re

from puz_parser.markup import readable_text

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]{0,20}m|"  # a terminal's colour code, whole
    r"[\x00-\x08\x0e-\x1b\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_LONGEST_MENDED = 2000  # far past any clue
_ITALICS = re.compile(
    r"(?<!\w)_(?=[^\s_,.;:)?!-])((?:[^_]|_{3,}+){2,200})(?<=[^\s_(-])_(?![^\W_]|_)"
)
_MARKED_UP = re.compile(
    r"(?i)<(a|b|i|u|s|em|strong|cite|span|font|sub|sup|div|p)(?: [^<>]{0,200})?>[^<>]{1,300}</\1>"
    r"|\S<br ?/?>|&(?:[a-z][a-z0-9]{1,31}|#[0-9]{1,7}|#x[0-9a-f]{1,6});"
)


def ungarbled(text: str) -> str:
    """Mend accents that were misread before the file was saved: "crÃ¨me" gives "crème"."""
    if text.isascii() or len(text) > _LONGEST_MENDED:
        return text
    from ftfy import fix_encoding  # slow to import, and most lists do without it

    return fix_encoding(text)


def tidy_text(text: str) -> str:
    """On one line, with nothing invisible. Whatever looks like markup stays."""
    is_visible = text.isascii() and text.isprintable()  # far quicker than the search
    return " ".join((text if is_visible else _INVISIBLE.sub("", text)).split())


def clean_clue(fragment: str) -> str:
    return tidy_text(readable_text(fragment))


def puzzle_text(fragment: str, answer: str = "") -> str:
    """A puzzle's clues and titles are HTML."""
    return tidy_text(ungarbled(readable_text(_without_italics(ungarbled(fragment), answer))))


def list_text(cell: str, answer: str = "") -> str:
    """A cell is text, unless it is plainly markup: "<i>Jaws</i>" is, and "a <b> tag" is not."""
    cell = _without_italics(cell, answer)
    is_markup = ("<" in cell or "&" in cell) and _MARKED_UP.search(cell)
    return clean_clue(cell) if is_markup else tidy_text(cell)


def _without_italics(text: str, answer: str) -> str:
    """ "_Jaws_" is in italics, "___" is a blank, and "_ppl_" has the gaps of APPLE."""
    if "_" not in text:
        return text

    def plain(found: re.Match[str]) -> str:
        return found[0] if found[1].upper() == answer[1:-1] else found[1]

    return _ITALICS.sub(plain, text)
