"""Which words count, which are familiar, and which we never put in front of a player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.words.lexicon import Lexicon

SHORTEST_WORD = 3
# Ranks in a frequency list.
EVERYDAY_RANK, COMMON_RANK = 6_000, 25_000


@dataclass(frozen=True, slots=True, eq=False)
class Dictionary:
    lexicon: Lexicon
    ranks: Mapping[str, int]  # of the common words only
    offensive: Lexicon
    plantable: Sequence[str]  # familiar, and on no list of offensive words at all

    def rarity(self, word: str) -> int:
        """1 for an everyday word, 2 for a common one, else 3."""
        rank = self.ranks.get(word, COMMON_RANK)
        return 1 if rank < EVERYDAY_RANK else 2 if rank < COMMON_RANK else 3

    def is_common(self, word: str) -> bool:
        return word in self.ranks and word not in self.offensive
