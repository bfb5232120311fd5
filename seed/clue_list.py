"""Clues as a list that the importer reads back."""

import csv
import html
from collections.abc import Iterable
from dataclasses import astuple, fields
from typing import IO

from games.chain.row import Clue, Credit
from games.spreadsheet import as_text
from seed.wording import list_text
from store.pacing import paced

_COLUMNS = ("answer", "clue", "difficulty", "wordplay", "also")
SOURCE_COLUMNS = tuple(f"source_{field.name}" for field in fields(Credit))


def write_list(clues: Iterable[Clue], file: IO[str], separator: str = ",") -> None:
    """The source's columns are there if any clue has a source."""
    clues = list(clues)
    has_sources = any(clue.source for clue in clues)
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(_COLUMNS + SOURCE_COLUMNS if has_sources else _COLUMNS)
    for clue in paced(clues):
        text = _as_cell(clue.text, clue.answer)
        wordplay, also = "yes" if clue.wordplay else "", " ".join(clue.also)
        source = map(as_text, astuple(clue.source or Credit())) if has_sources else ()
        writer.writerow(
            [clue.spelling or clue.answer, text, clue.difficulty, wordplay, also, *source]
        )


def _as_cell(text: str, answer: str) -> str:
    """A clue about <b>bold</b> or &amp; must not be taken for markup when it is read back."""
    if list_text(text, answer) != text:
        text = html.escape(text, quote=False).replace("_", "&#95;")
    return as_text(text)
