"""What every format is read into."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter
from typing import Literal, NamedTuple

from puz_parser.limits import MAX_ENTRIES, MAX_SIDE

Direction = Literal["across", "down"]


class PuzzleError(ValueError):
    """The bytes are not a puzzle that we can read. The message, one line, says why."""


class UnknownFormatError(PuzzleError):
    """The bytes do not even look like one of our formats."""


class Entry(NamedTuple):
    number: int  # 0 if the file gives it none
    direction: Direction
    answer: str | None  # None when the solution is locked or missing
    clue: str
    html: str  # the clue with its markup, in which a superscript can still be told from a digit
    lengths: str = ""  # "5,4", if the file states them apart from the clue
    group: str = ""  # the name of its list, if that is neither Across nor Down


@dataclass(frozen=True, slots=True)
class Puzzle:
    title: str
    author: str
    width: int
    height: int
    entries: tuple[Entry, ...]
    locked: bool = False
    key: int | None = None  # set by `unlock`
    date: str = ""  # as the file writes it
    warnings: tuple[str, ...] = ()
    extras: tuple[Entry, ...] = ()  # from lists other than Across and Down

    def as_json(self) -> dict[str, object]:
        fields = ("number", "direction", "answer", "clue")
        return {
            "title": self.title,
            "author": self.author,
            "width": self.width,
            "height": self.height,
            "locked": self.locked,
            "entries": [{name: getattr(entry, name) for name in fields} for entry in self.entries],
        }


def in_order(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Across, then down, each by number."""
    return with_extras(entries)[0]


def with_extras(entries: Iterable[Entry]) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
    """As `in_order`, and then those of other lists, as they came."""
    found = list(islice(entries, MAX_ENTRIES + 1))
    if len(found) > MAX_ENTRIES:
        raise PuzzleError(f"the puzzle has more than {MAX_ENTRIES:,} clues")
    if not found:
        raise PuzzleError("the puzzle has no across or down clues")
    usual = [entry for entry in found if not entry.group]
    extras = [entry for entry in found if entry.group] if len(usual) < len(found) else []
    return tuple(sorted(usual, key=attrgetter("direction", "number"))), tuple(extras)


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise PuzzleError(f"the grid is {width} by {height}; each side must be 1 to {MAX_SIDE}")
