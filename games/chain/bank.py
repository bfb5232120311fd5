"""What the dealer needs from a collection of clues."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from games.chain.row import DIFFICULTIES, LONGEST_ANSWER, SHORTEST_ANSWER, Clue


class Join(NamedTuple):
    """The overlap sought and the letters that it shares. The default joins nothing."""

    overlap: int = 0
    letters: str = ""


class ClueQuery(NamedTuple):
    """The default finds every clue."""

    join: Join = Join()
    difficulties: tuple[int, ...] = DIFFICULTIES
    shortest: int = SHORTEST_ANSWER
    longest: int = LONGEST_ANSWER
    only_wordplay: bool = False


class Bank(Protocol):
    def count(self, query: ClueQuery) -> int:
        """About how many clues it finds, at no cost. It may be a little out of date."""

    def pages(self, query: ClueQuery, start: float) -> Iterator[list[Clue]]:
        """Every clue that it finds, a few at a time, from a point in [0, 1) round to it."""


@dataclass(frozen=True, slots=True)
class ListBank:
    """A bank that is small enough to hold in memory."""

    clues: Sequence[Clue]

    def count(self, query: ClueQuery) -> int:
        return len(self._found(query))

    def pages(self, query: ClueQuery, start: float) -> Iterator[list[Clue]]:
        yield self._found(query)

    def _found(self, query: ClueQuery) -> list[Clue]:
        has_letters = str.startswith if query.join.overlap < 0 else str.endswith
        return [
            clue
            for clue in self.clues
            if has_letters(clue.answer, query.join.letters)
            and clue.difficulty in query.difficulties
            and query.shortest <= len(clue.answer) <= query.longest
            and (clue.wordplay or not query.only_wordplay)
        ]
