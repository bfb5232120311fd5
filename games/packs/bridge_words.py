"""The words that may be given between two of a pack's, indexed by how they join."""

from collections import defaultdict
from collections.abc import Iterable

from games.chain.overlap import SIZES


class BridgeWords:
    def __init__(self, words: Iterable[str]) -> None:
        self._starting: dict[str, set[str]] = defaultdict(set)
        self._ending: dict[str, set[str]] = defaultdict(set)
        for word in words:
            for size in SIZES:
                self._starting[word[:size]].add(word)
                self._ending[word[-size:]].add(word)

    def joining(self, word: str) -> set[str]:
        """Those that overlap the word. Any of them could stand above it or below."""
        found: set[str] = set()
        for size in SIZES:
            found.update(self._starting.get(word[-size:], ()), self._ending.get(word[:size], ()))
        return found
