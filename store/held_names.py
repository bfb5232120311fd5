"""Names that the host has removed, which no one may take for a while. Only digests are kept."""

from datetime import datetime
from hashlib import sha256

from games.lookalikes import look_of
from store.types import Collection


def name_digest(name: str) -> str:
    """Equal for names that look alike."""
    return sha256(look_of(name).encode()).hexdigest()[:24]


class HeldNames:
    def __init__(self, collection: Collection) -> None:
        self._names = collection

    def hold(self, name: str, until: datetime) -> None:
        self._names.update_one({"_id": name_digest(name)}, {"$set": {"until": until}}, upsert=True)

    def is_held(self, name: str, now: datetime) -> bool:
        return bool(self._names.find_one({"_id": name_digest(name), "until": {"$gt": now}}))
