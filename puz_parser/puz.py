"""Across Lite's binary .puz format."""

import re
import struct
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from puz_parser.grid import Slot, checked_cell, number_grid, spell_answer
from puz_parser.limits import MAX_FITTING_KEYS
from puz_parser.puz_checksum import checksum, masked_checksums
from puz_parser.puz_lock import fitting_solutions
from puz_parser.puzzle import Entry, Puzzle, PuzzleError, check_size, in_order

MARKER = b"ACROSS&DOWN\0"
_HEADER = struct.Struct("<H12xH8s4s2xH12xBBH2xH")
_SUMMED_HEADER_BYTES = 8
_SECTION = struct.Struct("<4sHH")
_NO_SOLUTION, _LOCKED = 2, 4
# Python's cp1252 leaves five bytes undefined; they keep their Latin-1 values.
_WINDOWS_1252 = {
    byte: bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(0x80, 0xA0)
}


class _Header(NamedTuple):
    file_sum: int
    header_sum: int
    masked_sums: bytes
    version: bytes
    unlocked_sum: int
    width: int
    height: int
    clue_count: int
    state: int


@dataclass(frozen=True, slots=True)
class _File:
    header: _Header
    summed_header: bytes
    solution: bytes
    player_grid: bytes
    slots: list[Slot]
    credits: list[bytes]  # title, author, copyright
    clues: list[bytes]
    notes: bytes
    sections: dict[bytes, tuple[int, bytes]]  # by name: stated checksum, data


def read_puz(data: bytes) -> Puzzle:
    file = _split(data)
    hidden = file.header.state & (_NO_SOLUTION | _LOCKED)
    return _puzzle(file, None if hidden else file.solution)


def unlock(data: bytes) -> list[Puzzle]:
    """A locked .puz as each key that fits its checksum reads it. The caller picks the true one."""
    file = _split(data)
    if not file.header.state & _LOCKED:
        raise PuzzleError("the puzzle is not locked")
    fitting = fitting_solutions(file.solution, file.header.width, file.header.unlocked_sum)
    # A real grid fits one or two keys, but every key fits a grid with no letters.
    first = islice(fitting, MAX_FITTING_KEYS)
    return [replace(_puzzle(file, solution), key=key) for key, solution in first]


def _split(data: bytes) -> _File:
    start = data.find(MARKER, 2) - 2
    if start < 0:
        raise PuzzleError("no ACROSS&DOWN marker: this is not a .puz file")
    grids = start + _HEADER.size
    if len(data) < grids:
        raise PuzzleError("the file ends inside its header")
    header = _Header(*_HEADER.unpack_from(data, start))
    check_size(header.width, header.height)
    area = header.width * header.height
    if len(data) < grids + 2 * area:
        raise PuzzleError("the file ends inside its grid")
    solution = data[grids : grids + area]
    slots = number_grid(solution.decode("latin-1"), header.width)
    # One exporter writes the count with its bytes swapped.
    swapped_count = header.clue_count >> 8 | (header.clue_count & 0xFF) << 8
    if len(slots) not in (header.clue_count, swapped_count):
        raise PuzzleError(
            f"the file has {header.clue_count} clues, but its grid has {len(slots)} entries"
        )
    *strings, rest = data[grids + 2 * area :].split(b"\0", 3 + len(slots))
    if len(strings) < 3 + len(slots):
        raise PuzzleError("the file ends before every entry has a clue")
    notes, _, extras = rest.partition(b"\0")
    return _File(
        header=header,
        summed_header=data[grids - _SUMMED_HEADER_BYTES : grids],
        solution=solution,
        player_grid=data[grids + area : grids + 2 * area],
        slots=slots,
        credits=strings[:3],
        clues=strings[3:],
        notes=notes,
        sections=_sections(extras),
    )


def _sections(data: bytes) -> dict[bytes, tuple[int, bytes]]:
    sections, offset = {}, 0
    while offset + _SECTION.size <= len(data):
        name, length, stated_sum = _SECTION.unpack_from(data, offset)
        offset += _SECTION.size + length
        if offset > len(data) or not name.isalnum():
            break
        sections[name] = (stated_sum, data[offset - length : offset])
        offset += 1
    return sections


def _puzzle(file: _File, solution: bytes | None) -> Puzzle:
    cells = _cells(file, solution) if solution else []
    clues = map(_decode_string, file.clues)
    return Puzzle(
        title=_decode_string(file.credits[0]),
        author=_decode_string(file.credits[1]),
        width=file.header.width,
        height=file.header.height,
        entries=in_order(
            Entry(number, direction, spell_answer(cells[span]), clue, clue)
            for (number, direction, span), clue in zip(file.slots, clues, strict=True)
        ),
        locked=bool(file.header.state & _LOCKED),
        warnings=() if _sums_agree(file) else ("a checksum is wrong; the file was read anyway",),
    )


def _cells(file: _File, solution: bytes) -> list[str]:
    """Each cell's solution, with rebus cells spelled out."""
    cells = list(solution.decode("latin-1"))
    if b"GRBS" in file.sections and b"RTBL" in file.sections:
        table = _decode_string(file.sections[b"RTBL"][1])
        rebus = {int(key) + 1: text for key, text in re.findall(r"([0-9]{1,3}):([^;]+)", table)}
        for cell, key in enumerate(file.sections[b"GRBS"][1][: len(cells)]):
            if key in rebus:
                cells[cell] = checked_cell(rebus[key])
    return cells


def _sums_agree(file: _File) -> bool:
    header = file.header
    text = b"".join([*(credit + b"\0" for credit in file.credits if credit), *file.clues])
    if file.notes and header.version >= b"1.3":
        text += file.notes + b"\0"
    parts = (file.summed_header, file.solution, file.player_grid, text)
    return (
        header.header_sum == checksum(file.summed_header)
        and header.file_sum == checksum(b"".join(parts))
        and header.masked_sums == masked_checksums(*parts)
        and all(stated == checksum(data) for stated, data in file.sections.values())
    )


def _decode_string(raw: bytes) -> str:
    """Strict UTF-8, else Windows-1252."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("latin-1").translate(_WINDOWS_1252)
