"""Clues as a list that the importer reads back."""

import csv
import html
import io
from collections.abc import Iterable, Iterator
from dataclasses import astuple, fields
from typing import IO

from games.chain.row import Clue, Credit
from games.spreadsheet import as_text
from seed.wording import list_text
from store.pacing import paced

_COLUMNS = ("answer", "clue", "difficulty", "wordplay", "also")
SOURCE_COLUMNS = tuple(f"source_{field.name}" for field in fields(Credit))


def write_list(clues: Iterable[Clue], file: IO[str], separator: str = ",") -> None:
    file.writelines(list_lines(clues, separator))


def list_lines(clues: Iterable[Clue], separator: str = ",") -> Iterator[str]:
    """The source's columns are there if any clue has a source."""

    def line(*cells: object) -> str:
        written = io.StringIO()
        csv.writer(written, delimiter=separator).writerow(cells)
        return written.getvalue()

    clues = list(clues)
    has_sources = any(clue.source for clue in clues)
    yield line(*_COLUMNS, *(SOURCE_COLUMNS if has_sources else ()))
    for clue in paced(clues):
        text = _as_cell(clue.text, clue.answer)
        wordplay, also = "yes" if clue.wordplay else "", " ".join(clue.also)
        source = map(as_text, astuple(clue.source or Credit())) if has_sources else ()
        yield line(clue.spelling or clue.answer, text, clue.difficulty, wordplay, also, *source)


def _as_cell(text: str, answer: str) -> str:
    """A clue about <b>bold</b> or &amp; must not be taken for markup when it is read back."""
    if list_text(text, answer) != text:
        text = html.escape(text, quote=False).replace("_", "&#95;")
    return as_text(text)
