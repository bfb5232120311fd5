"""Lay a pack's clues out as one staircase, with as few bridges as will do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import NamedTuple

from games.chain.band import COLUMNS, Band
from games.chain.joins import can_follow, is_same_word
from games.chain.overlap import get_overlap, next_col
from games.chain.row import Bridge, Clue, Row
from games.packs.bridge_words import BridgeWords

# How many words are tried as the far end of a bridge, and how many ways to each.
_TARGETS_TRIED, _WAYS_TRIED = 4, 60


class _Step(NamedTuple):
    """A row, and what it does to the band."""

    row: Row
    band: Band
    bridges_stray: bool = False  # only a pack's own word should move the band
    pan: int = 0

    @property
    def cost(self) -> tuple[bool, int, int]:
        return self.bridges_stray, len(self.row.bridges), self.pan


def lay_out(
    clues: Sequence[Clue], words: BridgeWords, is_in_pack: Callable[[str], bool], rng: Random
) -> list[Row]:
    """A row for every clue, in an order that lets most of them join each other."""
    left = rng.sample(list(clues), len(clues))
    answers = {clue.answer for clue in clues}
    followers = {a: {b for b in answers if can_follow(a, b)} for a in answers}
    bridging = _Bridging(words, answers, is_in_pack, rng)
    rows: list[Row] = []
    band = Band()
    while left:
        unasked = {clue.answer for clue in left}
        # A word with few ways on goes early, while it still has one.
        ways_on = {answer: len(followers[answer] & unasked) for answer in unasked}
        left.sort(key=lambda clue: ways_on[clue.answer])
        if not rows:
            step = _Step(Row(left[0]), band.holding(0, len(left[0].answer)))
        elif joining := [c for c in left if c.answer in followers[rows[-1].clue.answer]]:
            steps = (_step(rows[-1], band, (), clue) for clue in joining)
            step = min(steps, key=lambda s: (ways_on[s.row.clue.answer], s.pan))
        else:
            step = bridging.to_one_of(rows[-1], band, left[:_TARGETS_TRIED])
        rows.append(step.row)
        left.remove(step.row.clue)
        band = step.band
    return rows


@dataclass(slots=True)
class _Bridging:
    words: BridgeWords
    answers: set[str]
    is_in_pack: Callable[[str], bool]
    rng: Random
    used: set[str] = field(default_factory=set)

    def to_one_of(self, last: Row, band: Band, targets: Sequence[Clue]) -> _Step:
        steps: list[_Step] = []
        for ways_to in (self._by_one, self._by_two):
            steps += (
                _step(last, band, way, clue)
                for clue in targets
                for way in islice(ways_to(last.clue.answer, clue.answer), _WAYS_TRIED)
            )
            best = self._best(steps)
            if best and not best.bridges_stray:
                break
        if best is None:
            return _afresh(band, targets[0])
        self.used.update(bridge.answer for bridge in best.row.bridges)
        return best

    def _best(self, steps: list[_Step]) -> _Step | None:
        ranked = sorted(steps, key=lambda step: step.cost)
        return next((s for s in ranked if not any(map(self._gives_away, s.row.bridges))), None)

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
        unused = sorted(words - self.used)
        start = int(self.rng.random() * len(unused))
        return (word for word in (*unused[start:], *unused[:start]) if not self.is_in_pack(word))


def _step(last: Row, band: Band, way: Sequence[str], clue: Clue) -> _Step:
    above, col, moved = last.clue.answer, last.col, band
    bridges = []
    for word in way:
        col = next_col(col, above, word)
        bridges.append(Bridge(word, col, get_overlap(above, word)))
        above, moved = word, moved.holding(col, len(word))
    col = next_col(col, above, clue.answer)
    row = Row(clue, col, get_overlap(above, clue.answer), bridges=tuple(bridges))
    after = moved.holding(col, len(clue.answer))
    return _Step(row, after, moved != band, abs(after.first - band.first))


def _afresh(band: Band, clue: Clue) -> _Step:
    return _Step(Row(clue, band.first + (COLUMNS - len(clue.answer)) // 2), band)
