"""Links by which a friend plays the chain of a finished game."""

from contextlib import suppress
from dataclasses import dataclass

from pymongo.errors import DuplicateKeyError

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
        fields = {"sender": challenge.sender, "game": challenge.game, "chain": challenge.chain}
        with suppress(DuplicateKeyError):
            self._challenges.insert_one({"_id": challenge.id, **fields})

    def get(self, challenge_id: str) -> Challenge | None:
        found = self._challenges.find_one({"_id": challenge_id}, {"_id": False})
        return Challenge(challenge_id, **found) if found else None

    def remove_player(self, player: str) -> None:
        self._challenges.delete_many({"sender": player})
