"""Links by which a friend plays the chain of a finished game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from pymongo.errors import DuplicateKeyError

from store.batches import in_batches
from store.records import document_of, record_from
from store.types import Collection


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    sender: str
    game: str
    chain: str


class Challenges:
    def __init__(self, collection: Collection) -> None:
        self._challenges = collection

    def add(self, challenge: Challenge) -> None:
        with suppress(DuplicateKeyError):
            self._challenges.insert_one(document_of(challenge))

    def get(self, challenge_id: str) -> Challenge | None:
        found = self._challenges.find_one({"_id": challenge_id})
        return record_from(Challenge, found) if found else None

    def of_sender(self, player: str) -> Iterator[Challenge]:
        sent = in_batches(self._challenges.find({"sender": player}), 500)
        return (record_from(Challenge, found) for found in sent)

    def any_for(self, chain: str, but_from: str | None) -> bool:
        return bool(self._challenges.find_one({"chain": chain, "sender": {"$ne": but_from}}))

    def move_player(self, player: str, to: str) -> None:
        self._challenges.update_many({"sender": player}, {"$set": {"sender": to}})

    def remove_player(self, player: str) -> None:
        self._challenges.delete_many({"sender": player})
