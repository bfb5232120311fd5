"""A room in a line, by which one of its people can tell it from their others."""

from datetime import datetime

from games.rooms.clocks import epoch_ms
from games.rooms.game import HOST, Json
from games.rooms.model import Room

_MOST_NAMES = 3


def summary(room: Room, user: str, now: datetime) -> Json:
    own = next((seat.id for seat in room.present if seat.user == user), HOST)
    others = [seat.name for seat in room.present if seat.id != own]
    to_move = room.rules.to_move(room.state) if room.status == "playing" else {}
    movers = [] if room.rules.part_type else [s.name for s in room.seats if s.id in to_move]
    ranks = {standing.seat: standing.rank for standing in room.standings}
    return {
        "id": room.code,
        "game": room.game,
        "status": room.status,
        "others": others[:_MOST_NAMES],
        "other_count": len(others),
        "your_turn": own in to_move and not room.rules.is_hosted,
        "to_move": next(iter(movers), None),
        "rank": ranks.get(own) if len(ranks) > 1 else None,
        "idle_ms": max(epoch_ms(now) - epoch_ms(room.active_at), 0),
    }
