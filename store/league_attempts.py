"""The Summits that count in leagues. Their index holds no replay and no game of another mode."""

from collections import defaultdict
from collections.abc import Collection as Many
from datetime import date, timedelta

from games.leagues.table import Attempt, WeekOfAttempts
from store.batches import in_batches
from store.types import Collection

_FIELDS = ["player", "day", "started_at", "ended_at", "score", "total_ms"]


class LeagueAttempts:
    def __init__(self, games: Collection) -> None:
        self._games = games

    def in_week(self, players: Many[str], monday: date) -> WeekOfAttempts:
        """It reads at most seven games a player."""
        query = {
            "mode": "summit",
            "rankable": True,
            "player": {"$in": list(players)},
            "day": {"$gte": monday.isoformat(), "$lt": (monday + timedelta(days=7)).isoformat()},
            "struck": {"$ne": True},
        }
        games = self._games.find(query, _FIELDS).hint([("player", 1), ("day", 1)])
        # A merge in progress can leave two for a day. The earlier counts.
        latest_first = sorted(
            in_batches(games, 500), key=lambda found: found["started_at"], reverse=True
        )
        attempts = defaultdict(list)
        for (player, day), found in {(f["player"], f["day"]): f for f in latest_first}.items():
            is_over = found.get("ended_at") is not None
            attempts[player].append(
                Attempt(date.fromisoformat(day), is_over, found["score"], found.get("total_ms", 0))
            )
        return dict(attempts)
