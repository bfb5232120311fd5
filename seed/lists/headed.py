"""Lists whose header names their columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from games.chain.row import Credit
from seed.lists.answer_cells import could_be_answer
from seed.lists.cells import Lines, cell_at, records, split_line, tidy
from seed.lists.headings import (
    by_their_nouns,
    columns_named,
    is_header,
    options_named,
    pairs_beside,
)
from seed.lists.rows import SAMPLE_ROWS, ListRow

_HEADER_WITHIN_LINES = 50
_OPTIONAL = ("difficulty", "wordplay", "also")
_CREDITS = ("title", "author", "date", "number")


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    separator: str
    cells: list[str]
    guessed_from: str | None = None  # the line, if it may be a row after all
    is_a_row: bool = False  # that is the likelier


def find_header(lines: Lines, separators: str) -> Header | None:
    """The first line that names a clue and an answer column. Titles may stand above it."""
    for number, line in islice(lines, _HEADER_WITHIN_LINES):
        for separator in separators:
            if separator in line and is_header(cells := split_line(line[:2000], separator)):
                return Header(number, separator, cells)
    return _loosely_worded_header(lines, separators)


def _loosely_worded_header(lines: Lines, separators: str) -> Header | None:
    """Only a table's first row, since a glossary may hold "solution, Explanation of a mystery"."""
    for number, line in islice(lines, _HEADER_WITHIN_LINES):
        splits = {mark: split_line(line[:2000], mark) for mark in separators}
        for separator, cells in splits.items():
            if is_header(nouns := by_their_nouns(cells)):
                header = Header(number, separator, nouns, line, _is_cased_as_a_row(cells, nouns))
                return header if _heads_answers(lines, header) else None
        if any(sum(map(bool, cells)) > 1 for cells in splits.values()):
            break
    return None


def _is_cased_as_a_row(cells: list[str], nouns: list[str]) -> bool:
    """Headings are cased alike, and "root word, Basic meaning" is not."""
    columns = columns_named(nouns)
    answer, clue = (cell_at(cells, columns[column]) for column in ("answer", "clue"))
    differ = (answer.islower(), answer.isupper()) != (clue.islower(), clue.isupper())
    return len(cells) == 2 and differ and could_be_answer(answer) and not columns_named([clue])


def _heads_answers(lines: Lines, header: Header) -> bool:
    """Else "question, It needs answers" would turn its whole list round."""
    rows = list(islice(read_headed(lines, header, is_typed=True), SAMPLE_ROWS))
    return 2 * sum(could_be_answer(row.answer) for row in rows) > len(rows)


def rows_above(lines: Lines, header: Header) -> list[tuple[int, str]]:
    """The lines above the header that would pass for rows of its list."""
    columns = columns_named(header.cells)

    def is_a_row(text: str) -> bool:
        cells = split_line(text[:2000], header.separator)
        answer, clue = cell_at(cells, columns["answer"]), cell_at(cells, columns["clue"])
        return bool(clue) and could_be_answer(answer)

    above = takewhile(lambda line: line[0] < header.line, lines)
    return [line for line in above if is_a_row(line[1])]


def read_headed(lines: Lines, header: Header, is_typed: bool) -> Iterator[ListRow]:
    """A person who types a list does not quote the commas in its clues."""
    columns, width = columns_named(header.cells), len(header.cells)
    optional = [columns.get(name) for name in _OPTIONAL] if columns.keys() & _OPTIONAL else []
    beside, options = pairs_beside(header.cells), options_named(header.cells)
    credited = [columns.get(name) for name in _CREDITS] if columns.keys() & _CREDITS else []
    ends_in_clue = columns["clue"] == width - 1 and header.separator in ",;"
    clue_heading = tidy(header.cells[columns["clue"]]).lower()
    for line, cells in records(lines.below(header.line), header.separator, columns["answer"]):
        answer, clue = cell_at(cells, columns["answer"]), cell_at(cells, columns["clue"])
        if options and answer.upper() in options:
            answer = cell_at(cells, options[answer.upper()])
        grade, wordplay, also = [cell_at(cells, place) for place in optional] or ("", "", "")
        overflows = len(cells) > width and any(map(str.strip, cells[width:]))
        if overflows and ends_in_clue:
            clue = tidy(header.separator.join(cells[width - 1 :]).rstrip(header.separator))
            overflows = not is_typed
        # Two lists that were joined have a header each.
        repeats_header = clue.lower() == clue_heading and is_header([answer, clue])
        if repeats_header:
            continue
        if answer or clue:
            credit = [cell_at(cells, place) for place in credited]
            source = Credit(*credit) if any(credit) else None
            yield ListRow(line, answer, clue, grade, wordplay, also, overflows, source)
        for places in beside:
            answer, clue = (cell_at(cells, place) for place in places)
            if answer or clue:
                yield ListRow(line, answer, clue, overflows=overflows)
