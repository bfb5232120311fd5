"""The daily: one chain for everyone."""

from dataclasses import replace
from datetime import date, timedelta

from pydantic import BaseModel, Field, StrictBool

from games.chain.days import WrittenDate
from games.chain.dealer import Dealer
from games.chain.row import Row
from games.errors import IllegalMoveError
from play.context import Context
from play.dealing import NoCluesError
from play.starting import Started, begin, new_game
from store.game_document import RowSource, StoredGame

ARCHIVE = timedelta(days=365)


class Options(BaseModel):
    date: WrittenDate | None = Field(
        default=None, description="Daily or Summit: a day from the archive."
    )
    replay: StrictBool | None = Field(
        default=None,
        description="Daily or Summit: false gives a finished attempt back, not a replay.",
    )


def start(context: Context, player: str, today: date, options: Options) -> Started:
    """The first attempt at a day's chain while it lasts, and after it an unranked replay."""
    day = options.date or today
    if day > today:
        raise IllegalMoveError("future_daily", "That daily is not out yet.")
    if day < today - ARCHIVE:
        raise IllegalMoveError("old_daily", f"The archive goes back {ARCHIVE.days} days.")
    first = begin(context, replace(new_daily(context, player, day), rankable=day == today))
    if not first.stored.game.is_over or options.replay is False:
        return first
    replay = new_game(context, player, "daily", day, RowSource(chain=chain_id(day)))
    return begin(context, replace(replay, replay=True))


def new_daily(context: Context, player: str, day: date) -> StoredGame:
    def deal() -> list[Row]:
        rows = Dealer(context.store.clue_indexes.built_in(), context.rng).complete()
        if not rows:
            raise NoCluesError
        return rows

    context.store.chains.ensure(chain_id(day), deal)
    return new_game(context, player, "daily", day, RowSource(chain=chain_id(day)))


def chain_id(day: date) -> str:
    return f"daily:{day.isoformat()}"


def day_of_chain(chain: str) -> date | None:
    kind, _, day = chain.partition(":")
    return date.fromisoformat(day) if kind == "daily" else None
