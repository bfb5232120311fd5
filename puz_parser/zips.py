"""Reading zip files that may be damaged or hostile."""

import lzma
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from puz_parser.limits import MEGABYTE
from puz_parser.puzzle import PuzzleError

# zipfile has no one error type: damage surfaces as any of these.
_DAMAGE = (
    BadZipFile,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    struct.error,
    zlib.error,
)


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except PuzzleError:
        raise
    except _DAMAGE as error:
        raise PuzzleError(f"the zip is damaged ({str(error)[:80]!r})") from None


def files_in(archive: ZipFile) -> list[ZipInfo]:
    """The members by name, without folders and the litter that macOS adds."""
    members = (
        member
        for member in archive.infolist()
        if not member.filename.endswith("/")
        and "__MACOSX/" not in member.filename
        and not member.filename.rpartition("/")[2].startswith(("._", ".DS_Store"))
    )
    return sorted(members, key=lambda member: member.filename)


def check_readable(member: ZipInfo, max_bytes: int) -> None:
    if member.file_size > max_bytes:
        raise PuzzleError(f"it unpacks to more than the limit of {max_bytes // MEGABYTE} MB")
    if member.flag_bits & 1:
        raise PuzzleError("it is protected by a password")
    # zipfile cannot bound what the other methods expand to.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise PuzzleError("it uses an unusual compression method; zip it again with the default")


def read_member(archive: ZipFile, member: ZipInfo, max_bytes: int) -> bytes:
    check_readable(member, max_bytes)
    with refusing_damage(), archive.open(member) as stream:
        return stream.read(member.file_size + 1)
