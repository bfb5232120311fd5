"""One day's Summit."""

from dataclasses import dataclass
from datetime import date

from games.chain.row import Clue, Row

FIRST_DAY = date(2026, 10, 1)


@dataclass(frozen=True, slots=True)
class Puzzle:
    riddle: Clue
    rows: tuple[Row, ...]  # one for each letter of the riddle's answer
    rings: tuple[int, ...]  # for each row, the place in its answer of the letter that it wins
    pars_ms: tuple[int, ...]  # each turn's part of par, the riddle's last
    free: tuple[int, ...] = ()  # turns whose clues the host has withdrawn since

    @property
    def turns(self) -> tuple[Row, ...]:
        return (*self.rows, Row(self.riddle))


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1
