"""Across Lite's text format, versions 1 and 2."""

import re

from puz_parser.grid import checked_cell, number_grid, spell_answer
from puz_parser.puzzle import Entry, Puzzle, PuzzleError, check_size, in_order

_FIRST_LINE = re.compile(r"\s*<ACROSS PUZZLE(?: V\d)?>", re.IGNORECASE)
_TAG = re.compile(r"<(TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD)>", re.IGNORECASE)


def is_across_text(text: str) -> bool:
    return bool(_FIRST_LINE.match(text))


def read_across_text(text: str) -> Puzzle:
    sections = _sections(text)
    for name in ("SIZE", "GRID", "ACROSS", "DOWN"):
        if name not in sections:
            raise PuzzleError(f"the <{name}> section is missing")
    width, height = _size(" ".join(sections["SIZE"]))
    rows = [row for row in sections["GRID"] if row]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise PuzzleError(f"the grid is not {width} by {height}, as <SIZE> says")
    grid = "".join(rows)
    rebus = _rebus(sections.get("REBUS", []))
    cells = [rebus.get(cell, cell) for cell in grid]
    slots = number_grid(grid, width)
    entries = []
    for direction in ("across", "down"):
        wanted = [slot for slot in slots if slot[1] == direction]
        clues = _clues(sections[direction.upper()], len(wanted), direction)
        entries += [
            Entry(number, way, spell_answer(cells[span]), clue, clue)
            for (number, way, span), clue in zip(wanted, clues, strict=True)
        ]
    title, author = (" ".join(sections.get(name, [])).strip() for name in ("TITLE", "AUTHOR"))
    return Puzzle(title, author, width, height, in_order(entries))


def _sections(text: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in map(str.strip, text.split("\n")):
        if (tag := _TAG.fullmatch(line)) and tag[1].upper() not in sections:
            lines = sections[tag[1].upper()] = []
        else:
            lines.append(line)
    return sections


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"([0-9]{1,4}) *[xX×] *([0-9]{1,4})", text.strip())
    if not size:
        raise PuzzleError("<SIZE> should give columns and rows, such as 15x15")
    width, height = int(size[1]), int(size[2])
    check_size(width, height)
    return width, height


def _rebus(lines: list[str]) -> dict[str, str]:
    fields = (line.split(":") for line in lines)
    return {parts[0]: checked_cell(parts[1]) for parts in fields if len(parts) > 1}


def _clues(lines: list[str], wanted: int, direction: str) -> list[str]:
    """Empty lines are spacing, unless the count shows that they stand for blank clues."""
    written = [line for line in lines if line]
    if len(written) == wanted:
        return written
    if len(lines) >= wanted and not any(lines[wanted:]) and lines[wanted - 1]:
        return lines[:wanted]
    raise PuzzleError(f"there are {len(written)} {direction} clues for {wanted} entries")
