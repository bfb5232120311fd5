"""What a player's stored games add up to."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from heapq import nlargest

from games.chain.days import Streak, streak
from games.chain.row import DIFFICULTIES
from play import solo
from play.context import Context
from play.modes import MODES
from store.history import Summary
from store.pacing import chunks
from store.tallies import Tally

_CHARTED_GAMES = 50
# A game may be written this long after the moment that it bears: by a failover, or a slow clock.
_SETTLING = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class Accuracy:
    difficulty: int
    played: int
    right: int


@dataclass(frozen=True, slots=True)
class Profile:
    games: int
    accuracy: list[Accuracy]
    streak: Streak
    charted: list[Summary]  # the last games against the clock, oldest first
    summits: list[Summary]  # the last first attempts, oldest first


def read_profile(context: Context, player: str, today: date) -> Profile:
    solo.catch_up(context, player)
    tally, history = _tally(context, player), context.store.history
    latest = (
        game
        for name, mode in MODES.items()
        if mode.is_charted
        for replays in (False, True)
        for game in history.of_mode(player, name, replays, _CHARTED_GAMES)
    )
    charted = nlargest(_CHARTED_GAMES, latest, key=lambda game: game.started_at)
    summits = list(history.of_mode(player, "summit", replays=False, limit=_CHARTED_GAMES))
    accuracy = list(map(Accuracy, DIFFICULTIES, tally.played, tally.right))
    run = streak(tally.streak_days, today)
    return Profile(tally.games, accuracy, run, charted[::-1], summits[::-1])


def first_attempts(context: Context, player: str, mode: str) -> list[Summary]:
    """The player's finished first attempts at the daily or at Summit: at most one for each day."""
    solo.catch_up(context, player)
    return list(context.store.history.of_mode(player, mode, replays=False))


def shared_streak(context: Context, player: str, today: date) -> Streak:
    """The one that any mode with a streak keeps alive."""
    return streak(_tally(context, player).streak_days, today)


def daily_streak(games: list[Summary], today: date) -> Streak:
    return streak((game.day for game in games if _keeps_streak(game)), today)


def _keeps_streak(game: Summary) -> bool:
    """Only a game played on its own day counts: the archive cannot mend a streak."""
    return MODES[game.mode].keeps_streak and game.rankable and not game.ended_early


def _tally(context: Context, player: str) -> Tally:
    """The stored tally, and the games recorded since. It takes in those that have settled."""
    store, settled_at = context.store, context.now() - _SETTLING
    stored = settled = whole = store.tallies.of(player)
    for games in chunks(store.history.recorded_after(player, stored.through), 500):
        whole = _with(whole, games)
        settled = _with(settled, [g for g in games if (g.recorded_at or settled_at) <= settled_at])
    if settled.games > stored.games:
        store.tallies.keep(player, replace(settled, through=settled_at))
    return whole


def _with(tally: Tally, games: list[Summary]) -> Tally:
    return replace(
        tally,
        games=tally.games + len(games),
        played=tuple(map(sum, zip(tally.played, *(game.played for game in games), strict=True))),
        right=tuple(map(sum, zip(tally.right, *(game.right for game in games), strict=True))),
        streak_days=tally.streak_days | {game.day for game in games if _keeps_streak(game)},
    )
