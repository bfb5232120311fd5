"""Walk files, folders and zip archives, holding one file in memory at a time."""

import io
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import IO
from zipfile import ZipFile, ZipInfo

from puz_parser import PuzzleError, zips
from puz_parser.limits import MEGABYTE

MAX_FILE_BYTES = 50 * MEGABYTE
MAX_ARCHIVE_BYTES = 1024 * MEGABYTE  # packed, and again unpacked with all that it nests
MAX_ARCHIVE_FILES = 100_000
MAX_ARCHIVE_DEPTH = 3
MAX_FOLDER_DEPTH = 50
MAX_PACKING = 200
_PADDING_BYTES = 256 * 1024  # in one archive, for a small sheet may be mostly empty rows

_OUR_EXTENSIONS = {".puz", ".ipuz", ".jpz", ".xd", ".csv", ".tsv", ".zip", ".xlsx", ".xls", ".ods"}
_WORKBOOK_MEMBERS = ({"xl/workbook.xml"}, {"xl/workbook.bin"}, {"content.xml", "mimetype"})


@dataclass(frozen=True, slots=True)
class Source:
    """A file's bytes, or the reason why they could not be had."""

    name: str
    expected: bool  # named by the host, or by its extension, as a puzzle or list
    data: bytes = b""
    fault: str | None = None

    @property
    def may_be_headless(self) -> bool:
        """A table in a folder's README.md is no clue list, however much it looks like one."""
        return self.expected or PurePath(self.name).suffix.lower() in (".txt", ".text", ".tab")


class _Allowance:
    """What is left of one archive's limits, for it and the archives inside it."""

    def __init__(self) -> None:
        self._bytes, self._files = MAX_ARCHIVE_BYTES, MAX_ARCHIVE_FILES
        self._padding = _PADDING_BYTES

    def spend(self, members: list[ZipInfo]) -> None:
        self._bytes -= sum(member.file_size for member in members)
        self._files -= len(members)
        if self._bytes < 0:
            raise PuzzleError(f"the archive unpacks to over {MAX_ARCHIVE_BYTES // MEGABYTE} MB")
        if self._files < 0:
            raise PuzzleError(f"the archive holds over {MAX_ARCHIVE_FILES:,} files")

    def check_packing(self, member: ZipInfo) -> None:
        """Words pack to a third or so. Only padding packs to next to nothing."""
        if member.file_size <= MAX_PACKING * member.compress_size:
            return
        if member.file_size > self._padding:
            raise PuzzleError(
                f"it unpacks to over {MAX_PACKING} times its size, so is mostly padding"
            )
        self._padding -= member.file_size


def walk(paths: Iterable[Path]) -> Iterator[Source]:
    """Always in the same order, so that an import that is run again ends the same."""
    visited: set[Path] = set()
    for path in paths:
        yield from _from_path(path, visited, depth=0)


def unpack(name: str, data: bytes) -> Iterator[Source]:
    """An upload, or the files in it."""
    try:
        if zips.is_zip(data):
            yield from _from_archive(name, True, io.BytesIO(data), _Allowance(), depth=1)
        else:
            yield Source(name, True, data)
    except PuzzleError as error:
        yield Source(name, True, fault=str(error))


def _from_path(path: Path, visited: set[Path], depth: int) -> Iterator[Source]:
    name, expected = str(path), depth == 0 or _has_our_extension(path.name)
    try:
        if path.is_dir():
            expected = True
            yield from _from_folder(path, visited, depth)
        elif depth == 0 or path.is_file() or not path.exists():
            with path.open("rb") as file:
                yield from _from_file(name, expected, file)
    except OSError as error:
        yield Source(name, expected, fault=error.strerror or str(error))
    except PuzzleError as error:
        yield Source(name, expected, fault=str(error))


def _from_folder(folder: Path, visited: set[Path], depth: int) -> Iterator[Source]:
    if depth > MAX_FOLDER_DEPTH:
        raise PuzzleError(f"folders are nested more than {MAX_FOLDER_DEPTH} deep")
    if (real := folder.resolve()) in visited:
        return
    visited.add(real)
    for name in sorted(child.name for child in folder.iterdir()):
        if not name.startswith((".", "~$")) and name != "__MACOSX":
            yield from _from_path(folder / name, visited, depth + 1)


def _from_file(name: str, expected: bool, file: io.BufferedReader) -> Iterator[Source]:
    size = os.fstat(file.fileno()).st_size
    if zips.is_zip(file.peek(4)) and file.seekable():
        if size > MAX_ARCHIVE_BYTES:
            raise PuzzleError(f"an archive may be at most {MAX_ARCHIVE_BYTES // MEGABYTE} MB")
        yield from _from_archive(name, expected, file, _Allowance(), depth=1)
        return
    # A pipe has no size, so the read is bounded too.
    if size > MAX_FILE_BYTES or len(data := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
        raise PuzzleError(f"a file may be at most {MAX_FILE_BYTES // MEGABYTE} MB")
    yield Source(name, expected, data)


def _from_archive(
    name: str, expected: bool, file: IO[bytes], allowance: _Allowance, depth: int
) -> Iterator[Source]:
    with zips.refusing_damage():
        archive = ZipFile(file)
    members = zips.files_in(archive)
    names = {member.filename for member in members}
    if "word/document.xml" in names:
        raise PuzzleError(
            "this is a Word document; copy its list, and paste that or save it as text"
        )
    if any(marks <= names for marks in _WORKBOOK_MEMBERS):
        yield Source(name, True, _workbook(file, members, allowance))
        return
    # A zipped .jpz is an archive of one, and does not count as nesting.
    is_jpz = name.lower().endswith(".jpz") and len(members) == 1
    if depth > MAX_ARCHIVE_DEPTH + is_jpz:
        raise PuzzleError(f"archives are nested more than {MAX_ARCHIVE_DEPTH} deep")
    if not members:
        raise PuzzleError("the archive is empty")
    allowance.spend(members)
    for member in members:
        inner = name if is_jpz else f"{name}/{member.filename}"
        wanted = _has_our_extension(inner) or (expected and len(members) == 1)
        try:
            zips.check_readable(member, MAX_FILE_BYTES)
            allowance.check_packing(member)
            data = zips.read_member(archive, member, MAX_FILE_BYTES)
            if zips.is_zip(data):
                yield from _from_archive(inner, wanted, io.BytesIO(data), allowance, depth + 1)
            else:
                yield Source(inner, wanted, data)
        except PuzzleError as error:
            yield Source(inner, wanted, fault=str(error))


def _workbook(file: IO[bytes], members: list[ZipInfo], allowance: _Allowance) -> bytes:
    allowance.spend(members)
    file.seek(0)
    if len(data := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES:
        raise PuzzleError(f"a file may be at most {MAX_FILE_BYTES // MEGABYTE} MB")
    return data


def _has_our_extension(name: str) -> bool:
    return PurePath(name).suffix.lower() in _OUR_EXTENSIONS
