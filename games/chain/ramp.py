"""What kind of clue a row should have. The stages overlap, so that every clue has its turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from games.chain.band import LONGEST_BANDED
from games.chain.bank import ClueQuery, Join
from games.chain.row import DIFFICULTIES, LONGEST_ANSWER, SHORTEST_ANSWER, Row

LONG = (8, LONGEST_BANDED)
EXTRA_LONG = (LONGEST_BANDED + 1, LONGEST_ANSWER)  # only imported answers are
_HARD = DIFFICULTIES[-1]
# Rows count from 0, so this leaves a second try at a hard clue by the twelfth.
_HARD_DUE_AT = 10
_WORDPLAY_SHARE = 0.25
# How far behind that share a chain may fall, in rows, so that wordplay keeps to no beat.
_WORDPLAY_LAG = (0.3, 1.2)


@dataclass(frozen=True, slots=True)
class Stage:
    from_row: int
    odds: tuple[int, int, int]  # of difficulty 1, 2 and 3
    usual: tuple[int, int]  # the shortest and the longest answer
    length_odds: tuple[int, int, int]  # of a usual, a long and an extra long one


STAGES = (
    Stage(0, (100, 0, 0), (3, 5), (100, 0, 0)),
    Stage(2, (75, 25, 0), (3, 7), (100, 0, 0)),
    Stage(6, (52, 36, 12), (3, 8), (83, 17, 0)),
    Stage(12, (42, 38, 20), (3, 10), (88, 12, 0)),
    Stage(20, (33, 42, 25), (4, 10), (77, 20, 3)),
    Stage(35, (22, 40, 38), (5, 10), (73, 22, 5)),
)


def wishes(rows: Sequence[Row], rng: Random, difficulty: int | None = None) -> Iterator[ClueQuery]:
    """The ideal next clue, then less so: the length is given up first, and then the wordplay."""
    stage = next(stage for stage in reversed(STAGES) if stage.from_row <= len(rows))
    level = (difficulty or _draw_difficulty(stage, rows, rng),)
    drawn = rng.choices((stage.usual, LONG, EXTRA_LONG), stage.length_odds)[0]
    lengths = dict.fromkeys((drawn, stage.usual, (SHORTEST_ANSWER, LONGEST_BANDED)))
    for only_wordplay in (True, False) if _is_wordplay_due(rows, rng) else (False,):
        for shortest, longest in lengths:
            yield ClueQuery(Join(), level, shortest, longest, only_wordplay)


def _draw_difficulty(stage: Stage, rows: Sequence[Row], rng: Random) -> int:
    if len(rows) >= _HARD_DUE_AT and all(row.clue.difficulty != _HARD for row in rows):
        return _HARD
    return rng.choices(DIFFICULTIES, stage.odds)[0]


def _is_wordplay_due(rows: Sequence[Row], rng: Random) -> bool:
    """Any row may happen to be wordplay, so it is sought only when the chain has had too little."""
    behind = _WORDPLAY_SHARE * (len(rows) + 1) - sum(row.clue.wordplay for row in rows)
    return behind > rng.uniform(*_WORDPLAY_LAG)
