"""Order a pack's clues so that as many as may be join each other."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from random import Random

from games.chain.joins import can_follow
from games.chain.overlap import next_col
from games.chain.row import Clue

# The best order is a travelling salesman's problem. A few greedy tries come close.
_TRIES = 8


def runs_of(clues: Sequence[Clue], rng: Random) -> list[list[Clue]]:
    """Every clue once. Within a run each joins the last, so only the runs need bridging."""
    places = range(len(clues))
    followers = {
        a: {b for b in places if can_follow(clues[a].answer, clues[b].answer)} for a in places
    }
    tries = ([[clues[p] for p in run] for run in _greedy(followers, rng)] for _ in range(_TRIES))
    return min(tries, key=lambda runs: (len(runs), max(map(_width, runs))))


def _greedy(followers: Mapping[int, set[int]], rng: Random) -> list[list[int]]:
    luck = {place: rng.random() for place in followers}
    left, runs = set(followers), []
    while left:
        run: list[int] = []
        choices = left
        while choices:
            # A word with few ways on goes early, while it still has one.
            place = min(choices, key=lambda p: (len(followers[p] & left), luck[p]))
            run.append(place)
            left.remove(place)
            choices = followers[place] & left
        runs.append(run)
    return runs


def _width(run: Sequence[Clue]) -> int:
    shifts = (next_col(0, a.answer, b.answer) for a, b in pairwise(run))
    cols = list(accumulate(shifts, initial=0))
    return max(col + len(clue.answer) for col, clue in zip(cols, run, strict=True)) - min(cols)
