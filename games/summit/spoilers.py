"""What would give an answer away. Only spelling is looked at, not meaning."""

import re

from games.chain.row import Clue
from games.letters import spell

_WORD = re.compile(r"[^\W\d_]+")
_ROOT = 4
_RUN = 4  # so many tiles in the answer's own order would be read at a glance


def gives_away(clue: Clue, riddle: Clue) -> bool:
    """Whether its answer or wording has the riddle's answer, a part of it or its root."""
    words = (clue.answer, *clue.also, *_words(clue))
    return any(
        answer in "".join(words) or any(_is_related(word, answer) for word in words)
        for answer in (riddle.answer, *riddle.also)
    )


def mentions(clue: Clue, other: Clue) -> bool:
    """Whether its wording has the other's answer."""
    return other.answer in _words(clue)


def is_scrambled(tiles: str, answer: str) -> bool:
    """At most a third are in their places, and no long run reads right, forwards or backwards."""
    in_place = sum(tile == letter for tile, letter in zip(tiles, answer, strict=True))
    runs = (tiles[start : start + _RUN] for start in range(len(tiles) - _RUN + 1))
    return in_place <= len(answer) // 3 and not any(r in answer or r[::-1] in answer for r in runs)


def _words(clue: Clue) -> list[str]:
    return [spell(word) for word in _WORD.findall(clue.text)]


def _is_related(word: str, answer: str) -> bool:
    if len(word) < _ROOT:
        return len(word) == _ROOT - 1 and word in (answer[: len(word)], answer[-len(word) :])
    return word[:_ROOT] == answer[:_ROOT] or word[: _ROOT + 1] in answer


def is_unsightly(tiles: str) -> bool:
    """Chance would now and then begin a slur or an obscenity. The page has the same list."""
    return bool(re.search("NIG|FAG|FUC|CUNT|SHIT|RAPE|PAKI|KIKE|SPIC|COON|SLUT|TWAT|NAZI", tiles))
