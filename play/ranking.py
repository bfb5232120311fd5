"""Bests and leaderboards."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, partial
from itertools import accumulate
from typing import Literal, get_args

from games.summit import standings
from play.context import Context
from store.game_document import StoredGame
from store.history import Summary
from store.pacing import paced
from store.scores import Line, Scores
from store.users import User

Period = Literal["day", "week", "all"]
_SECOND_MS = 1000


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

    def __init__(self, scores: Scores, board: str) -> None:
        counts = scores.counts(board)
        self._count_between = cache(partial(scores.count_between, board))
        self._rungs = sorted(counts)
        self._players_below = [0, *accumulate(map(counts.__getitem__, self._rungs))]
        self.players = self._players_below[-1]

    def standing(self, name: str, line: Line) -> Standing:
        rung = line.score // line.step
        below = self._players_below[bisect_left(self._rungs, rung)]
        up_to = self._players_below[bisect_right(self._rungs, rung)]
        above, sharing = self.players - up_to, up_to - below
        if line.step > 1 and sharing > 1:
            better = self._count_between(line.score + 1, (rung + 1) * line.step)
            above += better
            below += max(sharing - better - self._count_between(line.score, line.score + 1), 0)
        others = self.players - 1
        percentile = min(100 * below // others, 100) if others > 0 else 100
        return Standing(name, line, above + 1, percentile)


def board_id(mode: str, period: Period, day: date) -> str:
    span = {"day": day.isoformat(), "week": f"{day:%G-W%V}", "all": "all"}[period]
    return f"{mode}:{span}"


def enter(context: Context, stored: StoredGame) -> None:
    """Safe to repeat."""
    if stored.rankable and not stored.struck and (user := context.store.users.get(stored.player)):
        if stored.game.climb:  # its longer boards are sums
            rebuild(context, user)
        else:
            line = Line(user.id, stored.game.score, stored.id, stored.game.clock.started_at)
            context.store.users.offer_best(user.id, stored.mode, line.score)
            for board in _boards(user, stored.mode, stored.day, line):
                context.store.scores.offer(board, line)
        # A deletion that came meanwhile did not find these lines.
        if user.name and not context.store.users.named(user.name):
            rebuild(context, context.store.users.get(user.id) or replace(user, name=None))


def rebuild(context: Context, user: User) -> None:
    """Make a player's bests and lines agree with their games. Safe to repeat."""
    store = context.store
    # Before the games, so that a line that is being entered just now has its game among them.
    held = store.scores.lines_of(user.id)
    bests: dict[str, int] = {}
    lines: dict[str, Line] = {}
    summits = []
    # The newest first, so that of equal scores the earliest is left.
    for game in store.history.ranked(user.id):
        bests[game.mode] = max(game.score, bests.get(game.mode, 0))
        if game.total_ms is not None:
            summits.append(game)
            continue
        line = Line(user.id, game.score, game.id, game.started_at)
        for board in _boards(user, game.mode, game.day, line):
            if line.score >= lines.get(board, line).score:
                lines[board] = line
    lines |= _summit_lines(user, summits)
    for board in (board for board, line in held.items() if lines.get(board) != line):
        store.scores.remove(board, user.id)
    for board in (board for board, line in lines.items() if held.get(board) != line):
        store.scores.offer(board, lines[board])
    store.scores.settle_player(user.id)
    if bests != user.bests:
        store.users.clear_bests(user.id)
        for mode, score in bests.items():
            store.users.offer_best(user.id, mode, score)


def strike(context: Context, stored: StoredGame) -> None:
    """Take a game off the boards. Its player's next best takes its place."""
    context.store.games.strike(stored.id)
    if user := context.store.users.get(stored.player):
        rebuild(context, user)


def read_board(context: Context, board: str, limit: int, player: str | None = None) -> Board:
    scores = context.store.scores
    top = scores.top(board, limit)
    own = scores.line_of(board, player) if player else None
    users = context.store.users.by_id(line.player for line in (*top, own) if line)
    names = {user.id: user.name for user in users.values() if user.name}
    ladder = _Ladder(scores, board)
    return Board(
        players=ladder.players,
        top=[ladder.standing(names[line.player], line) for line in top if line.player in names],
        own=ladder.standing(names[own.player], own) if own and own.player in names else None,
    )


def _boards(user: User, mode: str, day: date, line: Line) -> list[str]:
    periods = get_args(Period) if user.name and line.score else ()
    return [board_id(mode, period, day) for period in periods]


def _summit_lines(user: User, games: list[Summary]) -> dict[str, Line]:
    lines: dict[str, Line] = {}
    medals: dict[str, list[Summary]] = defaultdict(list)
    for game in paced(sorted(games, key=lambda game: game.day)) if user.name else ():
        points, total_ms = game.score, game.total_ms or 0
        merit = standings.day_merit(points, total_ms)
        line = Line(user.id, merit, game.id, game.started_at, points, total_ms, _SECOND_MS)
        lines[board_id(game.mode, "day", game.day)] = line
        for period in get_args(Period)[1:] if points else ():
            medals[board_id(game.mode, period, game.day)].append(game)
    for board, won in medals.items():
        points, total_ms = standings.tally((game.score, game.total_ms or 0) for game in won)
        merit, last = standings.period_merit(points, total_ms), won[-1]
        lines[board] = Line(
            user.id, merit, last.id, last.started_at, points, total_ms, standings.ONE_POINT
        )
    return lines
