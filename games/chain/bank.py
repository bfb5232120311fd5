"""What the dealer needs from a collection of clues."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from games.chain.row import DIFFICULTIES, LONGEST_ANSWER, SHORTEST_ANSWER, Clue

# Counts stop here: the dealer only tells scarce from plentiful.
PLENTY = 200


class Join(NamedTuple):
    """The overlap sought and the letters that it shares. The default joins nothing."""

    overlap: int = 0
    letters: str = ""


class Wish(NamedTuple):
    join: Join
    difficulties: tuple[int, ...] = DIFFICULTIES
    shortest: int = SHORTEST_ANSWER
    longest: int = LONGEST_ANSWER


class Bank(Protocol):
    def count(self, join: Join) -> int:
        """About how many clues have these letters, up to PLENTY. It may be a little out of date."""

    def pages(self, wish: Wish, start: float) -> Iterator[list[Clue]]:
        """Every clue that meets the wish, a few at a time, from a point in [0, 1) round to it."""


@dataclass(frozen=True, slots=True)
class ListBank:
    """A bank that is small enough to hold in memory."""

    clues: Sequence[Clue]

    def count(self, join: Join) -> int:
        return min(len(self._meeting(Wish(join))), PLENTY)

    def pages(self, wish: Wish, start: float) -> Iterator[list[Clue]]:
        yield self._meeting(wish)

    def _meeting(self, wish: Wish) -> list[Clue]:
        has_letters = str.startswith if wish.join.overlap < 0 else str.endswith
        return [
            clue
            for clue in self.clues
            if has_letters(clue.answer, wish.join.letters)
            and clue.difficulty in wish.difficulties
            and wish.shortest <= len(clue.answer) <= wish.longest
        ]
