"""Where Flask-Limiter keeps its counts: in our database, so that all workers share them."""

from typing import Any

from limits.storage.mongodb import MongoDBStorageBase

from store.types import Database

SCHEME = "acrosswords"


class SharedCounts(MongoDBStorageBase):
    """The library's MongoDB storage, on our connection rather than a second of its own."""

    STORAGE_SCHEME = [SCHEME]  # noqa: RUF012  # defining it registers the scheme

    def __init__(self, uri: str, database: Database, **_options: Any) -> None:
        self._client = database.client
        super().__init__(uri, database.name, "rate_counters", "rate_windows")

    def _init_mongo_client(self, uri: str | None, **options: int | str | bool) -> Any:
        return self._client

    def __del__(self) -> None:
        """The connection is not ours to close."""


def limiter_storage(database: Database | None) -> dict[str, Any]:
    """Flask-Limiter's arguments. With no database, each process counts for itself."""
    if database is None:
        return {"storage_uri": "memory://"}
    return {"storage_uri": f"{SCHEME}://", "storage_options": {"database": database}}
