"""Tell the formats apart by their content, since file names mislead."""

from puz_parser.across_text import is_across_text, read_across_text
from puz_parser.encoding import decode_file
from puz_parser.ipuz import is_ipuz, read_ipuz
from puz_parser.jpz import is_jpz, read_jpz, read_zipped_jpz
from puz_parser.limits import MAX_PUZZLE_BYTES, MEGABYTE
from puz_parser.puz import MARKER, read_puz
from puz_parser.puzzle import Puzzle, PuzzleError
from puz_parser.xd import is_xd, read_xd
from puz_parser.zips import is_zip


class UnknownFormatError(PuzzleError):
    """The bytes do not even look like one of our formats."""


def parse(data: bytes) -> Puzzle:
    """Read a .puz, .ipuz, .jpz, .xd or Across Lite text puzzle."""
    if len(data) > MAX_PUZZLE_BYTES:
        raise PuzzleError(f"a puzzle may be at most {MAX_PUZZLE_BYTES // MEGABYTE} MB")
    if not data:
        raise UnknownFormatError("the file is empty")
    if is_zip(data):
        return read_zipped_jpz(data)
    if MARKER in data:
        return read_puz(data)
    text = decode_file(data)
    if is_across_text(text):
        return read_across_text(text)
    if is_ipuz(text):
        return read_ipuz(text)
    if is_jpz(text):
        return read_jpz(data)
    if is_xd(text):
        return read_xd(text)
    raise UnknownFormatError("not a .puz, .ipuz, .jpz, .xd or Across Lite text puzzle")
