"""Text as numbered lines, and lines as cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.spreadsheet import from_text
from seed.wording import ungarbled

SEPARATORS = "\t,;|"
_MOST_COLUMNS = 200
# Not the empty rows of a spreadsheet, nor the rules and fences of Markdown.
_WRITTEN_LINE = re.compile(r"^(?![-:| ]*+$|```\w*+$)[ \t,;|\xa0]*+[^\n].*", re.MULTILINE)


class Record(NamedTuple):
    line: int
    cells: list[str]


@dataclass(frozen=True, slots=True)
class Lines:
    """The lines that hold something, with their numbers. They can be gone through again."""

    text: str
    after: int = 0

    def __iter__(self) -> Iterator[tuple[int, str]]:
        number, place = 1, 0
        for line in _WRITTEN_LINE.finditer(self.text):
            number += self.text.count("\n", place, line.start())
            place = line.start()
            if number > self.after:
                yield number, line[0]

    def below(self, number: int) -> "Lines":
        return replace(self, after=number)


def tidy(cell: str) -> str:
    # In this order, since a garbled accent may end in a no-break space.
    return from_text(ungarbled(cell).strip())


def cell_at(cells: Sequence[str], place: int | None) -> str:
    return tidy(cells[place]) if place is not None and place < len(cells) else ""


def records(lines: Lines, separator: str, answer_column: int | None = None) -> Iterator[Record]:
    """Quotes are read as a spreadsheet writes them, unless they are plainly punctuation."""
    has_tabs = separator == "\t"
    is_plain = '"' not in lines.text or (has_tabs and _quotes_are_punctuation(lines, answer_column))
    if not is_plain and _is_well_quoted(lines, separator):
        found = _quoted_records(lines, separator)
    elif has_tabs:
        found = (Record(number, line.split("\t")) for number, line in lines)
    else:
        # Typed by hand: one quote must not swallow the lines after it.
        found = (Record(number, split_line(line, separator)) for number, line in lines)
    return (Record(line, cells[:_MOST_COLUMNS]) for line, cells in found if any(cells))


def split_line(line: str, separator: str) -> list[str]:
    """Split one line, taking as quoting only the quotes that enclose a whole cell."""
    if '"' not in line:
        return line.split(separator)
    mark = re.escape(separator)
    cell = re.compile(rf' *+"((?:[^"]|"")*+)" *+(?:{mark}|$)|([^{mark}]*)(?:{mark}|$)')
    found = list(cell.finditer(line))
    cells = [part[2] if part[1] is None else part[1].replace('""', '"') for part in found]
    # The pattern also matches, emptily, at the end of the line.
    return cells if len(found) < 2 or found[-2][0].endswith(separator) else cells[:-1]


def _quoted_records(lines: Lines, separator: str) -> Iterator[Record]:
    numbers: list[int] = []

    def noting_numbers() -> Iterator[str]:
        for number, line in lines:
            numbers.append(number)
            yield f"{line}\n"

    # The space after a comma shows that it is part of a sentence, so it stays if it can.
    pads_quotes = f'{separator} "' in lines.text or re.search('(?m)^ +"', lines.text) is not None
    for cells in csv.reader(noting_numbers(), delimiter=separator, skipinitialspace=pads_quotes):
        yield Record(numbers[0], cells)
        numbers.clear()


def _quotes_are_punctuation(lines: Lines, answer_column: int | None) -> bool:
    """Google Sheets and scripts write TSV unquoted, so the clue "Oh no!" must keep its quotes.

    A writer that quotes does so for every text, or for cells with a separator, line or quote.
    """
    needless = bare = False
    for _, line in lines:
        for place, cell in enumerate(map(str.strip, line.split("\t"))):
            if not cell.startswith('"'):
                bare |= place != answer_column and " " in cell
            elif '""' in cell or not cell[1:].endswith('"') or place == answer_column:
                return False
            else:
                needless |= not any(mark in cell for mark in ",;")
    return needless and bare


def _is_well_quoted(lines: Lines, separator: str) -> bool:
    texts = (f"{line}\n" for _, line in lines)
    try:
        for _ in csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True):
            pass
    except csv.Error:
        return False
    return True
