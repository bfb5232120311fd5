"""What a player's stored games add up to."""

from dataclasses import dataclass
from datetime import date

from games.chain.days import Streak, streak
from games.chain.row import DIFFICULTIES
from play import solo
from play.context import Context
from play.modes import MODES
from store.history import Summary

_CHARTED_GAMES = 50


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
    games = list(context.store.history.summaries(player))
    accuracy = [
        Accuracy(level, sum(g.played[n] for g in games), sum(g.right[n] for g in games))
        for n, level in enumerate(DIFFICULTIES)
    ]
    charted = [game for game in games if MODES[game.mode].is_charted][:_CHARTED_GAMES]
    summits = first_summits(games)[:_CHARTED_GAMES]
    return Profile(len(games), accuracy, daily_streak(games, today), charted[::-1], summits[::-1])


def first_summits(games: list[Summary]) -> list[Summary]:
    return [game for game in games if game.mode == "summit" and not game.replay]


def streak_games(context: Context, player: str) -> list[Summary]:
    """The finished games of the modes that keep a streak."""
    solo.catch_up(context, player)
    modes = (name for name, mode in MODES.items() if mode.keeps_streak)
    return [game for mode in modes for game in context.store.history.summaries(player, mode=mode)]


def first_dailies(context: Context, player: str) -> list[Summary]:
    """The player's first attempt at each daily that they have finished."""
    solo.catch_up(context, player)
    return [
        game for game in context.store.history.summaries(player, mode="daily") if not game.replay
    ]


def daily_streak(games: list[Summary], today: date) -> Streak:
    """Only a game played on its own day counts: the archive cannot mend a streak."""
    kept = (g for g in games if MODES[g.mode].keeps_streak and g.rankable and not g.ended_early)
    return streak((game.day for game in kept), today)
