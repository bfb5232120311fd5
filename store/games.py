"""Solo games. `due` says when the sweeper should next look at one; a recorded game has none."""

from dataclasses import dataclass
from datetime import datetime

from games.chain.game import Game
from store.game_document import changing_fields, game_document, game_from, result_document
from store.types import Collection, Document


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    player: str
    mode: str
    game: Game
    pack: str | None = None  # its name
    seen: frozenset[int] = frozenset()  # clues of the player's last games
    recorded: bool = False


class Games:
    def __init__(self, collection: Collection) -> None:
        self._games = collection

    def add(self, stored: StoredGame, due: datetime) -> None:
        self._games.insert_one(
            {
                "_id": stored.id,
                "player": stored.player,
                "mode": stored.mode,
                "pack": stored.pack,
                "seen": list(stored.seen),
                "due": due,
                **game_document(stored.game),
            }
        )

    def get(self, game_id: str, player: str) -> StoredGame | None:
        found = self._games.find_one({"_id": game_id, "player": player})
        return _stored(found) if found else None

    def latest(self, player: str) -> StoredGame | None:
        found = self._games.find_one({"player": player}, sort=[("started_at", -1)])
        return _stored(found) if found else None

    def save(self, game_id: str, before: Game, after: Game) -> bool:
        """One write, made only if the game is still as `before` has it."""
        update: Document = {"$set": changing_fields(after)}
        if after.turn > before.turn:
            update["$push"] = {"results": result_document(after.results[-1])}
        if after.ended_at:
            update["$set"]["due"] = after.ended_at
        unchanged = {"_id": game_id, "turn": before.turn, "ended_at": None}
        return self._games.update_one(unchanged, update).matched_count == 1

    def recent_clues(self, player: str, games: int) -> frozenset[int]:
        recent = self._games.find({"player": player}, ["results.clue_id", "current"])
        return frozenset(
            row["clue_id"]
            for found in recent.sort("started_at", -1).limit(games)
            for row in (*found.get("results", ()), found["current"])
            if row
        )

    def claim_due(self, now: datetime, until: datetime) -> StoredGame | None:
        """A game that wants a look. Other sweepers leave it alone until the given time."""
        found = self._games.find_one_and_update({"due": {"$lte": now}}, {"$set": {"due": until}})
        return _stored(found) if found else None

    def mark_recorded(self, game_id: str) -> None:
        self._games.update_one({"_id": game_id}, {"$unset": {"due": "", "seen": ""}})


def _stored(found: Document) -> StoredGame:
    return StoredGame(
        id=found["_id"],
        player=found["player"],
        mode=found["mode"],
        game=game_from(found),
        pack=found["pack"],
        seen=frozenset(found.get("seen", ())),
        recorded="due" not in found,
    )
