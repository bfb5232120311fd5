"""How familiar an English word is, by pyspellchecker's counts from film subtitles."""

from collections import Counter
from collections.abc import Mapping
from functools import cache

from spellchecker import SpellChecker

# Ranks in the frequency list up to which an answer counts as easy, and as medium.
_EASY_RANK, _MEDIUM_RANK = 6_000, 25_000


@cache
def _ranks() -> Mapping[str, int]:
    counts = Counter(SpellChecker().word_frequency.dictionary)
    return {word.upper(): rank for rank, (word, _) in enumerate(counts.most_common())}


def is_word(answer: str) -> bool:
    return answer in _ranks()


def difficulty_of(answer: str) -> int:
    rank = _ranks().get(answer, _MEDIUM_RANK)
    return 1 if rank < _EASY_RANK else 2 if rank < _MEDIUM_RANK else 3
