"""Finished boards that were sent to a friend. They outlive their rooms."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.rooms.game import Json
from store.batches import in_batches
from store.records import document_of, record_from
from store.types import Collection


@dataclass(frozen=True, slots=True)
class RoomChallenge:
    sender: str
    name: str
    score: int
    game: str
    options: Json
    preset: Json
    number: int = 0  # of the round in which the sender played it


class RoomChallenges:
    def __init__(self, collection: Collection) -> None:
        self._challenges = collection

    def put(self, challenge_id: str, challenge: RoomChallenge) -> None:
        self._challenges.replace_one({"_id": challenge_id}, document_of(challenge), upsert=True)

    def get(self, challenge_id: str) -> RoomChallenge | None:
        found = self._challenges.find_one({"_id": challenge_id})
        return record_from(RoomChallenge, found) if found else None

    def of_sender(self, player: str) -> Iterator[tuple[str, RoomChallenge]]:
        """Each with its id."""
        sent = in_batches(self._challenges.find({"sender": player}), 20)
        return ((found["_id"], record_from(RoomChallenge, found)) for found in sent)

    def latest_of(self, player: str, limit: int) -> dict[str, RoomChallenge]:
        sent = self._challenges.find({"sender": player}).sort("number", -1).limit(limit)
        return {found["_id"]: record_from(RoomChallenge, found) for found in sent}

    def revise(self, challenge_id: str, challenge: RoomChallenge) -> None:
        self._challenges.replace_one({"_id": challenge_id}, document_of(challenge))

    def move_player(self, player: str, to: str) -> None:
        self._challenges.update_many({"sender": player}, {"$set": {"sender": to}})

    def remove_player(self, player: str) -> None:
        self._challenges.delete_many({"sender": player})
