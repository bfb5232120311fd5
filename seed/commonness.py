"""How familiar an English word is, by pyspellchecker's counts from film subtitles."""

from collections.abc import Mapping
from functools import cache

from games.words.dictionary import COMMON_RANK, EVERYDAY_RANK
from store.word_counts import common_words, word_counts


@cache
def _ranks() -> Mapping[str, int]:
    return {word.upper(): rank for rank, word in enumerate(common_words())}


@cache
def _all_words() -> frozenset[str]:
    return frozenset(word.upper() for word, _ in word_counts())


def is_word(answer: str) -> bool:
    return answer in _all_words()


def difficulty_of(answer: str) -> int:
    rank = _ranks().get(answer, COMMON_RANK)
    return 1 if rank < EVERYDAY_RANK else 2 if rank < COMMON_RANK else 3
