"""Names that people choose, for themselves and for packs. Any script will do."""

import unicodedata

LONGEST_NAME = 40
# Persian, Indic scripts and emoji need these two invisible characters.
_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(name: str) -> str:
    """The name with its spaces tidied. Raises ValueError, saying why, if it will not do."""
    for char in name:
        category = unicodedata.category(char)
        if category in ("Cc", "Cf", "Cs", "Co", "Zl", "Zp") and char not in _JOINERS:
            raise ValueError("A name cannot hold control characters.")
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANKS for char in name):
        raise ValueError("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name has at most {LONGEST_NAME} characters.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, width or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    hidden = _JOINERS + _BLANKS + "\u034f\ufe0e\ufe0f"
    visible = (c for c in folded if c not in hidden and unicodedata.category(c) != "Cs")
    return " ".join("".join(visible).split())
