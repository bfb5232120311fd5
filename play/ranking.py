"""Bests and leaderboards."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import accumulate
from typing import Literal, get_args

from play.context import Context
from store.game_document import StoredGame
from store.scores import Line
from store.users import User

Period = Literal["day", "week", "all"]


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    line: Line
    rank: int  # equal scores share one
    percentile: int  # of the other players, the share with a lower score


@dataclass(frozen=True, slots=True)
class Board:
    players: int
    top: list[Standing]
    own: Standing | None


class _Ladder:
    """Ranks from the number of players with each score."""

    def __init__(self, counts: Mapping[int, int]) -> None:
        self._scores = sorted(counts)
        self._players_below = [0, *accumulate(map(counts.__getitem__, self._scores))]
        self.players = self._players_below[-1]

    def standing(self, name: str, line: Line) -> Standing:
        below = self._players_below[bisect_left(self._scores, line.score)]
        above = self.players - self._players_below[bisect_right(self._scores, line.score)]
        others = self.players - 1
        percentile = min(100 * below // others, 100) if others > 0 else 100
        return Standing(name, line, above + 1, percentile)


def board_id(mode: str, period: Period, day: date) -> str:
    span = {"day": day.isoformat(), "week": f"{day:%G-W%V}", "all": "all"}[period]
    return f"{mode}:{span}"


def enter(context: Context, stored: StoredGame) -> None:
    """Safe to repeat."""
    if stored.rankable and not stored.struck and (user := context.store.users.get(stored.player)):
        line = Line(user.id, stored.game.score, stored.id, stored.game.clock.started_at)
        _enter(context, user, stored.mode, stored.day, line)


def rebuild(context: Context, user: User) -> None:
    """Work out a player's bests and lines afresh from their games."""
    context.store.scores.remove_player(user.id)
    context.store.users.clear_bests(user.id)
    games = (g for g in context.store.history.summaries(user.id) if g.rankable and not g.struck)
    # Best first, so that the rest mostly cost a read and no write.
    for game in sorted(games, key=lambda game: (-game.score, game.started_at)):
        line = Line(user.id, game.score, game.id, game.started_at)
        _enter(context, user, game.mode, game.day, line)


def strike(context: Context, stored: StoredGame) -> None:
    """Take a game off the boards. Its player's next best takes its place."""
    context.store.games.strike(stored.id)
    if user := context.store.users.get(stored.player):
        rebuild(context, user)


def read_board(context: Context, board: str, limit: int, player: str | None = None) -> Board:
    scores = context.store.scores
    top = scores.top(board, limit)
    own = scores.line_of(board, player) if player else None
    names = context.store.users.names_of(line.player for line in (*top, own) if line)
    ladder = _Ladder(scores.counts(board))
    return Board(
        players=ladder.players,
        top=[ladder.standing(names[line.player], line) for line in top if line.player in names],
        own=ladder.standing(names[own.player], own) if own and own.player in names else None,
    )


def _enter(context: Context, user: User, mode: str, day: date, line: Line) -> None:
    context.store.users.offer_best(user.id, mode, line.score)
    for period in get_args(Period) if user.name and line.score else ():
        context.store.scores.offer(board_id(mode, period, day), line)
