"""Crossword Compiler's XML format, bare or zipped."""

import html
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile, ZipInfo

from puz_parser import zips
from puz_parser.grid import (
    CellBudget,
    checked_cell,
    direction_named,
    direction_of,
    leading_number,
    spell_answer,
)
from puz_parser.limits import MAX_ANSWER_CELLS, MAX_PUZZLE_BYTES
from puz_parser.markup import plain_text
from puz_parser.puzzle import Entry, Puzzle, PuzzleError, check_size, in_order
from puz_parser.safe_xml import parse_xml

Point = tuple[int, int]
_MAX_MEMBERS = 20
_RANGE = re.compile(r"([0-9]{1,3})(?:-([0-9]{1,3}))?")


def is_jpz(text: str) -> bool:
    return text.lstrip().startswith("<") and "rectangular-puzzle" in text


def unzip_jpz(data: bytes) -> bytes:
    with zips.refusing_damage():
        archive = ZipFile(io.BytesIO(data))
    members = zips.files_in(archive)
    if len(members) > 1:
        members = [member for member in members[:_MAX_MEMBERS] if _holds_jpz(archive, member)]
    if len(members) != 1:
        raise PuzzleError("this zip does not hold exactly one .jpz puzzle")
    return zips.read_member(archive, members[0], MAX_PUZZLE_BYTES)


def _holds_jpz(archive: ZipFile, member: ZipInfo) -> bool:
    """Pictures may be packed beside the puzzle, and its name need not end in .xml."""
    zips.check_readable(member, MAX_PUZZLE_BYTES)
    with zips.refusing_damage(), archive.open(member) as stream:
        return b"rectangular-puzzle" in stream.read(4096).replace(b"\0", b"")  # UTF-16 too


def read_jpz(text: str) -> Puzzle:
    puzzle = next(parse_xml(text).iter("rectangular-puzzle"), None)
    crossword = None if puzzle is None else puzzle.find("crossword")
    if puzzle is None or crossword is None:
        raise PuzzleError("this XML holds no crossword")
    grid = crossword.find("grid")
    if grid is None:
        raise PuzzleError("the grid is missing")
    width, height = leading_number(grid.get("width")), leading_number(grid.get("height"))
    check_size(width, height)
    return Puzzle(
        title=plain_text(_fragment(puzzle.find("metadata/title"))),
        author=plain_text(_fragment(puzzle.find("metadata/creator"))),
        width=width,
        height=height,
        entries=in_order(_entries(crossword, grid)),
    )


def _entries(crossword: Element, grid: Element) -> Iterator[Entry]:
    solutions = {
        (leading_number(cell.get("x")), leading_number(cell.get("y"))): checked_cell(
            cell.get("solution", "")
        )
        for cell in grid.iter("cell")
    }
    words = {word.get("id"): [word, *word.findall("cells")] for word in crossword.findall("word")}
    budget = CellBudget()
    # An arrowword has no lists: its clues stand in the grid's cells.
    lists = [clues for clues in crossword.findall("clues") if clues.find("clue") is not None]
    for clues in lists or grid.findall("cell"):
        named = direction_named(plain_text(_fragment(clues.find("title"))))
        for clue in clues.findall("clue"):
            points = _points(words.get(clue.get("word"), []))
            budget.spend(len(points))
            fragment = _fragment(clue)
            yield Entry(
                number=leading_number(clue.get("number")),
                direction=named or direction_of(points),
                answer=spell_answer([solutions.get(point, "") for point in points]),
                clue=plain_text(fragment),
                html=fragment,
                lengths=clue.get("format", ""),
            )


def _points(parts: list[Element]) -> list[Point]:
    points: list[Point] = []
    for part in parts:
        if part.tag == "word" and part.get("x") is None:
            continue
        columns, rows = _span(part.get("x", "")), _span(part.get("y", ""))
        if len(points) + len(columns) * len(rows) > MAX_ANSWER_CELLS:
            raise PuzzleError(f"an answer has more than {MAX_ANSWER_CELLS} cells")
        points += [(x, y) for y in rows for x in columns]
    return points


def _span(text: str) -> range:
    ends = _RANGE.fullmatch(text.strip())
    if not ends:
        raise PuzzleError(f"a word's place should be a number or a range, not {text[:20]!r}")
    first, last = int(ends[1]), int(ends[2] or ends[1])
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def _fragment(element: Element | None) -> str:
    """The element's content as HTML, keeping only the tags that change how it reads."""
    if element is None:
        return ""
    parts = [html.escape(element.text or "")]
    for child in element:
        inner = _fragment(child)
        if child.tag in ("sub", "sup", "br"):
            inner = f"<{child.tag}>{inner}</{child.tag}>"
        parts += [inner, html.escape(child.tail or "")]
    return "".join(parts)
