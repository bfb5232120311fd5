"""Seating a community bot, never beyond its `concurrent_number`.

A place is never given back: it stops counting when its room no longer shows the bot there. So a
kick, a game's end, an expiry and a crash all free it in the same way.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from games.errors import RefusalError
from games.rooms import lobby
from games.rooms.events import bare_event, owe_kick
from games.rooms.model import Room, Seat
from play.bots import calls
from play.context import Context
from play.rooms import chores
from play.rooms.changes import update_room
from play.rooms.members import manage
from store.bots import Bot, Place

# Well over the time that a `pick` may take.
_RESERVATION = timedelta(seconds=30)
_CHECKED_AT_ONCE = 12
_PICKS_TRIED = 3


def seat_community_bot(
    context: Context, code: str, user: str, only: Bot | None = None
) -> Seat | None:
    """A random healthy bot with a free place, or None if there is none."""
    room = manage(context, code, user, lambda room, _: room)
    lobby.check_vacancy(room)
    candidates = _candidates(context, room, only)
    pool = ThreadPoolExecutor(_CHECKED_AT_ONCE)
    checks = [pool.submit(calls.check_health, context, bot) for bot in candidates]
    pool.shutdown(wait=False)
    picks = 0
    for bot, check in zip(candidates, checks, strict=True):
        seat = Seat(context.store.meta.next_number(), bot.name, bot=bot.id)
        if picks < _PICKS_TRIED and check.result() and _reserve(context, bot, room, seat):
            picks += 1
            if _pick(context, bot, room, seat, user):
                return seat
    return None


def held_places(context: Context, bot: Bot) -> list[Place]:
    """In one query, however many there are."""
    now, codes = context.now(), {place.room for place in bot.places}
    serving = context.store.rooms.seats_in_service(codes, now) if codes else set()
    return [
        place
        for place in bot.places
        if place.seat in serving or (not place.seated and now - place.at < _RESERVATION)
    ]


def _candidates(context: Context, room: Room, only: Bot | None) -> list[Bot]:
    bots = [bot for bot in context.store.bots.playing(room.game) if not only or bot.id == only.id]
    context.rng.shuffle(bots)
    # Bots that failed their last call get a chance only after the others.
    bots.sort(key=lambda bot: bot.healthy is False)
    allowed = (bot for bot in bots if not _is_owner_banned(context, bot))
    free = (bot for bot in allowed if len(held_places(context, bot)) < bot.concurrent_number)
    return list(islice(free, _CHECKED_AT_ONCE))


def _is_owner_banned(context: Context, bot: Bot) -> bool:
    owner = context.store.users.get(bot.owner)
    return bool(owner and owner.ban)


def _reserve(context: Context, bot: Bot, room: Room, seat: Seat) -> bool:
    def add(bot: Bot) -> list[Place] | None:
        held = held_places(context, bot)
        for freed in set(bot.places) - set(held):
            # The bot should hear that it has left one seat before it is offered another.
            chores.attend(context, freed.room, lambda job: job())
        if len(held) >= bot.concurrent_number:
            return None
        return [*held, Place(room.code, seat.id, context.now())]

    return _change_places(context, bot, add)


def _pick(context: Context, bot: Bot, room: Room, seat: Seat, user: str) -> bool:
    try:
        reply = calls.notify(context, bot, bare_event("pick", room, seat))
        if reply.status is None:
            # It may have taken the seat though we never heard, and would keep it for ever.
            update_room(context, room.code, lambda room, ctx: owe_kick(room, seat, ctx))
        if reply.fault:
            return False
        manage(context, room.code, user, lambda room, ctx: lobby.join(room, seat, ctx))
    except RefusalError:
        calls.notify(context, bot, bare_event("kick", room, seat))
        raise
    finally:
        # From here on the room alone says whether the place is held.
        _change_places(
            context,
            bot,
            lambda bot: [replace(p, seated=True) if p.seat == seat.id else p for p in bot.places],
        )
    return True


def _change_places(context: Context, bot: Bot, rule: Callable[[Bot], list[Place] | None]) -> bool:
    while (fresh := context.store.bots.get(bot.id)) and (places := rule(fresh)) is not None:
        if context.store.bots.set_places(fresh, places):
            return True
    return False
