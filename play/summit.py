"""Summit: starting a day's, and keeping its games comparable when a clue is withdrawn."""

from dataclasses import replace
from datetime import date

from games.errors import IllegalMoveError
from games.summit import rules
from games.summit.puzzle import FIRST_DAY
from play import daily, solo, summit_days
from play.context import Context
from play.starting import Started, begin, unsaved_game
from store.game_document import RowSource, StoredGame

_CHAIN = "summit:"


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


def drop_free_turns(context: Context, day: date) -> None:
    """Give the day's withdrawn turns free in every game of it, and rank those afresh."""
    for game_id in context.store.games.ids_on_chain(chain_id(day)):
        if stored := _with_free_turns(context, game_id, day):
            context.store.tallies.forget(stored.player)


def chain_id(day: date) -> str:
    return f"{_CHAIN}{day.isoformat()}"


def _new(context: Context, player: str, day: date) -> StoredGame:
    # The time is read afterwards, so that setting a day is never on a player's clock.
    puzzle = summit_days.puzzle_to_start(context, day)
    game = rules.start(puzzle, context.now())
    return unsaved_game(context, player, "summit", day, game, RowSource(chain=chain_id(day)))


def _with_free_turns(context: Context, game_id: str, day: date) -> StoredGame | None:
    free, now = summit_days.puzzle_of(context, day).free, context.now()
    stored = context.store.games.update(game_id, lambda s: rules.with_free_turns(s.game, free, now))
    return stored and solo.settle(context, stored)
