"""A clue, and its place in the staircase."""

import re
from dataclasses import dataclass

from games.chain.overlap import get_overlap, next_col, shared_letters
from games.letters import fold_accents, is_plain

ROWS = 50
DIFFICULTIES = (1, 2, 3)
SHORTEST_ANSWER = 3
LONGEST_ANSWER = 15
_BETWEEN_WORDS = re.compile(r"[\s\-‐‑–]+")


@dataclass(frozen=True, slots=True)
class Credit:
    """The puzzle that a clue came from. What its file does not tell is empty."""

    title: str = ""
    author: str = ""
    date: str = ""
    number: str = ""  # "7-Across"


@dataclass(frozen=True, slots=True)
class Clue:
    id: int
    answer: str
    text: str
    difficulty: int
    wordplay: bool = False
    also: tuple[str, ...] = ()  # other answers that are right too
    source: Credit | None = None
    spelling: str | None = None  # of a player's own clue, if more than its letters: "le garçon"

    @property
    def word_lengths(self) -> list[int]:
        """Of an answer that is known to be a phrase."""
        words = map(fold_accents, _BETWEEN_WORDS.split(self.spelling)) if self.spelling else ()
        lengths = [length for word in words if (length := sum(map(is_plain, word)))]
        return lengths if len(lengths) > 1 else []

    def accepts(self, guess: str | None) -> bool:
        return guess == self.answer or guess in self.also


@dataclass(frozen=True, slots=True)
class Bridge:
    """A row that is given, already filled in, only to link two of a pack's words."""

    answer: str
    col: int
    overlap: int


@dataclass(frozen=True, slots=True)
class Row:
    clue: Clue
    col: int = 0
    overlap: int = 0
    hints: int = 0  # hidden letters shown on request, from the left
    bridges: tuple[Bridge, ...] = ()  # between the last answer and this row, top first

    @property
    def pattern(self) -> str:
        """The answer with all but its free letters hidden: 'ZA___'."""
        answer = self.clue.answer
        head, tail = max(-self.overlap, 0) + self.hints, max(self.overlap, 0)
        return answer[:head].ljust(len(answer) - tail, "_") + answer[len(answer) - tail :]

    @property
    def free_letters(self) -> str:
        """Those that it shares with the row above."""
        return shared_letters(self.clue.answer, -self.overlap)

    def followed_by(self, clue: Clue) -> "Row":
        a, b = self.clue.answer, clue.answer
        return Row(clue, next_col(self.col, a, b), get_overlap(a, b))
