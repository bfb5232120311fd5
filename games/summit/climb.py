"""What a Summit game holds beyond its rows."""

from dataclasses import dataclass

from games.summit.puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Effort:
    """One turn's."""

    misses: tuple[str, ...] = ()
    hints: int = 0  # those that were asked for


@dataclass(frozen=True, slots=True)
class Climb:
    puzzle: Puzzle  # the game's own copy, and a secret
    efforts: tuple[Effort, ...]  # by turn
