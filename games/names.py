"""Names that people choose, for themselves and for packs. Any script will do."""

import unicodedata
from collections.abc import Iterator

LONGEST_NAME = 40
# Persian, Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
# On one letter. No script needs more, and a taller stack would draw over other lines.
_MOST_MARKS = 4
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(name: str) -> str:
    """The name with its spaces tidied. Raises ValueError, saying why, if it will not do."""
    if any(map(_is_control, name)):
        raise ValueError("A name cannot hold control characters.")
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if "".join(_unstacked(name)) != name:
        raise ValueError(f"A letter of a name can carry at most {_MOST_MARKS} accents.")
    if not _is_visible(name):
        raise ValueError("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name has at most {LONGEST_NAME} characters.")
    return name


def salvage_name(name: str) -> str:
    """Where a name cannot be refused: it without all that `clean_name` objects to, or ""."""
    kept = "".join(_unstacked("".join(char for char in name if not _is_control(char))))
    return kept if _is_visible(kept) else ""


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, width or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    hidden = _JOINERS + _BLANKS + "\u034f\ufe0e\ufe0f"
    visible = (c for c in folded if c not in hidden and unicodedata.category(c) != "Cs")
    return " ".join("".join(visible).split())


def _is_control(char: str) -> bool:
    kinds = ("Cc", "Cf", "Cs", "Co", "Zl", "Zp")
    return unicodedata.category(char) in kinds and char not in _JOINERS


def _is_visible(name: str) -> bool:
    return any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANKS for char in name)


def _unstacked(name: str) -> Iterator[str]:
    marks = 0
    for char in name:
        if char not in _JOINERS:
            marks = marks + 1 if unicodedata.category(char) in ("Mn", "Me") else 0
        if marks <= _MOST_MARKS:
            yield char
