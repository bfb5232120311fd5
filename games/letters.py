"""Plain capital letters from whatever a person typed."""

import unicodedata

# Unicode does not split these into a base letter and a mark.
_UNSPLIT = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "Ħ": "H", "ẞ": "SS"}
)


def fold_accents(text: str) -> str:
    """Upper-case the text and take its accents off: 'Crème' gives 'CREME'."""
    if text.isascii():
        return text.upper()
    split = unicodedata.normalize("NFKD", text).upper().translate(_UNSPLIT)
    return "".join(char for char in split if not unicodedata.combining(char))


def spell(text: str) -> str:
    """Fold the text and drop its spaces and punctuation. Digits and other scripts stay."""
    # Unicode files the modifier apostrophe under letters.
    return "".join(char for char in fold_accents(text) if char.isalnum() and char != "ʼ")


def is_plain(word: str) -> bool:
    """Whether a folded word is made of A to Z alone."""
    return word.isascii() and word.isalpha()
