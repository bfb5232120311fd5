"""A text file's bytes as text. chardet is slow to import, and .puz files do without it."""

import codecs
import re
from typing import NamedTuple

from puz_parser.puzzle import PuzzleError, UnknownFormatError

# No DOS code page: with one among them, most short Windows-1252 lists are taken for it.
_CANDIDATES = (
    "ascii utf-8 utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le mac-roman cp874 cp932 "
    "gb18030 cp949 cp950 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258"
)
# chardet obeys XML's declaration if free to. Programs write these two whatever they save in.
_DECLARES = re.compile(rb"\s*<\?xml[^>]*encoding=.(?!utf|iso-8859-1\b|latin-?1\b)", re.IGNORECASE)
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class Text(NamedTuple):
    content: str  # with no byte-order mark, and every line ending in LF
    read_as: str | None  # the encoding, if it was a guess
    warnings: tuple[str, ...]


def decode_file(data: bytes, encoding: str | None = None, option: str = "--encoding") -> Text:
    """Bytes that do not fit become U+FFFD. `option` is how the user can name an encoding."""
    read_as, warnings = None, []
    if data.startswith(_MARKS):
        encoding = None  # one name covers a whole folder, and a marked file needs none
    if encoding is None and not data.startswith(codecs.BOM_UTF8):
        import chardet

        among = None if _DECLARES.match(data) else _CANDIDATES.split()
        whole = len(data) + 1  # the first accent may be on the last line
        found = chardet.detect(data.rstrip(b"\x1a"), max_bytes=whole, include_encodings=among)
        if not (encoding := found["encoding"]):
            raise UnknownFormatError("this is not a text file")
        if not (encoding.lower().startswith(("utf", "ascii")) or found["mime_type"] == "text/xml"):
            advice = f"if letters look wrong, name the right one with {option}"
            read_as, warnings = encoding, [f"not Unicode, so read as {encoding}; {advice}"]
    text = data.decode(encoding or "utf-8", "replace").lstrip("\ufeff").rstrip("\x1a")
    text = re.sub(r"\r\r?\n|\r", "\n", text)
    if (place := text.find("\ufffd")) >= 0:
        line = text.count("\n", 0, place) + 1
        warnings.append(f"line {line} is not valid {encoding or 'utf-8'}")
    return Text(text, read_as, tuple(warnings))


def legacy_encoding(data: bytes, named: str | None) -> str | None:
    """The encoding that a person named, if it is obeyed and is not Unicode."""
    is_unicode = not named or named.lower().startswith("utf") or data.startswith(_MARKS)
    return None if is_unicode else named


def checked_encoding(name: str) -> str:
    from chardet.registry import lookup_encoding

    if known := lookup_encoding(name):
        return known
    raise PuzzleError(f"{name!r} is not a text encoding, such as utf-8, cp1252 or mac-roman")
