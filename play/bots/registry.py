"""An author's own bots."""

from typing import Any

from games.errors import InvalidRequestError, OutOfTurnError
from play.bots.addresses import AddressError
from play.bots.webhooks import new_secret
from play.context import Context
from play.errors import ForbiddenError, NotFoundError
from play.naming import check_player_name
from store.bots import Bot

MOST_BOTS_EACH = 20


def register(context: Context, owner: str, **fields: Any) -> Bot:
    if len(context.store.bots.of_owner(owner)) >= MOST_BOTS_EACH:
        raise OutOfTurnError("too_many_bots", f"You can have up to {MOST_BOTS_EACH} bots.")
    check_player_name(context, fields["name"])
    _vet(context, fields["webhook_url"])
    bot = Bot(id=context.store.meta.next_number(), owner=owner, secret=new_secret(), **fields)
    context.store.bots.add(bot)
    return bot


def update(context: Context, bot: Bot, **changes: Any) -> None:
    check_player_name(context, changes.get("name"), bot.name)
    if changes.get("webhook_url", bot.webhook_url) != bot.webhook_url:
        _vet(context, changes["webhook_url"])
        changes |= {"healthy": None, "checked_at": None, "turn_failed_at": None}
    context.store.bots.update(bot.id, **changes)


def own_bot(context: Context, owner: str, bot_id: str, *, forbid: bool = False) -> Bot:
    """The protocol has some routes deny, and others not find, a bot that is not the caller's."""
    bot = next((bot for bot in context.store.bots.of_owner(owner) if str(bot.id) == bot_id), None)
    if bot is None and forbid:
        raise ForbiddenError("forbidden", "Permission denied")
    if bot is None:
        raise NotFoundError("bot_not_found", "Bot not found")
    return bot


def _vet(context: Context, url: str) -> None:
    try:
        context.webhooks.vet(url)
    except AddressError as error:
        raise InvalidRequestError("bad_webhook_url", str(error)) from None
