"""Setting each day's Summit.

One day is set at a time, under a lock that all workers share, since each must know what the
others have taken.
"""

import logging
from datetime import date, timedelta
from random import Random

from games.chain.days import DAY
from games.errors import OutOfTurnError
from games.summit.puzzle import FIRST_DAY, Puzzle
from games.summit.rotation import rested_clues, riddles_in_order
from games.summit.setter import set_puzzle
from play.context import Context
from play.dealing import NoCluesError
from play.off_the_loop import off_the_loop
from store.clue_document import NO_PACK, RIDDLES

log = logging.getLogger(__name__)

SETTING_LOCK = "summits"
# How far the world's clocks are from UTC.
_MOST_BEHIND, _MOST_AHEAD = timedelta(hours=12), timedelta(hours=14)
_SEED_BITS = 256


class AlreadyStartedError(OutOfTurnError):
    def __init__(self, day: date) -> None:
        message = f"Someone has started the Summit of {day}, so it cannot be dealt again."
        super().__init__("summit_started", message)


def puzzle_of(context: Context, day: date) -> Puzzle:
    """Read afresh each time, since the host may free a turn. The day is set first if need be."""
    summits = context.store.summits
    if puzzle := summits.get(day):
        return puzzle
    with context.store.meta.lock(SETTING_LOCK):
        return summits.get(day) or _set_day(context, day)


def puzzle_to_start(context: Context, day: date) -> Puzzle:
    """As `puzzle_of`, and the day can no longer be dealt again under the player's feet."""
    puzzle = puzzle_of(context, day)
    return context.store.summits.open(day) or puzzle


def deal_again(context: Context, day: date, keep_riddle: bool = False) -> Puzzle:
    with context.store.meta.lock(SETTING_LOCK):
        if context.store.summits.is_opened(day):
            raise AlreadyStartedError(day)
        return _set_day(context, day, context.store.summits.get(day), keep_riddle)


def set_coming_days(context: Context) -> None:
    """Today's and tomorrow's, in every time zone."""
    now = context.now()
    day, last = max((now - _MOST_BEHIND).date(), FIRST_DAY), (now + _MOST_AHEAD).date() + DAY
    while day <= last:
        try:
            puzzle_of(context, day)
        except NoCluesError:
            log.warning("There are too few clues to set the Summit of %s.", day)
        day += DAY


def _set_day(
    context: Context, day: date, old: Puzzle | None = None, keep_riddle: bool = False
) -> Puzzle:
    store = context.store
    riddles = store.clues.built_in(RIDDLES)
    clues = store.clues.built_in(NO_PACK) if riddles else []
    others = store.summits.used(but_on=day)
    # A search draws thousands of numbers, and each secret one would be a system call.
    rng = Random(context.rng.getrandbits(_SEED_BITS))

    def search() -> Puzzle | None:
        same = [riddle for riddle in riddles if old and riddle.id == old.riddle.id]
        new = riddles_in_order(day, (r for r in riddles if r not in same), others, rng)
        in_order = [*same, *new] if keep_riddle else new
        return set_puzzle(day, in_order, rested_clues(day, clues, others), rng)

    puzzle = off_the_loop(search)
    if puzzle is None:
        raise NoCluesError
    if not store.summits.put_unless_opened(day, puzzle):
        raise AlreadyStartedError(day)
    return puzzle
