"""Where rate limits keep their counts: in our database, so that all workers share them."""

from typing import Any

from limits.storage import MemoryStorage, Storage
from limits.storage.mongodb import MongoDBStorageBase

from store.batches import unjournaled
from store.types import Database


class _SharedCounts(MongoDBStorageBase):
    """The library's MongoDB storage, on our connection rather than a second of its own."""

    def __init__(self, database: Database) -> None:
        self._client = database.client
        super().__init__("", database.name, "rate_counters", "rate_windows")

    @property
    def counters(self) -> Any:
        """A count that a crash loses does no harm, so no request waits for the journal."""
        return unjournaled(super().counters)

    def _init_mongo_client(self, uri: str | None, **options: int | str | bool) -> Any:
        return self._client

    def __del__(self) -> None:
        """The connection is not ours to close."""


def limiter_storage(database: Database | None) -> Storage:
    """With no database, each process counts for itself."""
    return MemoryStorage() if database is None else _SharedCounts(database)
