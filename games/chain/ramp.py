"""How hard and how long a row should be. The bands overlap, so that every clue has its turn."""

from dataclasses import dataclass
from random import Random

from games.chain.row import DIFFICULTIES, LONGEST_ANSWER


@dataclass(frozen=True, slots=True)
class Stage:
    from_row: int
    odds: tuple[int, int, int]  # of difficulty 1, 2 and 3
    shortest: int
    longest: int

    def draw_difficulty(self, rng: Random) -> int:
        return rng.choices(DIFFICULTIES, self.odds)[0]


STAGES = (
    Stage(0, (100, 0, 0), 3, 5),
    Stage(3, (75, 25, 0), 3, 6),
    Stage(10, (50, 38, 12), 3, 8),
    Stage(20, (33, 42, 25), 4, 12),
    Stage(35, (22, 40, 38), 5, LONGEST_ANSWER),
)


def stage_of(row_number: int) -> Stage:
    return next(stage for stage in reversed(STAGES) if stage.from_row <= row_number)
