"""Reading back one player's games, newest first, from the index on (player, started_at)."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime

from pymongo.cursor import Cursor

from store.games import Mode, StoredGame, stored_game
from store.types import Collection, Document

_SUMMARY_FIELDS = [
    *("mode", "day", "pack", "started_at", "score", "played", "right"),
    *("rankable", "struck", "replay"),
]


@dataclass(frozen=True, slots=True)
class Summary:
    """A recorded game without its rows."""

    id: str
    mode: Mode
    day: date
    pack: str | None
    started_at: datetime
    score: int
    played: tuple[int, ...]  # by difficulty
    right: tuple[int, ...]
    rankable: bool
    struck: bool
    replay: bool


class History:
    def __init__(self, collection: Collection) -> None:
        self._games = collection

    def games(self, player: str, limit: int = 0) -> Iterator[StoredGame]:
        return map(stored_game, self._newest({"player": player}, None, limit))

    def unrecorded(self, player: str, among_last: int) -> list[str]:
        recent = self._newest({"player": player}, ["due"], among_last)
        return [found["_id"] for found in recent if "due" in found]

    def summaries(
        self,
        player: str,
        *,
        mode: Mode | None = None,
        before: datetime | None = None,
        limit: int = 0,
    ) -> Iterator[Summary]:
        query: Document = {"player": player, "played": {"$exists": True}}
        if mode:
            query["mode"] = mode
        if before:
            query["started_at"] = {"$lt": before}
        return map(_summary, self._newest(query, _SUMMARY_FIELDS, limit))

    def recent_clues(self, player: str, games: int) -> frozenset[int]:
        recent = self._newest({"player": player}, ["results.clue_id", "current"], games)
        return frozenset(
            row["clue_id"]
            for found in recent
            for row in (*found.get("results", ()), found["current"])
            if row
        )

    def _newest(self, query: Document, fields: list[str] | None, limit: int) -> Cursor[Document]:
        return self._games.find(query, fields).sort("started_at", -1).limit(limit)


def _summary(found: Document) -> Summary:
    return Summary(
        id=found["_id"],
        mode=found["mode"],
        day=date.fromisoformat(found["day"]),
        pack=found.get("pack"),
        started_at=found["started_at"],
        score=found["score"],
        played=tuple(found["played"]),
        right=tuple(found["right"]),
        rankable=found["rankable"],
        struck=found.get("struck", False),
        replay=found["replay"],
    )
