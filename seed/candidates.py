"""What reading a file gives: its clues, each with a verdict."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.chain.row import Credit
from seed.playable import Skip

LONGEST_CREDIT = 200


class Candidate(NamedTuple):
    answer: str
    clue: str
    difficulty: int | None  # None if the file does not tell
    skip: Skip | None
    written: str  # the answer before it was cleaned
    source: Credit | None = None
    line: int | None = None  # in a list
    wordplay: bool = False
    also: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()  # about cells that were left out


@dataclass(frozen=True, slots=True)
class Reading:
    candidates: Iterator[Candidate]
    warnings: tuple[str, ...] = ()
    fingerprint: str | None = None  # of a puzzle, the same in every format. A list has none
    title: str = ""
    read_as: str | None = None  # the encoding, unless it is Unicode
    is_headless: bool = False  # only its looks say that it is a list
    lacks: str | None = None  # a sentence about the column that a list is missing


@dataclass(frozen=True, slots=True)
class Choices:
    """What a person may overrule, and what they would call each control."""

    encoding: str | None = None
    swap: bool = False
    encoding_control: str = "--encoding"
    swap_control: str = "--swap"
