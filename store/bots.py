"""Community bots, the seats that they hold, and their latest calls."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from store.records import document_of, record_from
from store.types import Collection, Document

_GAMES_REMEMBERED = 50


@dataclass(frozen=True, slots=True)
class Place:
    room: str
    seat: int
    at: datetime
    seated: bool = False  # until then it is only reserved


@dataclass(frozen=True, slots=True)
class Bot:
    id: int
    owner: str
    name: str
    webhook_url: str
    concurrent_number: int
    games: list[str]
    secret: str
    healthy: bool | None = None  # at the last call
    checked_at: datetime | None = None
    played: int = 0
    won: int = 0
    places: tuple[Place, ...] = ()
    turn_failed_at: datetime | None = None  # only if that was its last turn


@dataclass(frozen=True, slots=True)
class Call:
    at: datetime
    event: str
    request: str
    status: int | None
    reply: str
    ms: int
    fault: str | None


class Bots:
    def __init__(self, bots: Collection, calls: Collection) -> None:
        self._bots = bots
        self._calls = calls

    def add(self, bot: Bot) -> None:
        self._bots.insert_one(document_of(bot))

    def get(self, bot_id: int) -> Bot | None:
        found = self._bots.find_one({"_id": bot_id})
        return record_from(Bot, found) if found else None

    def of_owner(self, owner: str) -> list[Bot]:
        return sorted(self._find({"owner": owner}), key=lambda bot: bot.id)

    def playing(self, game: str) -> list[Bot]:
        return self._find({"games": game})

    def update(self, bot_id: int, **changes: Any) -> None:
        if changes:
            self._bots.update_one({"_id": bot_id}, {"$set": changes})

    def reserve(self, bot: Bot, place: Place) -> bool:
        """False if it is full, or its limit has changed."""
        limit = bot.concurrent_number
        has_room = {"concurrent_number": limit, f"places.{limit - 1}": {"$exists": False}}
        update = {"$push": {"places": document_of(place)}}
        return self._bots.update_one({"_id": bot.id, **has_room}, update).matched_count == 1

    def mark_seated(self, bot_id: int, seat: int) -> None:
        holding = {"_id": bot_id, "places": {"$elemMatch": {"seat": seat}}}
        self._bots.update_one(holding, {"$set": {"places.$.seated": True}})

    def release(self, bot_id: int, seats: list[int]) -> None:
        self._bots.update_one({"_id": bot_id}, {"$pull": {"places": {"seat": {"$in": seats}}}})

    def count_game(self, bot_id: int, seat: int, won: bool) -> None:
        """Safe to repeat."""
        remember = {"counted": {"$each": [seat], "$slice": -_GAMES_REMEMBERED}}
        update = {"$inc": {"played": 1, "won": int(won)}, "$push": remember}
        self._bots.update_one({"_id": bot_id, "counted": {"$ne": seat}}, update)

    def log(self, bot_id: int, call: Call) -> None:
        self._calls.insert_one({"bot": bot_id, **document_of(call)})

    def calls(self, bot_id: int, limit: int) -> list[Call]:
        found = self._calls.find({"bot": bot_id}).sort([("at", -1), ("_id", -1)]).limit(limit)
        return [record_from(Call, call) for call in found]

    def remove(self, bot_id: int) -> None:
        self._calls.delete_many({"bot": bot_id})
        self._bots.delete_one({"_id": bot_id})

    def move_player(self, owner: str, to: str) -> None:
        self._bots.update_many({"owner": owner}, {"$set": {"owner": to}})

    def remove_player(self, owner: str) -> None:
        for bot in self.of_owner(owner):
            self.remove(bot.id)

    def _find(self, query: Document) -> list[Bot]:
        return [record_from(Bot, found) for found in self._bots.find(query)]
