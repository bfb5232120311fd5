"""Lay a pack's clues out as one staircase, with as few bridges as will do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice
from random import Random
from typing import NamedTuple

from games.chain.band import COLUMNS, Band
from games.chain.dealer import shuffled
from games.chain.joins import can_follow, is_same_word
from games.chain.overlap import get_overlap, next_col
from games.chain.row import Bridge, Clue, Row
from games.packs.bridge_words import BridgeWords
from games.packs.runs import runs_of

# How many runs are tried as the far end of a bridge, and how many ways to each.
_RUNS_TRIED, _WAYS_TRIED = 3, 12
_ROOM_FOR_A_BRIDGE = 3


class _Stretch(NamedTuple):
    """A run in its place, and what it does to the band."""

    rows: list[Row]
    band: Band
    bridges_stray: bool  # only a pack's own word should move the band
    pan: int

    @property
    def bridges(self) -> tuple[Bridge, ...]:
        return self.rows[0].bridges

    @property
    def cost(self) -> tuple[bool, int, int, bool]:
        start = self.rows[-1].col - self.band.first
        margin = min(start, COLUMNS - start - len(self.rows[-1].clue.answer))
        return self.bridges_stray, len(self.bridges), self.pan, margin < _ROOM_FOR_A_BRIDGE


def lay_out(
    clues: Sequence[Clue], words: BridgeWords, is_in_pack: Callable[[str], bool], rng: Random
) -> list[Row]:
    """A row for every clue."""
    first, *runs = runs_of(clues, rng)
    rng.shuffle(runs)
    bridging = _Bridging(words, {clue.answer for clue in clues}, is_in_pack, rng)
    rows, band, *_ = _stretch(Row(first[0]), first, Band())
    while runs:
        stretch = bridging.to_one_of(rows[-1], band, runs[:_RUNS_TRIED])
        runs.remove([row.clue for row in stretch.rows])
        rows, band = rows + stretch.rows, stretch.band
    return rows


@dataclass(slots=True)
class _Bridging:
    words: BridgeWords
    answers: set[str]
    is_in_pack: Callable[[str], bool]
    rng: Random
    used: set[str] = field(default_factory=set)

    def to_one_of(self, last: Row, band: Band, runs: Sequence[Sequence[Clue]]) -> _Stretch:
        tried: list[_Stretch] = []
        for ways_to in (self._by_one, self._by_two):
            tried += (
                _stretch(_over(last, way, run[0]), run, band)
                for run in runs
                for way in islice(ways_to(last.clue.answer, run[0].answer), _WAYS_TRIED)
            )
            tried.sort(key=lambda stretch: stretch.cost)
            best = next((s for s in tried if not any(map(self._gives_away, s.bridges))), None)
            if best and not best.bridges_stray:
                break
        if best is None:
            return _stretch(_afresh(band, runs[0][0]), runs[0], band)
        self.used.update(bridge.answer for bridge in best.bridges)
        return best

    def _gives_away(self, bridge: Bridge) -> bool:
        return any(is_same_word(bridge.answer, answer) for answer in self.answers)

    def _by_one(self, a: str, b: str) -> Iterator[tuple[str, ...]]:
        for word in self._free(self.words.joining(a) & self.words.joining(b)):
            if can_follow(a, word) and can_follow(word, b):
                yield (word,)

    def _by_two(self, a: str, b: str) -> Iterator[tuple[str, ...]]:
        for first in self._free(self.words.joining(a)):
            if can_follow(a, first):
                # One way for each, so that the ways tried differ from the start.
                yield from ((first, *way) for way in islice(self._by_one(first, b), 1))

    def _free(self, words: set[str]) -> Iterator[str]:
        unused = shuffled(sorted(words - self.used), self.rng)
        return (word for word in unused if not self.is_in_pack(word))


def _over(last: Row, way: Sequence[str], clue: Clue) -> Row:
    above, col, bridges = last.clue.answer, last.col, []
    for word in way:
        col = next_col(col, above, word)
        bridges.append(Bridge(word, col, get_overlap(above, word)))
        above = word
    place = next_col(col, above, clue.answer), get_overlap(above, clue.answer)
    return Row(clue, *place, bridges=tuple(bridges))


def _stretch(head: Row, run: Sequence[Clue], band: Band) -> _Stretch:
    moved = band
    for bridge in head.bridges:
        moved = moved.holding(bridge.col, len(bridge.answer))
    bridges_stray = moved != band
    rows = list(accumulate(run[1:], Row.followed_by, initial=head))
    for row in rows:
        moved = moved.holding(row.col, len(row.clue.answer))
    return _Stretch(rows, moved, bridges_stray, abs(moved.first - band.first))


def _afresh(band: Band, clue: Clue) -> Row:
    return Row(clue, band.first + (COLUMNS - len(clue.answer)) // 2)
