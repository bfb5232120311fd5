"""Lists with no header to say which column is which."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from statistics import mean

from seed.lists.answer_cells import PART_OF_SPEECH, Looks, could_be_answer, looks_of, order_of
from seed.lists.cells import Lines, Record, cell_at, records, tidy
from seed.lists.headings import columns_named, is_header, is_vague_header, lacking, missing_column
from seed.lists.rows import SAMPLE_ROWS, ClueList, ListRow
from seed.lists.typed import ENTRY, items_of, read_typed, split_typed, without_bullets, without_mark
from seed.lists.wrapped import unwrapped

# A program puts no space after its commas, and a sentence does.
_SEPARATED = {
    "\t": re.compile(r"\S *\t"),
    "|": re.compile(r"\|"),
    ";": re.compile(r";(?! |$)"),
    ",": re.compile(r",(?! |$|(?<=\d,)\d{3}\b)"),
}
_THOUSANDS = re.compile(r"\d{3}\b")
_NO_TEXT = re.compile(rf"[\d\W]*|\(?{PART_OF_SPEECH}\)?|{ENTRY}|(?i:easy|medium|hard|across|down)")


def read_headless(lines: Lines, separator: str | None = None) -> ClueList:
    if (items := without_bullets(lines)) is not None:
        return from_records(read_typed(items))
    sample = [text for _, text in islice(lines, SAMPLE_ROWS)]
    separator = separator or _separator_of(sample)
    if separator is None:
        return from_records(read_typed(lines))
    found = records(lines, separator)
    if separator in ",;":
        found = (Record(line, _with_sentences_whole(cells, separator)) for line, cells in found)
    return from_records(found)


def from_records(found: Iterator[Record]) -> ClueList:
    sample = list(islice(found, SAMPLE_ROWS))
    top = [cell.strip() for cell in sample[0].cells if cell.strip()] if sample else []
    is_as_wide = len(top) > 1 or all(len(_filled(cells)) < 2 for _, cells in sample)
    missing = missing_column(top) if is_as_wide else None
    named = columns_named(top) if missing or is_header(top) else {}
    warnings: tuple[str, ...] = ()
    if not named and is_vague_header(top):  # "front, back" may as well be a pair of opposites
        warnings = (f"line {sample[0].line}, {', '.join(top)[:40]!r}, was taken for the header",)
    if named or warnings:
        sample = sample[1:]
    table = [cells for _, cells in sample]
    are_pairs = all(len(_filled(cells)) <= 2 for cells in table) and not missing
    places = None if are_pairs else _answer_and_clue(_text_columns(table))
    pairs = [_pair(cells, places) for cells in table]
    order = order_of([(pair[0], pair[1]) for pair in pairs if len(pair) == 2])
    answer_first = named["answer"] < named["clue"] if is_header(top) else order.answer_first
    rows = _rows(chain(sample, found), places, answer_first)
    listed = ClueList(
        unwrapped(rows) if answer_first else rows,
        has_header=bool(named),
        is_order_unsure=order.is_unsure and not is_header(top),
        lacks=lacking(missing) if missing else None,
        warnings=warnings,
    )
    if places and len(places) == 2 and (missing or len(_filled_columns(table)) > 2):
        first, second = (place + 1 for place in places)
        taken = f"columns {first} and {second} were taken by their looks, and any others left out"
        return replace(listed, warnings=(*warnings, taken))
    return listed


def _separator_of(sample: Sequence[str]) -> str | None:
    if len(sample) == 1 and len(items_of(sample[0])) > 1:
        return None
    counts = {mark: sum(map(bool, map(found.search, sample))) for mark, found in _SEPARATED.items()}
    if 2 * counts["\t"] >= len(sample):
        return "\t"
    commonest = max(counts, key=counts.__getitem__)
    return commonest if 2 * counts[commonest] >= len(sample) else None


def _with_sentences_whole(cells: list[str], separator: str) -> list[str]:
    whole = cells[:1]
    for cell in cells[1:]:
        goes_on = cell.startswith(" ") or (whole[-1][-1:].isdigit() and _THOUSANDS.match(cell))
        if goes_on:
            whole[-1] += separator + cell
        else:
            whole.append(cell)
    return whole


def _filled(cells: Iterable[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]


def _filled_columns(table: Sequence[list[str]]) -> list[int]:
    return sorted({place for cells in table for place, cell in enumerate(cells) if cell.strip()})


def _text_columns(table: Sequence[list[str]]) -> dict[int, list[str]]:
    """Not those of numbers, parts of speech or a few tags."""
    columns = {
        place: _filled(cell_at(cells, place) for cells in table) for place in _filled_columns(table)
    }
    texts = {
        place: column
        for place, column in columns.items()
        if 2 * sum(bool(_NO_TEXT.fullmatch(cell)) for cell in column) <= len(column)
    }
    varied = {place: column for place, column in texts.items() if 2 * len(set(column)) > len(table)}
    return varied if len(varied) > 1 else texts


def _answer_and_clue(columns: dict[int, list[str]]) -> tuple[int, ...]:
    """Their places, left to right."""
    looks = {place: mean(map(int, map(looks_of, column))) for place, column in columns.items()}
    if len(looks) <= 2:
        return tuple(looks)
    answer = min(looks, key=lambda place: round(looks[place]))
    others = [place for place in looks if place != answer]
    clue = next((place for place in others if looks[place] >= Looks.PHRASE), others[0])
    return tuple(sorted((answer, clue)))


def _pair(cells: list[str], places: tuple[int, ...] | None) -> list[str]:
    """With no places, tabs only line the clues up."""
    if places is None or len(_filled(cells)) == 1:
        return list(map(tidy, _filled(cells)))
    return [cell_at(cells, place) for place in places]


def _rows(
    found: Iterable[Record], places: tuple[int, ...] | None, answer_first: bool
) -> Iterator[ListRow]:
    for line, cells in found:
        pair = _pair(cells, places)
        if len(pair) == 1:
            pair = split_typed(pair[0], answer_first)
        if len(pair) == 1:
            is_word = could_be_answer(pair[0]) or " " not in pair[0]
            yield ListRow(line, pair[0], "") if is_word else ListRow(line, "", pair[0])
        elif any(pair):
            answer, clue = pair[:2] if answer_first else pair[1::-1]
            yield ListRow(line, answer, without_mark(clue), overflows=len(pair) > 2)
