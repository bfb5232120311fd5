"""Which riddles and clues a day may have, given the other days, earlier and later alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random

from games.chain.row import DIFFICULTIES, Clue
from games.summit.week import LONGEST_RIDDLE, SHORTEST_RIDDLE, weekday_of

RIDDLE_REST_DAYS = 1000
CLUE_REST_DAYS = 365
ANSWER_REST_DAYS = 14


@dataclass(frozen=True, slots=True)
class Used:
    """What one day has taken."""

    day: date
    riddle_id: int
    clue_ids: Sequence[int]
    answers: Sequence[str]

    def days_from(self, day: date) -> int:
        return abs((self.day - day).days)


def rested_clues(day: date, clues: Iterable[Clue], others: Sequence[Used]) -> list[Clue]:
    ids = {id_ for u in others if u.days_from(day) <= CLUE_REST_DAYS for id_ in u.clue_ids}
    answers = {word for u in others if u.days_from(day) <= ANSWER_REST_DAYS for word in u.answers}
    return [clue for clue in clues if clue.id not in ids and clue.answer not in answers]


def riddles_in_order(
    day: date, riddles: Iterable[Clue], others: Sequence[Used], rng: Random
) -> list[Clue]:
    """Rested ones, the best suited to the weekday first. With none, the longest unused first."""
    farthest_first = sorted(others, key=lambda used: -used.days_from(day))
    rest = {used.riddle_id: used.days_from(day) for used in farthest_first}
    usable = [r for r in riddles if SHORTEST_RIDDLE <= len(r.answer) <= LONGEST_RIDDLE]
    rested = [r for r in usable if r.id not in rest or rest[r.id] > RIDDLE_REST_DAYS]
    if not rested:
        return sorted(usable, key=lambda riddle: -rest[riddle.id])
    weekday = weekday_of(day)
    level = rng.choices(DIFFICULTIES, weekday.riddle_odds)[0]

    def misfit(riddle: Clue) -> tuple[int, int, bool, float]:
        length = len(riddle.answer)
        # The longest riddles are Sunday's, and are kept for it.
        is_sunday = weekday.longest_riddle == LONGEST_RIDDLE
        wrong_day = LONGEST_RIDDLE - length if is_sunday else length == LONGEST_RIDDLE
        too_long = length > weekday.longest_riddle
        return wrong_day, abs(riddle.difficulty - level), too_long, rng.random()

    return sorted(rested, key=misfit)
