"""Tell the kinds of list apart, and a list from other text."""

import re
from dataclasses import replace
from itertools import chain, islice

from puz_parser.puzzle import PuzzleError, UnknownFormatError
from seed.lists.anki import read_anki
from seed.lists.answer_cells import Looks, meant_as
from seed.lists.cells import SEPARATORS, Lines
from seed.lists.headed import Header, find_header, read_headed, rows_above
from seed.lists.headings import lacking
from seed.lists.headless import read_headless
from seed.lists.labelled import read_labelled
from seed.lists.quizzes import read_quiz, with_keys_skipped
from seed.lists.rows import SAMPLE_ROWS, ClueList, ListRow
from seed.lists.titles import title_lines

MAX_LINES = 2_000_000
MAX_LINE_BYTES = 100_000
_NOT_A_LIST = "no header names `clue` and `answer`, and its lines do not pair words with clues"

_EXCEL_SEPARATOR = re.compile(r'"?sep=.?"?\n')
_JSON_OR_XML = re.compile(r'\s*+(?:\{|\[\s*+[\[{"]|<(?:[?!]|(?i:html|svg)))')
_FRONT_MATTER = {"title", "author", "copyright", "date", "license", "licence", "version", "editor"}


def is_json_or_xml(text: str) -> bool:
    return bool(_JSON_OR_XML.match(text))


def check_shape(data: bytes) -> None:
    """Refuse what would be slow or large to read, before it is so much as decoded."""
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_LINES:
        raise UnknownFormatError(f"a list may have at most {MAX_LINES:,} lines")
    for end in range(MAX_LINE_BYTES, len(data), MAX_LINE_BYTES):
        if all(data.find(mark, end - MAX_LINE_BYTES, end) < 0 for mark in (b"\n", b"\r")):
            raise UnknownFormatError(f"a list's line may be at most {MAX_LINE_BYTES // 1000} kB")


def read_list(text: str, is_pasted: bool = False, separator: str | None = None) -> ClueList:
    """Pasted text is always a list. In a file, UnknownFormatError says that it is not."""
    lines = Lines(text, after=1 if _EXCEL_SEPARATOR.match(text) else 0)
    if not any(islice(lines, 1)):
        raise UnknownFormatError("there is nothing in it")
    listed = read_anki(lines)
    header = None if listed else find_header(lines, separator or SEPARATORS)
    if header and not header.is_a_row:
        rows = read_headed(lines, header, is_pasted)
        listed = ClueList(rows, has_header=True, warnings=_left_out(rows_above(lines, header)))
    listed = listed or read_quiz(lines) or read_labelled(lines)
    is_declared = listed is not None
    listed = listed or _read_below_titles(lines, separator)
    sample = list(islice(listed.rows, SAMPLE_ROWS))
    if not (is_declared or is_pasted or _is_convincing(sample, listed.has_header)):
        raise UnknownFormatError(_NOT_A_LIST)
    if not sample:
        raise PuzzleError(listed.lacks or "the list has a header but no rows")
    lacks = listed.lacks
    if not (lacks or is_declared) and not any(row.clue for row in sample):
        lacks = "the list has words but no clues" if not listed.has_header else lacking("clue")
    return replace(
        listed,
        rows=chain(sample, listed.rows),
        lacks=lacks,
        warnings=listed.warnings + _guess_at(header),
        is_plain_text=listed.is_plain_text or is_pasted,
    )


def _read_below_titles(lines: Lines, separator: str | None) -> ClueList:
    titles = title_lines(lines)
    listed = read_headless(lines.below(titles[-1][0]) if titles else lines, separator)
    return replace(
        listed, rows=with_keys_skipped(listed.rows), warnings=_left_out(titles) + listed.warnings
    )


def _guess_at(header: Header | None) -> tuple[str, ...]:
    if not (header and header.guessed_from):
        return ()
    taken_for = "a word and its clue, not a header" if header.is_a_row else "the header"
    return (f"line {header.line}, {header.guessed_from[:40]!r}, was taken for {taken_for}",)


def _left_out(titles: list[tuple[int, str]]) -> tuple[str, ...]:
    """A warning, since a line that was taken for a title may be a word after all."""
    if not titles:
        return ()
    number, text = titles[0]
    more = f", with {len(titles) - 1} more like it" if len(titles) > 1 else ""
    return (f"line {number}, {text[:40]!r}, was taken for a title and left out{more}",)


def _is_convincing(sample: list[ListRow], has_header: bool) -> bool:
    """A read-me, a log or a puzzle's front matter must not become clues."""
    if has_header:
        return True
    words = [row for row in sample if meant_as(row.answer) < Looks.PROSE]
    pairs = [row for row in words if row.clue]
    about_a_file = sum(row.answer.lower() in _FRONT_MATTER for row in pairs)
    if about_a_file > 1 and 2 * about_a_file >= len(pairs):
        return False
    if not pairs:
        return len(words) > 2 and 4 * len(words) >= 3 * len(sample)
    # Prose has a word before a comma here and there, and lines with nothing of the kind.
    prose = sum(not row.answer for row in sample[1:])  # the first may be a title
    return 2 * len(pairs) >= len(sample) and 4 * prose < len(sample)
