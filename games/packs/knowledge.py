"""How much of a pack a player knows, and so what to ask next."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from games.chain.game import Game
from games.chain.review import Attempt
from games.chain.row import ROWS, Clue


class Knowledge(NamedTuple):
    known: int
    missed: int
    unmet: int


def last_attempts(attempts: Iterable[Attempt]) -> dict[int, Attempt]:
    """By clue. The last answer to a clue is what a player knows of it."""
    return {attempt.clue_id: attempt for attempt in sorted(attempts)}


def knowledge(size: int, met: Sequence[Attempt]) -> Knowledge:
    known = sum(attempt.solved for attempt in met)
    return Knowledge(known, len(met) - known, size - len(met))


def most_needed(clues: Sequence[Clue], last: Mapping[int, Attempt], rng: Random) -> list[Clue]:
    """A game's worth: unmet clues, then missed ones, then known ones, the longest unasked first."""
    unmet = [clue for clue in clues if clue.id not in last]
    met = [clue for clue in clues if clue.id in last]
    met.sort(key=lambda clue: (last[clue.id].solved, last[clue.id].at))
    missed = sum(not last[clue.id].solved for clue in met)
    # In a long pack the missed get up to half, or they would wait for all the rest.
    places = min(len(unmet), ROWS - min(missed, ROWS // 2))
    return [*rng.sample(unmet, places), *met][:ROWS]


def missed_in(game: Game) -> list[Clue]:
    """Wrong, passed, solved with a hint, or open when the clock ran out."""
    missed = [r.row.clue for r in game.results if not r.correct or r.row.hints]
    timed_out = game.current and game.ended_at == game.clock.deadline
    return [*missed, game.current.clue] if game.current and timed_out else missed
