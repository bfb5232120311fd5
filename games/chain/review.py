"""When a missed clue comes back: at once, and again after each time that it is solved."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

# A little short of whole days, so that yesterday evening's clues are back by this afternoon.
WAITS = tuple(timedelta(days=days, hours=-6) for days in (1, 3, 7))


class Attempt(NamedTuple):
    at: datetime
    clue_id: int
    solved: bool  # with no hint


class Review(NamedTuple):
    due: datetime
    times_solved: int = 0  # since it was last missed


def schedule(attempts: Iterable[Attempt]) -> dict[int, Review]:
    """By id, the clues that are still to come back. Solving one early does not move it on."""
    reviews: dict[int, Review] = {}
    for at, clue_id, solved in sorted(attempts):
        if not solved:
            reviews[clue_id] = Review(at)
        elif (review := reviews.get(clue_id)) and review.due <= at:
            if review.times_solved < len(WAITS):
                reviews[clue_id] = Review(at + WAITS[review.times_solved], review.times_solved + 1)
            else:
                del reviews[clue_id]
    return reviews
