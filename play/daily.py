"""The daily: one chain for everyone."""

from dataclasses import replace
from datetime import date, timedelta

from games.chain.dealer import Dealer
from games.chain.row import Row
from games.errors import IllegalMoveError
from play.context import Context
from play.dealing import NoCluesError
from play.starting import Plan, Started, begin, single_attempt_id
from store.games import Supply

ARCHIVE = timedelta(days=365)


def start_daily(context: Context, player: str, today: date, day: date | None) -> Started:
    """The first attempt at a day's chain while it lasts, and after it an unranked replay."""
    day = day or today
    if day > today:
        raise IllegalMoveError("future_daily", "That daily is not out yet.")
    if day < today - ARCHIVE:
        raise IllegalMoveError("old_daily", f"The archive goes back {ARCHIVE.days} days.")
    plan = daily_plan(context, player, day, rankable=day == today)
    first = first_attempt(context, plan)
    if not first.stored.game.is_over:
        return first
    return begin(context, replace(plan, rankable=False, replay=True))


def daily_plan(context: Context, player: str, day: date, rankable: bool) -> Plan:
    def deal() -> list[Row]:
        rows = Dealer(context.store.shelves.built_in(), context.rng).complete()
        if not rows:
            raise NoCluesError
        return rows

    context.store.chains.ensure(chain_id(day), deal)
    return Plan(player, "daily", day, Supply(chain=chain_id(day)), rankable=rankable)


def first_attempt(context: Context, plan: Plan) -> Started:
    return begin(context, plan, single_attempt_id(plan.player, chain_id(plan.day)))


def chain_id(day: date) -> str:
    return f"daily:{day.isoformat()}"


def day_of_chain(chain: str) -> date | None:
    kind, _, day = chain.partition(":")
    return date.fromisoformat(day) if kind == "daily" else None
