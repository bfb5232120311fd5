"""A set of clue ids as one string of bytes. A list of hundreds would cost time in every guess."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

_BYTES_KEPT = 4


@dataclass(frozen=True, slots=True)
class ClueIds:
    packed: bytes

    @classmethod
    def of(cls, ids: Iterable[int]) -> Self:
        return cls(b"".join(map(_short, ids)))

    def __contains__(self, clue_id: object) -> bool:
        """Ids are hashes: among 500, a wrong yes comes once in two million times."""
        return isinstance(clue_id, int) and _short(clue_id) in self.packed


def _short(clue_id: int) -> bytes:
    return clue_id.to_bytes(8)[-_BYTES_KEPT:]


NO_CLUES = ClueIds(b"")
