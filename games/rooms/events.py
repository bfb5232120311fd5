"""The bodies of the calls that a community bot gets."""

from dataclasses import replace

from games.rooms.game import Json, RuleContext
from games.rooms.model import Notice, Room, Seat

_CHARACTERS = {"red": "papua", "blue": "eudyptes", "green": "eudyptula", "yellow": "aptenodytes"}


def bare_event(name: str, room: Room, seat: Seat) -> Json:
    ids = {"bot_id": seat.bot, "game_id": room.number, "player_id": seat.id}
    return {"event_name": name, **ids, "game_config": {}, "game_data": {}}


def game_event(name: str, room: Room, seat: Seat, ctx: RuleContext) -> Json:
    config = {"players_number": len(room.seats), "players": list(map(_player, room.seats))}
    ctx.yield_cpu()
    data = room.rules.bot_view(room.state, seat.id, ctx)
    return bare_event(name, room, seat) | {"game_config": config, "game_data": data}


def dismiss(room: Room, seat: Seat, ctx: RuleContext) -> Room:
    """Owe a `kick` to the bot in this seat, if one is serving it."""
    return owe_kick(room, seat, ctx) if seat in room.bots_in_service else room


def owe_kick(room: Room, seat: Seat, ctx: RuleContext) -> Room:
    return replace(room, notices=(*room.notices, Notice(bare_event("kick", room, seat), ctx.now)))


def _player(seat: Seat) -> Json:
    return {
        "id": seat.id,
        "nickname": seat.name,
        "color": seat.colour,
        "character": _CHARACTERS.get(seat.colour, "none"),
        "role": "ai" if seat.user is None else "guest" if seat.guest else "user",
    }
