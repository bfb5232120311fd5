"""A text file's bytes as text."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from puz_parser.puzzle import PuzzleError, UnknownFormatError

# No DOS code page: with one among them, most short Windows-1252 lists are taken for it.
_CANDIDATES = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le mac-roman cp874 "
    "cp932 gb18030 cp949 cp950 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 "
    "iso8859-2 iso8859-5 koi8-r"  # for XML that declares them
)
# Python counts these as text encodings, but no file is saved in them, and some are very slow.
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape"}


class Text(NamedTuple):
    content: str  # with no byte-order mark, and every line ending in LF
    read_as: str | None  # the encoding, if it was a guess: not Unicode, and not named by the user

    @property
    def warnings(self) -> tuple[str, ...]:
        advice = "if letters look wrong, name the right one with --encoding"
        return (f"not Unicode, so read as {self.read_as}; {advice}",) if self.read_as else ()


def decode_file(data: bytes, encoding: str | None = None) -> Text:
    if encoding is None:
        import chardet  # slow to import, and .puz files do without it

        # All of it: the first accent may be on the last line.
        found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_CANDIDATES.split())
        if not (name := found["encoding"]):
            raise UnknownFormatError("this is not a text file")
        text = data.decode(name, "replace")
        read_as = None if data.isascii() or name.lower().startswith("utf") else name
    else:
        try:
            text, read_as = data.decode(checked_encoding(encoding)), None
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            # A picture in a folder of lists is no list in the wrong encoding.
            refusal = UnknownFormatError if b"\0" in data else PuzzleError
            raise refusal(f"line {line} is not valid {encoding}") from None
    return Text(re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a")), read_as)


def checked_encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        if "a".encode(name) and codecs.lookup(name).name not in _NOT_FOR_FILES:
            return name
    raise PuzzleError(f"{name!r} is not a text encoding, such as utf-8, cp1252 or mac-roman")
