"""Choose the true reading of a locked puzzle: a wrong key can fit the 16-bit checksum."""

from collections import Counter

from puz_parser import Puzzle, PuzzleError, unlock
from seed.commonness import is_word

_ENOUGH_WORDS = 0.25
# The chance that two letters match is 0.04 in scrambled text and over 0.06 in real languages.
_ENOUGH_COINCIDENCE = 0.055


def open_locked(data: bytes) -> Puzzle:
    readings = unlock(data)
    for measure, enough in ((_word_share, _ENOUGH_WORDS), (_coincidence, _ENOUGH_COINCIDENCE)):
        best = max(readings, key=measure, default=None)
        if best and measure(best) >= enough:
            return best
    raise PuzzleError("the solution is locked, and no key turns it into words")


def _word_share(puzzle: Puzzle) -> float:
    return sum(is_word(entry.answer or "") for entry in puzzle.entries) / len(puzzle.entries)


def _coincidence(puzzle: Puzzle) -> float:
    """For puzzles in other languages."""
    across = (entry.answer or "" for entry in puzzle.entries if entry.direction == "across")
    counts = Counter("".join(across))
    pairs = counts.total() * (counts.total() - 1)
    return sum(count * (count - 1) for count in counts.values()) / max(pairs, 1)
