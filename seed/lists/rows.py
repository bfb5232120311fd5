"""What every kind of list is read into."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.chain.row import Credit
from seed.playable import Skip

SAMPLE_ROWS = 200  # a list's layout is told from these, and the rest is streamed


class ListRow(NamedTuple):
    line: int
    answer: str
    clue: str
    difficulty: str = ""
    wordplay: str = ""
    also: str = ""
    overflows: bool = False  # it has more cells than its list has columns
    source: Credit | None = None
    runs_on: bool = False  # the line below was joined to its clue
    skip: Skip | None = None  # a fault that only its place in the list shows


@dataclass(frozen=True, slots=True)
class ClueList:
    rows: Iterator[ListRow]
    has_header: bool = False
    is_plain_text: bool = False  # nothing in it is to be taken for markup
    is_order_unsure: bool = False  # either column could hold the answers
    lacks: str | None = None  # a sentence about the column that is missing
    warnings: tuple[str, ...] = ()
