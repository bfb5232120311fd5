"""Which parts of a text are the words of a list, and which are counts, meanings or headings."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from games.letters import fold_accents, is_plain

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_WRAPPING = " \"'[]‘’“”"
_WORD_HEADINGS = {"word", "words", "term", "lemma", "entry", "headword"}
_OTHER_HEADINGS = {"count", "frequency", "rank", "score", "id", "pos", "meaning", "definition"}
# "cat: a pet", "cat - a pet", "cat<tab>a pet" and, as Scrabble lists have it, "CAT a pet".
_DEFINED = re.compile(
    r"([^\W\d]+)(?:\s*[:=]|\s+[-–—]\s|\t[^\t]*\w \w)|([A-Z]{2,})\s[^,;|]*[a-z]{2}"
)
_NUMBER = re.compile(r"[-+(]?\d[\d.,%)]*|[-*•]")

T = TypeVar("T")


def words_of(text: str) -> list[str]:
    """In lower case and without accents. Entries with anything but letters are left out."""
    text = _INVISIBLE.sub("", text).lstrip(" \n")
    entries = _json_entries(text) or _text_entries(text)
    # Hunspell writes its flags after a slash.
    folded = (fold_accents(entry.partition("/")[0].strip()) for entry in entries)
    return [word.lower() for word in folded if is_plain(word)]


def _json_entries(text: str) -> list[str]:
    with suppress(ValueError, RecursionError):
        return _strings_in(json.loads(text)) if text.startswith(("[", "{")) else []
    return []


def _strings_in(value: object) -> list[str]:
    if isinstance(value, list):
        return [string for item in value for string in _strings_in(item)]
    if isinstance(value, dict):
        # A whole dictionary has the key "word" too, so only a small object is a record.
        named = [key for key in value if key.lower() in _WORD_HEADINGS and len(value) < 10]
        return (named and _strings_in(value[named[0]])) or list(value)
    return [value] if isinstance(value, str) else []


def _text_entries(text: str) -> list[str]:
    lines = [line for raw in text.splitlines() if (line := _COMMENT.sub("", raw).strip(" "))]
    rows = _rows(lines, r"[,;|\t]")
    if (column := _under_heading(rows)) is not None:
        return column
    if len(lines) > 1 and _mostly(lines, _DEFINED.match):
        return [_headword(line) for line in lines]
    # A space parts words only where that is the rule; otherwise it is inside a phrase.
    if _mostly(lines, lambda line: " " in line) and not _mostly(rows, lambda row: len(row) > 1):
        rows = _rows(lines, r"[,;|\s]+")
        if (column := _under_heading(rows)) is not None:
            return column
    if len(rows) > 1 and _mostly(rows, _is_record):
        return [next((cell for cell in row if cell[:1].isalpha()), "") for row in rows]
    return [cell for row in rows for cell in row]


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    split = re.compile(separator).split
    return [[cell.strip(_WRAPPING) for cell in split(line)] for line in lines]


def _under_heading(rows: list[list[str]]) -> list[str] | None:
    """A plain list may hold the word "word" too, so a heading needs a table under or beside it."""
    for place, row in enumerate(rows[:5]):
        names, below = [cell.lower() for cell in row], rows[place + 1 :]
        column = next((n for n, name in enumerate(names) if name in _WORD_HEADINGS), None)
        if column is None or not below or not 1 < len(row) < 10:
            continue
        if column == 0 or _OTHER_HEADINGS.intersection(names) or _mostly(below, _is_record):
            return [row[column] for row in below if column < len(row)]
    return None


def _headword(line: str) -> str:
    defined = _DEFINED.match(line)
    return defined[1] or defined[2] if defined else line.partition("\t")[0]


def _is_record(row: list[str]) -> bool:
    """Whether a word has a count, a bullet or a meaning beside it, rather than more words."""
    notes = sum(bool(_NUMBER.fullmatch(cell)) or " " in cell for cell in row)
    return len(row) > 1 and notes > 0 and (len(row) < 5 or 2 * notes >= len(row))


def _mostly(items: Sequence[T], test: Callable[[T], object]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
