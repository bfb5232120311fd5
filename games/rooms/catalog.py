"""Every folder of `games` with a `room.py` is a room game."""

from functools import cache
from importlib import import_module
from pathlib import Path

from games.rooms.game import AnyGame


@cache
def room_games() -> dict[str, AnyGame]:
    folders = sorted(path.parent.name for path in Path(__file__).parent.parent.glob("*/room.py"))
    games = (import_module(f"games.{folder}.room").GAME for folder in folders)
    return {game.name: game for game in games}


def bot_games() -> list[str]:
    return [name for name, game in room_games().items() if game.house_seconds]
