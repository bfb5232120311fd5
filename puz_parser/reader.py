"""Tell the formats apart by their content, since file names mislead."""

from dataclasses import replace

from puz_parser.across_text import is_across_text, read_across_text
from puz_parser.encoding import Text, checked_encoding, decode_file
from puz_parser.ipuz import is_ipuz, read_ipuz
from puz_parser.jpz import is_jpz, read_jpz, unzip_jpz
from puz_parser.limits import MAX_PUZZLE_BYTES, MEGABYTE
from puz_parser.puz import MARKER, read_puz
from puz_parser.puzzle import Puzzle, UnknownFormatError
from puz_parser.xd import is_xd, read_xd
from puz_parser.zips import is_zip

NOT_A_PUZZLE = "not a puzzle in .puz, .ipuz, .jpz, .xd or Across Lite text format"
_READERS = {is_across_text: read_across_text, is_ipuz: read_ipuz, is_jpz: read_jpz, is_xd: read_xd}


def parse(data: bytes, encoding: str | None = None) -> Puzzle:
    """Read a .puz, .ipuz, .jpz, .xd or Across Lite text puzzle. A .puz ignores `encoding`."""
    if len(data) > MAX_PUZZLE_BYTES:
        raise UnknownFormatError(f"a puzzle may be at most {MAX_PUZZLE_BYTES // MEGABYTE} MB")
    if not data:
        raise UnknownFormatError("the file is empty")
    if is_zip(data):
        data = unzip_jpz(data)
    elif MARKER in data:
        return read_puz(data)
    return parse_text(decode_file(data, encoding and checked_encoding(encoding)))


def parse_text(text: Text) -> Puzzle:
    for is_format, read in _READERS.items():
        if is_format(text.content):
            return replace(read(text.content), warnings=text.warnings)
    raise UnknownFormatError(NOT_A_PUZZLE)
