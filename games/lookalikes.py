"""Characters that can be read as plain Latin letters."""

import re
import unicodedata

from games.names import name_key

GREEK_AND_CYRILLIC = str.maketrans("авекмнорстухіѕαβεικνορτυ", "abekmhopctyxisabeikvoptu")
SIGNS = "013456789@$!+|"
# Some signs can stand for either of two letters.
SIGNS_AS_LETTERS = (
    str.maketrans(SIGNS, "oieasgtbgasiti"),
    str.maketrans(SIGNS, "oleasbtbgasltl"),
)
# By their Unicode names: small capitals, boxed letters, and those with a hook, a stroke or no dot.
_STYLED_LETTER = re.compile(
    r"(?:LATIN (?:SMALL |CAPITAL )?|REGIONAL INDICATOR SYMBOL )"
    r"LETTER (?:SMALL CAPITAL |DOTLESS )?([A-Z])(?: WITH .*)?$"
)


def unadorned(text: str) -> str:
    """Without accents or invisible characters, and with styled Latin letters made plain."""
    return "".join(
        _unstyled(char)
        for char in unicodedata.normalize("NFKD", text)
        if unicodedata.category(char) not in ("Mn", "Me", "Cf")
    )


def look_of(name: str) -> str:
    """Equal for names that one reads as the same: Bill, b.i.l.l, B1II and Bíll."""
    key = name_key(name)
    plain = unadorned(key).casefold().translate(GREEK_AND_CYRILLIC).rstrip("!")
    letters = plain.translate(SIGNS_AS_LETTERS[0]).replace("l", "i")
    return "".join(filter(str.isalnum, letters)) or key


def _unstyled(char: str) -> str:
    styled = not char.isascii() and _STYLED_LETTER.search(unicodedata.name(char, ""))
    if not styled:
        return char
    return styled[1] if char.isupper() else styled[1].lower()
