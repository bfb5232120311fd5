"""A finished game stays readable from the lobby of its rematch, until the next one starts."""

from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from games.rooms.catalog import room_games
from games.rooms.game import SideBySide
from games.rooms.model import LastGame, Room

# The room no longer knows who sent the board, so it could not follow a change of their name.
_SENDER = "your friend"


def put_away(room: Room) -> LastGame:
    state = room.state
    if room.sent_by:
        _, state = room.rules.with_sender_named(room.preset, state, _SENDER)
    encoded = _states(room.game).dump_json(state).decode()
    return LastGame(room.number, room.seats, room.standings, encoded)


def as_it_ended(room: Room, user: str | None) -> Room | None:
    """The room at the end of its latest game. None before its first, and during one."""
    if (last := room.last_game) is None:
        return room if room.status == "over" else None
    ended = replace(room, number=last.number, seats=last.seats, standings=last.standings)
    # A full class's is large, and no one but its members is shown it.
    state = _states(room.game).validate_json(last.state) if ended.member(user) else None
    return replace(ended, status="over", state=state, starts_at=None, last_game=None)


@cache
def _states(game: str) -> TypeAdapter[Any]:
    rules = room_games()[game]
    in_parts: Any = SideBySide
    return TypeAdapter(
        in_parts[rules.state_type, rules.part_type] if rules.part_type else rules.state_type
    )
