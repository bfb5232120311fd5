"""One file's bytes in, judged clues out."""

from dataclasses import replace

from puz_parser import parse
from puz_parser.encoding import Text, decode_file, legacy_encoding
from puz_parser.limits import MAX_PUZZLE_BYTES
from puz_parser.puz import MARKER
from puz_parser.puzzle import UnknownFormatError
from puz_parser.reader import NOT_A_PUZZLE, parse_text
from puz_parser.zips import is_zip
from seed.candidates import Choices, Reading
from seed.list_clues import judge_list
from seed.lists.reader import check_shape, is_json_or_xml, read_list
from seed.lists.workbook import OLD_WORKBOOK, read_workbook
from seed.locked import open_locked
from seed.puzzle_clues import read_puzzle
from seed.sources import Source

_NO_CHOICES = Choices()


class UnknownTextError(UnknownFormatError):
    """It is text, so someone may well have meant it as a list."""


def read_source(source: Source, choices: Choices) -> Reading:
    """As `read_clues`, for a file that may have been met by chance in a folder or a zip."""
    reading = read_clues(source.data, source.name, choices)
    if reading.is_headless and not source.may_be_headless:
        raise UnknownTextError("a list with no header must be named .txt, .csv or .tsv")
    return reading


def read_clues(data: bytes, name: str, choices: Choices = _NO_CHOICES) -> Reading:
    """Raises PuzzleError, or its UnknownFormatError if the bytes are in none of our formats.

    Archives are unpacked before this, so a zip is a workbook.
    """
    if data.startswith(OLD_WORKBOOK) or is_zip(data):
        return judge_list(read_workbook(data), choices)
    if MARKER in data or not data:
        puzzle = parse(data)
        return read_puzzle(open_locked(data) if puzzle.locked else puzzle, name)
    could_be_puzzle = len(data) <= MAX_PUZZLE_BYTES
    if not could_be_puzzle:
        check_shape(data)
    text = decode_file(data, choices.encoding, choices.encoding_control)
    try:
        reading = read_puzzle(parse_text(text), name) if could_be_puzzle else None
    except UnknownFormatError:
        reading = None
    read_as = text.read_as or legacy_encoding(data, choices.encoding)
    return replace(reading or _read_list(data, text, choices), read_as=read_as)


def read_pasted(text: str, choices: Choices) -> Reading:
    """Nothing in a pasted list is taken for markup."""
    data = text.encode(errors="replace")
    decoded = decode_file(data, "utf-8")
    try:
        return read_puzzle(parse_text(decoded), "")
    except UnknownFormatError:
        check_shape(data)
        return judge_list(read_list(decoded.content, is_pasted=True), choices)


def _read_list(data: bytes, text: Text, choices: Choices) -> Reading:
    if is_json_or_xml(text.content):
        raise UnknownFormatError(f"{NOT_A_PUZZLE}, nor a clue list")
    try:
        check_shape(data)
        reading = judge_list(read_list(text.content), choices)
    except UnknownFormatError as error:
        raise UnknownTextError(f"not a puzzle that we read, nor a clue list: {error}") from None
    return replace(reading, warnings=text.warnings + reading.warnings)
