"""A whole game against one bot, by the real rules, with no server, database or waiting."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.rooms import bot_turns, lobby, turns
from games.rooms.catalog import room_games
from games.rooms.events import bare_event, game_event
from games.rooms.game import Json, Kit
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


def rehearse(game: str, url: str, secret: str, webhooks: Webhooks, kit: Kit) -> Iterator[Exchange]:
    """Each call as it is made. It stops after a failed health check."""
    options = room_games()[game].options_type().model_dump()
    # A new `game_id` each time, for a bot that remembers its games.
    room = Room("CHECK", "", int(kit.now.timestamp()), game, options, kit.now)

    def notify(event: Json) -> Exchange:
        reply = webhooks.send(url, secret, event)
        return Exchange(event["event_name"], event, reply, reply.fault, room)

    health = webhooks.ping(url)
    yield Exchange("health", None, health, health.fault, room)
    if health.status is None:
        return
    yield notify(bare_event("pick", room, BOT))
    room = turns.start(lobby.join(lobby.join(room, BOT, kit), _HOUSE, kit), kit)
    while room.status == "playing":
        kit = replace(
            kit, now=min(filter(None, (room.deadline, *(seat.due for seat in room.seats))))
        )
        room = turns.catch_up(replace(room, active_at=kit.now), kit)
        seat = next((seat for seat in room.seats if seat.due and seat.due <= kit.now), None)
        if seat and seat.strength:
            move = room.rules.house_move(room.state, seat.id, seat.strength, kit)
            room = turns.play(room, seat.id, move, kit)[0]
        elif seat:
            name = room.rules.bot_event(room.state)
            event = game_event(name, room, seat, kit)
            reply = webhooks.send(url, secret, event)
            room, fault = bot_turns.play_reply(room, seat, *reply.move(), kit)
            yield Exchange(name, event, reply, fault, room)
        room = turns.catch_up(room, kit)
    yield from (notify(notice.event) for notice in room.notices)
