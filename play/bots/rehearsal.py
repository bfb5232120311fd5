"""A whole game against one bot, by the real rules, with no server, database or waiting."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.rooms import bot_turns, lobby, turns
from games.rooms.catalog import room_games
from games.rooms.events import bare_event, game_event
from games.rooms.game import Json, RuleContext
from games.rooms.model import Room, Seat
from play.bots.webhooks import Reply, Webhooks

BOT = Seat(1, "Your bot", bot=1)
_HOUSE = Seat(2, "Easy bot", strength="easy")


@dataclass(frozen=True, slots=True)
class Exchange:
    event: str
    request: Json | None
    reply: Reply
    fault: str | None
    room: Room


def rehearse(
    game: str, url: str, secret: str, webhooks: Webhooks, ctx: RuleContext
) -> Iterator[Exchange]:
    """Each call as it is made. It stops after a failed health check."""
    options = room_games()[game].options_type().model_dump()
    # A new `game_id` each time, for a bot that remembers its games.
    room = Room("CHECK", "", int(ctx.now.timestamp()), game, options, ctx.now)

    def notify(event: Json) -> Exchange:
        reply = webhooks.send(url, secret, event)
        return Exchange(event["event_name"], event, reply, reply.fault, room)

    health = webhooks.ping(url)
    yield Exchange("health", None, health, health.fault, room)
    if health.status is None:
        return
    yield notify(bare_event("pick", room, BOT))
    room = turns.start(lobby.join(lobby.join(room, BOT, ctx), _HOUSE, ctx), ctx)
    while room.status == "playing":
        ctx = replace(
            ctx, now=min(filter(None, (room.deadline, *(seat.due for seat in room.seats))))
        )
        room = turns.catch_up(replace(room, active_at=ctx.now), ctx)
        seat = next((seat for seat in room.seats if seat.due and seat.due <= ctx.now), None)
        if seat and seat.strength:
            move = room.rules.house_move(room.state, seat.id, seat.strength, ctx)
            room = turns.play(room, seat.id, move, ctx)[0]
        elif seat:
            name = room.rules.bot_event(room.state)
            event = game_event(name, room, seat, ctx)
            reply = webhooks.send(url, secret, event, seat.turn)
            room, fault = bot_turns.play_reply(room, seat, *reply.move(), ctx)
            yield Exchange(name, event, reply, fault, room)
        room = turns.catch_up(room, ctx)
    yield from (notify(notice.event) for notice in room.notices)
