"""One round on one board: who has tried what, and what it comes to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from games.boggle import scoring
from games.boggle.board import Board, Path
from games.boggle.scoring import Bonus, Scoring
from games.boggle.solution import Solution, solution
from games.letters import spell
from games.words.dictionary import SHORTEST_WORD, Dictionary

SECONDS = 60
MOST_GUESSES = 3000
# Of a sheet's refused words only so much is kept, so that junk cannot make it grow.
_REFUSED_KEPT, _LETTERS_KEPT = 20, 16

Verdict = Literal["found", "repeated", "too_short", "not_on_board", "not_a_word", "too_many"]
VERDICT_WORDS: dict[Verdict, str] = {
    "repeated": "You have that one",
    "too_short": f"Words need {SHORTEST_WORD} letters",
    "not_on_board": "Not on the board",
    "not_a_word": "Not in the word list",
    "too_many": "That is enough guesses",
}


@dataclass(frozen=True, slots=True)
class Sheet:
    """One player's words."""

    found: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()  # the latest, so that one sent again is not counted again
    refused_earlier: int = 0

    @property
    def guesses(self) -> int:
        return len(self.found) + len(self.refused) + self.refused_earlier

    def refusing(self, word: str) -> "Sheet":
        if word[:_LETTERS_KEPT] in self.refused:
            return self
        refused = (*self.refused, word[:_LETTERS_KEPT])
        dropped = max(len(refused) - _REFUSED_KEPT, 0)
        return Sheet(self.found, refused[dropped:], self.refused_earlier + dropped)


@dataclass(frozen=True, slots=True)
class Round:
    board: Board
    scoring: Scoring = "classic"
    bonuses: dict[int, Bonus] = field(default_factory=dict)

    def guess(self, sheet: Sheet, typed: str, words: Dictionary) -> tuple[Sheet, str, Verdict]:
        word = spell(typed).lower()
        verdict = self._judge(sheet, word, words)
        if verdict == "found":
            sheet = replace(sheet, found=(*sheet.found, word))
        elif word and verdict not in ("repeated", "too_many"):
            sheet = sheet.refusing(word)
        return sheet, word, verdict

    def worth(
        self, word: str, words: Dictionary, finders: int = 1, players: int = 1
    ) -> tuple[int, Path]:
        """The word's points, by its best path."""
        path = self._solution(words).path(word)
        if self.scoring == "blitz":
            return scoring.blitz_points(word, path, self.board, self.bonuses), path
        if self.scoring == "dynamic":
            return scoring.dynamic_points(word, words.rarity(word), finders, players), path
        return scoring.classic_points(word), path

    def scores(self, sheets: list[Sheet], words: Dictionary) -> list[int]:
        finders = Counter(word for sheet in sheets for word in sheet.found)
        points = {word: self.worth(word, words, n, len(sheets))[0] for word, n in finders.items()}
        return [sum(points[word] for word in sheet.found) for sheet in sheets]

    def possible(self, words: Dictionary, found: Iterable[str] = ()) -> list[str]:
        """Every word that we would show: an offensive one only if it is among `found`."""
        shown = set(found)
        return [w for w in self._solution(words).words if w in shown or w not in words.offensive]

    def best_missed(self, sheet: Sheet, words: Dictionary, count: int = 12) -> list[str]:
        """Words that a player might have known come before obscure ones."""
        missed = set(self.possible(words)) - set(sheet.found)
        return sorted(missed, key=lambda w: (not words.is_common(w), -self.worth(w, words)[0], w))[
            :count
        ]

    def _judge(self, sheet: Sheet, word: str, words: Dictionary) -> Verdict:
        if word in sheet.found:
            return "repeated"
        if sheet.guesses >= MOST_GUESSES:
            return "too_many"
        if len(word) < SHORTEST_WORD:
            return "too_short"
        if word in self._solution(words).words:
            return "found"
        return "not_a_word" if self.board.spells(word) else "not_on_board"

    def _solution(self, words: Dictionary) -> Solution:
        bonuses = tuple(self.bonuses.items()) if self.scoring == "blitz" else None
        return solution(self.board, bonuses, words.lexicon)
