"""Reading back one player's games, newest first, by indexes that begin with the player."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import date, datetime

from pymongo.cursor import Cursor

from games.chain.review import Attempt
from store.batches import in_batches
from store.game_document import GAMES_A_BATCH, StoredGame, stored_game
from store.records import record_from
from store.types import Collection, Document


@dataclass(frozen=True, slots=True)
class Summary:
    """A finished game without its rows."""

    id: str
    mode: str
    day: date
    started_at: datetime
    score: int
    played: tuple[int, ...] = ()  # by difficulty, once it is recorded
    right: tuple[int, ...] = ()
    pack: str | None = None
    difficulty: int | None = None
    rankable: bool = False
    struck: bool = False
    replay: bool = False
    total_ms: int | None = None  # of a Summit, whose score is its medal's points
    ended_early: bool = False
    recorded_at: datetime | None = None  # earlier releases did not note it


_SUMMARY_FIELDS = [field.name for field in fields(Summary)]
_RECORDED = {"played": {"$exists": True}}
_BY_MODE = [("player", 1), ("mode", 1), ("replay", 1), ("started_at", 1)]
_SUMMARIES_A_BATCH = 500


class History:
    def __init__(self, collection: Collection) -> None:
        self._games = collection

    def games(self, player: str) -> Iterator[StoredGame]:
        whole = self._newest({"player": player}, None, 0)
        return map(stored_game, in_batches(whole, GAMES_A_BATCH))

    def unrecorded(self, player: str, among_last: int) -> list[str]:
        recent = self._newest({"player": player}, ["due"], among_last)
        return [found["_id"] for found in recent if "due" in found]

    def summaries(
        self, player: str, *, before: datetime | None = None, limit: int = 0
    ) -> Iterator[Summary]:
        query: Document = {"player": player, **_RECORDED}
        if before:
            query["started_at"] = {"$lt": before}
        return _summaries(self._newest(query, _SUMMARY_FIELDS, limit))

    def of_mode(self, player: str, mode: str, replays: bool, limit: int = 0) -> Iterator[Summary]:
        """Its replays, or its first attempts. No other game is read."""
        query = {"player": player, "mode": mode, "replay": replays, **_RECORDED}
        return _summaries(self._newest(query, _SUMMARY_FIELDS, limit).hint(_BY_MODE))

    def recorded_after(self, player: str, moment: datetime | None) -> Iterator[Summary]:
        """In no order. With no moment, all of them."""
        since = {"recorded_at": {"$gt": moment}} if moment else _RECORDED
        return _summaries(self._games.find({"player": player, **since}, _SUMMARY_FIELDS))

    def ranked(self, player: str) -> Iterator[Summary]:
        """Those that count for bests and boards, even if they are being recorded just now."""
        counting = {"rankable": True, "struck": {"$ne": True}, "ended_at": {"$ne": None}}
        return _summaries(self._newest({"player": player, **counting}, _SUMMARY_FIELDS, 0))

    def chains(self, player: str) -> Counter[str]:
        """The stored chains that the player has played, with how many first attempts at each."""
        firsts = {"player": player, "chain": {"$ne": None}, "replay": False}
        games = in_batches(self._games.find(firsts, ["chain"]), _SUMMARIES_A_BATCH)
        return Counter(game["chain"] for game in games)

    def recent_clues(self, player: str, most: int, games: int) -> list[int]:
        """The ids of the last clues that the player was shown, looking back so many games."""
        only_ids = {"_id": False, "played": "$results.clue_id", "open": "$current.clue_id"}
        ids: list[int] = []
        with self._games.aggregate(
            [
                {"$match": {"player": player}},
                {"$sort": {"started_at": -1}},
                {"$limit": games},
                {"$project": only_ids},
            ]
        ) as recent:
            for found in recent:
                ids += filter(None, (found.get("open"), *reversed(found["played"])))
                if len(ids) >= most:
                    break
        return ids[:most]

    def attempts(self, player: str, games: int, pack_id: str | None = None) -> Iterator[Attempt]:
        """Every row that the player answered or passed in their last games, of any pack or one."""
        return self._attempts({"player": player} | ({"pack_id": pack_id} if pack_id else {}), games)

    def homework_attempts(
        self, player: str, games: int, assignment_id: str, name: str, set_at: datetime
    ) -> Iterator[Attempt]:
        """As `attempts`, in one pupil's goes at an assignment and its missed words."""
        whose = {"player": player, "homework.id": assignment_id, "homework.name": name}
        return self._attempts({**whose, "started_at": {"$gte": set_at}}, games)

    def _attempts(self, query: Document, games: int) -> Iterator[Attempt]:
        only = [f"results.{name}" for name in ("at", "clue_id", "points", "hints")]
        for found in in_batches(self._newest(query, only, games), 50):
            for row in found.get("results", ()):
                # Only a right answer gains points.
                yield Attempt(row["at"], row["clue_id"], row["points"] > 0 and not row["hints"])

    def _newest(self, query: Document, only: list[str] | None, limit: int) -> Cursor[Document]:
        return self._games.find(query, only).sort("started_at", -1).limit(limit)


def _summaries(games: Cursor[Document]) -> Iterator[Summary]:
    return (record_from(Summary, found) for found in in_batches(games, _SUMMARIES_A_BATCH))
