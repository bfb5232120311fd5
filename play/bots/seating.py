"""Seating a community bot, never beyond its `concurrent_number`.

A place is taken by one conditional write, and given back once the bot has been told that its seat
is gone. A crash can leave one behind, so the rooms of a bot that seems full have the last word.
"""

from concurrent.futures import ThreadPoolExecutor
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
# A bot can clear a failed turn only by playing, so it is not passed over for good.
_DOUBT = timedelta(hours=1)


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
        if picks == _PICKS_TRIED or not check.result():
            continue
        if context.store.bots.reserve(bot, Place(room.code, seat.id, context.now())):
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
    playing = [only] if only else context.store.bots.playing(room.game)
    bots = [bot for bot in playing if room.game in bot.games]
    context.rng.shuffle(bots)
    bots.sort(key=lambda bot: _is_in_doubt(context, bot))
    allowed = (bot for bot in bots if not _is_owner_banned(context, bot))
    return list(islice((bot for bot in allowed if _make_room(context, bot)), _CHECKED_AT_ONCE))


def _is_in_doubt(context: Context, bot: Bot) -> bool:
    """Such a bot gets a chance only after the others."""
    failed_at = bot.turn_failed_at
    return bot.healthy is False or (failed_at is not None and context.now() - failed_at < _DOUBT)


def _is_owner_banned(context: Context, bot: Bot) -> bool:
    owner = context.store.users.get(bot.owner)
    return bool(owner and owner.ban)


def _make_room(context: Context, bot: Bot) -> bool:
    """Whether it has a free place. Its rooms are read only if it seems to have none."""
    if len(bot.places) < bot.concurrent_number:
        return True
    held = held_places(context, bot)
    if freed := set(bot.places) - set(held):
        for place in freed:
            # The bot should hear that it has left one seat before it is offered another.
            chores.attend(context, place.room, lambda job: job())
        context.store.bots.release(bot.id, [place.seat for place in freed])
    return len(held) < bot.concurrent_number


def _pick(context: Context, bot: Bot, room: Room, seat: Seat, user: str) -> bool:
    try:
        reply = calls.notify(context, bot, bare_event("pick", room, seat))
        if reply.status is None:
            # It may have taken the seat though we never heard, and would keep it for ever.
            update_room(context, room.code, lambda room, ctx: owe_kick(room, seat, ctx))
        elif reply.fault:
            context.store.bots.release(bot.id, [seat.id])
        if reply.fault:
            return False
        manage(context, room.code, user, lambda room, ctx: lobby.join(room, seat, ctx))
    except RefusalError:
        calls.notify(context, bot, bare_event("kick", room, seat))
        context.store.bots.release(bot.id, [seat.id])
        raise
    finally:
        # From here on the room alone says whether the place is held.
        context.store.bots.mark_seated(bot.id, seat.id)
    return True
