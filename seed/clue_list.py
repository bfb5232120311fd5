"""Clue lists as spreadsheets save them, and as we export them."""

import csv
import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO, NamedTuple

from games.chain.row import Clue
from games.spreadsheet import as_text, from_text
from puz_parser.markup import plain_text

_SEPARATORS = "\t,;|"
_HEADER_WITHIN_LINES = 50
_COLUMNS = {
    **dict.fromkeys(("clue", "clues"), "clue"),
    **dict.fromkeys(("answer", "answers"), "answer"),
    **dict.fromkeys(("word", "words"), "word"),
    **dict.fromkeys(("wordplay", "word play"), "wordplay"),
    "difficulty": "difficulty",
    "also": "also",
}
# People explain their columns: "Difficulty (1-3)", "Clue text".
_HEADING = re.compile(
    r"(clues?|answers?|words?|difficulty|word ?play|also)"
    r"(?:[ _](?:text|level|right|accept(?:ed)?))?"
    r"\??(?: ?\(.*\)| ?\[.*\]| \d[-–]\d)?"
)
_FIELDS = ("answer", "clue", "difficulty", "wordplay", "also")
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class ListRow(NamedTuple):
    line: int
    answer: str
    clue: str
    difficulty: str
    wordplay: str
    also: str
    overflows: bool  # it has more cells than the header


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    separator: str
    width: int
    columns: dict[str, int]


def find_header(text: str) -> Header | None:
    """The first line that names a clue and an answer column. Titles may stand above it."""
    written = (pair for pair in enumerate(_lines(text), 1) if pair[1].strip(_SEPARATORS + ' "\n'))
    for number, line in islice(written, _HEADER_WITHIN_LINES):
        for separator in _SEPARATORS if "clue" in line[:2000].lower() else "":
            cells = _split_line(line[:2000], separator)
            names = [_column_named(cell) for cell in cells]
            columns = {name: names.index(name) for name in names if name}
            if "word" in columns:
                columns.setdefault("answer", columns["word"])
            if {"clue", "answer"} <= columns.keys():
                return Header(number, separator, len(cells), columns)
    return None


def read_list(text: str, header: Header) -> Iterator[ListRow]:
    for line, cells in _records(text, header):
        if not any(cells):
            continue
        cells = [from_text(cell.strip()) for cell in cells]
        answer, clue, difficulty, wordplay, also = (
            cells[place] if (place := header.columns.get(name, len(cells))) < len(cells) else ""
            for name in _FIELDS
        )
        repeats_header = _column_named(clue) == "clue" and _column_named(answer)
        if (answer or clue) and not repeats_header:
            yield ListRow(
                line, answer, clue, difficulty, wordplay, also, any(cells[header.width :])
            )


def write_list(clues: Iterable[Clue], file: IO[str], separator: str = ",") -> None:
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(_FIELDS)
    for clue in clues:
        wordplay, also = "yes" if clue.wordplay else "", " ".join(clue.also)
        writer.writerow([clue.answer, _as_cell(clue.text), clue.difficulty, wordplay, also])


def _as_cell(text: str) -> str:
    """A clue about <b> or &amp; must not be taken for markup when it is read back."""
    return as_text(text if plain_text(text) == text else html.escape(text, quote=False))


def _column_named(cell: str) -> str | None:
    found = _HEADING.fullmatch(cell[:100].lower().strip(" \t\"':*\u00a0\u200b\ufeff"))
    return _COLUMNS[found[1]] if found else None


def _records(text: str, header: Header) -> Iterator[tuple[int, list[str]]]:
    def body() -> Iterator[str]:
        return islice(_lines(text), header.line, None)

    plain = header.separator == "\t" and '"' in text and _quotes_are_punctuation(body(), header)
    if not plain and _is_well_quoted(body(), header):
        reader = csv.reader(body(), delimiter=header.separator, skipinitialspace=True)
        return ((header.line + reader.line_num, cells) for cells in reader)
    # Typed by hand, with quotes as punctuation: one must not swallow the lines after it.
    split = _split_plainly if header.separator == "\t" else _split_line
    return enumerate((split(line, header.separator) for line in body()), header.line + 1)


def _quotes_are_punctuation(lines: Iterator[str], header: Header) -> bool:
    """Google Sheets and scripts write TSV unquoted, so the clue "Oh no!" must keep its quotes.

    A writer that quotes does so for every text, or for cells with a separator, line or quote.
    """
    needless = bare = False
    for line in lines:
        for place, cell in enumerate(map(str.strip, line.split("\t"))):
            if not cell.startswith('"'):
                bare |= place == header.columns["clue"] and " " in cell
            elif '""' in cell or not cell[1:].endswith('"') or place == header.columns["answer"]:
                return False
            else:
                needless |= not any(mark in cell for mark in ",;")
    return needless and bare


def _is_well_quoted(lines: Iterator[str], header: Header) -> bool:
    try:
        for _ in csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True):
            pass
    except csv.Error:
        return False
    return True


def _split_line(line: str, separator: str) -> list[str]:
    """Split one line, taking as quoting only the quotes that enclose a whole cell."""
    mark = re.escape(separator)
    cell = re.compile(rf' *"((?:[^"]|"")*+)" *(?:{mark}|$)|([^{mark}]*)(?:{mark}|$)')
    found = list(cell.finditer(line.rstrip("\n")))
    cells = [part[2] if part[1] is None else part[1].replace('""', '"') for part in found]
    # The pattern also matches, emptily, at the end of the line.
    return cells if len(found) < 2 or found[-2][0].endswith(separator) else cells[:-1]


def _split_plainly(line: str, separator: str) -> list[str]:
    return line.split(separator)


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))
