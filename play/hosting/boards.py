"""Boards as the host sees them: with the game behind each line, and how quickly it was played."""

from dataclasses import dataclass
from datetime import date, timedelta

from games.pace import Pace, pace_of
from play import ranking
from play.context import Context
from play.errors import NotFoundError
from store.game_document import StoredGame
from store.scores import Line


@dataclass(frozen=True, slots=True)
class TimedLine:
    standing: ranking.Standing
    game: str  # where a line adds up several Summits, the quickest of them
    day: date
    pace: Pace


def timed_board(
    context: Context, mode: str, period: ranking.Period, day: date, limit: int
) -> list[TimedLine]:
    board = ranking.read_board(context, ranking.board_id(mode, period, day), limit)
    return [
        TimedLine(standing, stored.id, stored.day, pace_of(stored.game))
        for standing in board.top
        if (stored := _game_behind(context, standing.line, period, day))
    ]


def game_with_id(context: Context, game_id: str) -> StoredGame:
    if game_id.isascii() and (stored := context.store.games.get(game_id)):
        return stored
    raise NotFoundError("game_not_found", f"No game has the id {game_id!r}.")


def _game_behind(
    context: Context, line: Line, period: ranking.Period, day: date
) -> StoredGame | None:
    if line.total_ms is None or period == "day":
        return context.store.games.get(line.game)
    monday = day - timedelta(days=day.weekday())
    week = (monday, monday + timedelta(days=6))
    first, last = week if period == "week" else (date.min, date.max)
    return context.store.games.quickest_medal(line.player, first, last)
