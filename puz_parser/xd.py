"""The .xd text format."""

import html
import re

from puz_parser.grid import checked_cell, number_grid, spell_answer
from puz_parser.markup import plain_text
from puz_parser.puzzle import Direction, Entry, Puzzle, PuzzleError, check_size, with_extras

_CLUE_LINE = re.compile(r"([A-Z])([0-9]{1,6})\.\s*(.*)", re.IGNORECASE | re.ASCII)
_ANY_CLUE = re.compile(r"^[^\S\n]{0,80}[ADad][0-9]{1,6}\.", re.MULTILINE)
_ANSWER_OR_GRID = re.compile(r"\s~\s|##[ \t]{1,20}grid", re.IGNORECASE)
_GRID_THEN_CLUE = re.compile(
    r"(?:^[ \t]*+[\w#.?*-]{2,255}+ *+\n){2}\s*+[Aa][0-9]{1,6}\. ", re.MULTILINE
)
_TILDE = re.compile(r"[^\S\n]~[^\S\n]")
_HEADING = re.compile(r"##+[ \t]+(\w.*)")
_METADATA = re.compile(r"([A-Za-z][\w -]{0,40}):(.*)")
_MARKUP = re.compile(r"\{([/*_~^=-])([^{}]*)\1\}")
_LINK = re.compile(r"\{@([^{}|]*)\|[^{}]*\}")
_TAGS = {"~": "sub", "^": "sup"}
_MAX_MARKUP_DEPTH = 8
_DIRECTIONS: dict[str, Direction] = {"A": "across", "D": "down"}


def is_xd(text: str) -> bool:
    if not _ANY_CLUE.search(text):
        return False
    return bool(_ANSWER_OR_GRID.search(text) or _GRID_THEN_CLUE.search(text))


def read_xd(text: str) -> Puzzle:
    text = _TILDE.sub(" ~ ", _without_comments(text))  # tabs and no-break spaces are typed too
    lines = [line.strip() for line in text.split("\n")]
    head, rows, clue_lines = _by_headings(lines) or _by_position(lines)
    if not rows:
        raise PuzzleError("the grid is missing")
    width = max(map(len, rows))
    check_size(width, len(rows))
    fields = filter(None, map(_METADATA.fullmatch, head))
    metadata = {field[1].strip().lower(): field[2].strip() for field in fields}
    split_character = metadata.get("splitcharacter", "|")
    clues = filter(None, map(_CLUE_LINE.fullmatch, clue_lines))
    entries, extras = with_extras(_entry(clue, split_character) for clue in clues)
    if not any(entry.answer for entry in entries):
        entries = _answered_by_grid(entries, rows, metadata.get("rebus", ""))
    return Puzzle(
        title=metadata.get("title", ""),
        author=metadata.get("author", ""),
        width=width,
        height=len(rows),
        entries=entries,
        extras=extras,
        date=metadata.get("date", ""),
    )


def _without_comments(text: str) -> str:
    first, *rest = text.split("<!--")
    parts = (part.partition("-->") for part in rest)
    return first + "".join(after if closed else f"<!--{before}" for before, closed, after in parts)


def _by_headings(lines: list[str]) -> tuple[list[str], list[str], list[str]] | None:
    section: list[str] = []
    sections = {"metadata": section}
    for line in filter(None, lines):
        if heading := _HEADING.fullmatch(line):
            section = sections.setdefault(heading[1].lower(), [])
        else:
            section.append(line)
    if "grid" not in sections and "clues" not in sections:
        return None
    return sections["metadata"], sections.get("grid", []), sections.get("clues", [])


def _by_position(lines: list[str]) -> tuple[list[str], list[str], list[str]]:
    """Sections are told apart by their lines, because editors add and drop blank ones."""
    written = [line for line in lines if line]
    # A grid row can start like a clue, but has no space.
    starts = (n for n, line in enumerate(written) if " " in line and _CLUE_LINE.fullmatch(line))
    first_clue = next(starts, 0)
    top = first_clue
    while top and len(written[top - 1]) == len(written[first_clue - 1]):
        if ": " in written[top - 1]:
            break
        top -= 1
    # Notes may follow the clues, and may quote one or give its first draft.
    clue_lines: dict[str, str] = {}
    has_answers = any(" ~" in line for line in written[first_clue:])
    for line in written[first_clue:]:
        if " ~" in line or not has_answers:
            clue_lines.setdefault(line.partition(".")[0], line)
    return written[:top], written[top:first_clue], list(clue_lines.values())


def _entry(line: re.Match[str], split_character: str) -> Entry:
    text, tilde, answer = f" {line[3].strip()} ".rpartition(" ~ ")
    if not tilde:
        text, answer = answer, ""
    # An answer may be followed by the setter's remark.
    answer = answer.partition(" //")[0].replace(split_character, "").strip().upper()
    text = text.replace("\\", " ")
    clue = plain_text(_without_markup(html.escape(text, quote=False)))
    known = answer if answer.strip("?.") else None
    # The format has no HTML, but files converted from .puz keep theirs.
    fragment, letter = _without_markup(text), line[1].upper()
    group = "" if letter in _DIRECTIONS else letter
    return Entry(
        int(line[2]), _DIRECTIONS.get(letter, "across"), known, clue, fragment, group=group
    )


def _answered_by_grid(entries: tuple[Entry, ...], rows: list[str], rebus: str) -> tuple[Entry, ...]:
    """For a file whose clues give no answers, if its grid has letters and the same entries."""
    width = len(rows[0])
    grid = re.sub("[#_]", ".", "".join(row.ljust(width, "#")[:width] for row in rows))
    slots = {(number, way): cells for number, way, cells in number_grid(grid, width)}
    if slots.keys() != {(entry.number, entry.direction) for entry in entries}:
        return entries
    spelled = {key: checked_cell(letters) for key, letters in re.findall(r"(\S)=(\S+)", rebus)}
    cells = [spelled.get(char, char if char.isalnum() else "") for char in grid]
    return tuple(
        entry._replace(answer=spell_answer(cells[slots[entry.number, entry.direction]]))
        for entry in entries
    )


def _without_markup(text: str) -> str:
    """Leaves subscripts and superscripts as HTML."""
    fragment = _LINK.sub(r"\1", text)
    for _ in range(_MAX_MARKUP_DEPTH):
        fragment, found = _MARKUP.subn(_tagged, fragment)
        if not found:
            break
    return fragment


def _tagged(markup: re.Match[str]) -> str:
    tag = _TAGS.get(markup[1])
    return f"<{tag}>{markup[2]}</{tag}>" if tag else markup[2]
