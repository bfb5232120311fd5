"""What a player's recorded games add up to, kept on their user so that each is read only once.

A tally is only ever a saving: forgetting one is always right, and the next read makes it again.
"""

from dataclasses import dataclass
from datetime import date, datetime

from games.chain.row import DIFFICULTIES
from store.records import document_of, record_from
from store.types import Collection

_NONE = (0,) * len(DIFFICULTIES)


@dataclass(frozen=True, slots=True)
class Tally:
    through: datetime | None = None  # it has the games that were recorded until then
    games: int = 0
    played: tuple[int, ...] = _NONE  # rows, by difficulty
    right: tuple[int, ...] = _NONE
    streak_days: frozenset[date] = frozenset()
    version: int = 0


class Tallies:
    def __init__(self, users: Collection) -> None:
        self._users = users

    def of(self, player: str) -> Tally:
        found = self._users.find_one({"_id": player}, ["tally", "tally_version"]) or {}
        return record_from(
            Tally, found.get("tally", {}) | {"version": found.get("tally_version", 0)}
        )

    def keep(self, player: str, tally: Tally) -> None:
        """Unless the one that it was added to has since been replaced or forgotten."""
        fields = document_of(tally)
        unchanged = {"_id": player, "tally_version": fields.pop("version") or None}
        self._users.update_one(unchanged, {"$set": {"tally": fields}, "$inc": {"tally_version": 1}})

    def forget(self, player: str) -> None:
        """Call it after any change to games that are already recorded, or to whose they are."""
        self._users.update_one(
            {"_id": player}, {"$unset": {"tally": ""}, "$inc": {"tally_version": 1}}
        )

    def forget_all(self) -> None:
        """Only while no one is served."""
        self._users.update_many({"tally": {"$exists": True}}, {"$unset": {"tally": ""}})
