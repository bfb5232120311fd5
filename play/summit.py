"""Summit: starting a day's, and keeping its games comparable when a clue is withdrawn."""

from dataclasses import replace
from datetime import date, timedelta

from games.chain.game import Game
from games.errors import IllegalMoveError
from games.summit import rules
from games.summit.puzzle import FIRST_DAY
from play import daily, solo, summit_days
from play.context import Context
from play.starting import Started, begin, unsaved_game
from store.game_document import RowSource, StoredGame

_CHAIN = "summit:"
_GAMES_A_BATCH = 20  # ranking one afresh takes many writes, and each waits for the disk
_LEASE = timedelta(seconds=30)


def start(context: Context, player: str, today: date, options: daily.Options) -> Started:
    """The first attempt at a day's Summit while it lasts, and after it an unranked replay."""
    day = options.date or today
    first = first_attempt(context, player, today, day)
    if not first.stored.game.is_over or options.replay is False:
        return first
    return begin(context, replace(_new(context, player, day), replay=True))


def first_attempt(
    context: Context, player: str, today: date, day: date, answering: tuple[str, ...] = ()
) -> Started:
    if day > today:
        raise IllegalMoveError("future_summit", "That Summit is not out yet where you are.")
    if day < FIRST_DAY:
        raise IllegalMoveError(
            "old_summit", f"The first Summit was on {FIRST_DAY.day} {FIRST_DAY:%B %Y}."
        )
    new = replace(_new(context, player, day), rankable=day == today, challenges=answering)
    stored, is_new = begin(context, new)
    # A clue may have been withdrawn between the reading of the day and the storing of the game.
    return Started(_with_free_turns(context, stored.id, day) or stored, is_new)


def free_turn(context: Context, day: date, turn: int) -> int:
    """Give it to a first batch of the day's games. Returns how many are left to the sweeper."""
    context.store.summits.free_turn(day, turn)
    _drop_in_a_batch(context, day)
    return context.store.games.count_lacking_free_turns(chain_id(day), _free_turns(context, day))


def finish_free_turns(context: Context) -> None:
    """The sweeper's part. A claim covers one batch, so a killed worker's soon runs out."""
    summits = context.store.summits
    while day := summits.claim_due(context.now(), until=context.now() + _LEASE):
        free = _free_turns(context, day)
        summits.release(day, given=() if _drop_in_a_batch(context, day) else free)


def drop_free_turns(context: Context, day: date) -> None:
    """Give the day's withdrawn turns free in every game of it, however long that takes."""
    while _drop_in_a_batch(context, day):
        pass


def chain_id(day: date) -> str:
    return f"{_CHAIN}{day.isoformat()}"


def _new(context: Context, player: str, day: date) -> StoredGame:
    # The time is read afterwards, so that setting a day is never on a player's clock.
    puzzle = summit_days.puzzle_to_start(context, day)
    game = rules.start(puzzle, context.now())
    return unsaved_game(context, player, "summit", day, game, RowSource(chain=chain_id(day)))


def _free_turns(context: Context, day: date) -> tuple[int, ...]:
    return summit_days.puzzle_of(context, day).free


def _drop_in_a_batch(context: Context, day: date) -> bool:
    """Give some games their free turns, and rank them afresh. False if none lacked any."""
    free = _free_turns(context, day)
    lacking = context.store.games.lacking_free_turns(chain_id(day), free, _GAMES_A_BATCH)
    for game_id in lacking:
        if stored := _with_free_turns(context, game_id, day):
            context.store.tallies.forget(stored.player)
    return bool(lacking)


def _with_free_turns(context: Context, game_id: str, day: date) -> StoredGame | None:
    def rule(stored: StoredGame) -> Game:
        # Read after the game, so that a turn which was given to it meanwhile is not taken back.
        return rules.with_free_turns(stored.game, _free_turns(context, day), context.now())

    # The save makes a finished game due, so the sweeper ranks it if this is cut short.
    stored = context.store.games.update(game_id, rule)
    return stored and solo.settle(context, stored)
