"""Calls to a bot, and the record of them that its owner sees."""

import json
import re

from games.rooms.game import Json
from play.bots.webhooks import Reply
from play.context import Context
from store.bots import Bot, Call

_KEPT_OF_REQUEST, _KEPT_OF_REPLY = 20_000, 2_000
# The record is another person's and lasts a week, so it must not keep a name that was deleted.
_NAME = re.compile(r'("nickname": |"sender": \{"name": )"(?:[^"\\]|\\.)*"')


def check_health(context: Context, bot: Bot) -> bool:
    reply = context.webhooks.ping(bot.webhook_url)
    record(context, bot, None, reply, reply.fault)
    return reply.fault is None


def notify(context: Context, bot: Bot, event: Json) -> Reply:
    """Send an event that needs no move in return."""
    reply = context.webhooks.send(bot.webhook_url, bot.secret, event)
    record(context, bot, event, reply, reply.fault)
    return reply


def note_turn(context: Context, bot: Bot, failed: bool) -> None:
    """Kept apart from its other calls: a bot that cannot move may still answer those."""
    context.store.bots.update(bot.id, turn_failed_at=context.now() if failed else None)


def record(context: Context, bot: Bot, event: Json | None, reply: Reply, fault: str | None) -> None:
    call = Call(
        at=context.now(),
        event=event["event_name"] if event else "health",
        request=_NAME.sub(r'\1"(a name)"', json.dumps(event))[:_KEPT_OF_REQUEST] if event else "",
        status=reply.status,
        reply=reply.text[:_KEPT_OF_REPLY],
        ms=reply.ms,
        fault=fault,
    )
    context.store.bots.log(bot.id, call)
    context.store.bots.update(bot.id, healthy=reply.fault is None, checked_at=call.at)
