"""The clues that a player met lately."""

import struct
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

_ID = struct.Struct(">Q")


@dataclass(frozen=True, slots=True)
class SeenClues:
    """A set of whole ids, sorted and packed: loading thousands of them builds one object."""

    packed: bytes = b""

    @classmethod
    def of(cls, ids: Iterable[int]) -> Self:
        ordered = sorted(set(ids))
        return cls(struct.pack(f">{len(ordered)}Q", *ordered))

    def __len__(self) -> int:
        return len(self.packed) // _ID.size

    def __iter__(self) -> Iterator[int]:
        return map(self._at, range(len(self)))

    def __contains__(self, clue_id: object) -> bool:
        if not isinstance(clue_id, int):
            return False
        place = bisect_left(range(len(self)), clue_id, key=self._at)
        return place < len(self) and self._at(place) == clue_id

    def _at(self, place: int) -> int:
        return int(_ID.unpack_from(self.packed, place * _ID.size)[0])
