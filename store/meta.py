"""Facts about the database as a whole, and the locks that its users share."""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta

from pymongo import ReturnDocument
from pymongo.errors import DuplicateKeyError

from store.errors import DatabaseError
from store.types import Collection

# Short, because it is the wait after a holder is killed. A live holder keeps renewing it.
_LEASE = timedelta(seconds=10)
_RETRY_SECONDS = 0.1


class Meta:
    def __init__(self, collection: Collection) -> None:
        self._meta = collection

    def ping(self) -> None:
        self._meta.find_one({"_id": "format"})

    def await_earlier_writes(self) -> None:
        """Until they are durable, whoever made them. Of a sharded cluster, on the primary shard.

        A write that changes nothing waits for that too, and costs no flush of its own.
        """
        self._meta.update_one({"_id": "format"}, {"$max": {"version": 0}})

    def format_version(self) -> int:
        return int((self._meta.find_one({"_id": "format"}) or {}).get("version", 0))

    def set_format_version(self, version: int) -> None:
        self._meta.update_one({"_id": "format"}, {"$set": {"version": version}}, upsert=True)

    def secret_key(self) -> str:
        """Made on first use. It lives here so that every worker and machine shares it."""
        stored = self._meta.find_one({"_id": "secret"})
        if stored is None:
            with suppress(DuplicateKeyError):
                self._meta.insert_one({"_id": "secret", "key": secrets.token_urlsafe(48)})
            return self.secret_key()
        return str(stored["key"])

    def next_number(self) -> int:
        """A new integer id. Seats, rooms and bots need them for the bot protocol."""
        counter = self._meta.find_one_and_update(
            {"_id": "numbers"},
            {"$inc": {"last": 1}},
            upsert=True,
            return_document=ReturnDocument.AFTER,
        )
        return int((counter or {})["last"])

    def has_had_bank(self, digest: str) -> bool:
        return self._meta.find_one({"_id": "bank", "digests": digest}) is not None

    def note_bank(self, digest: str) -> None:
        self._meta.update_one({"_id": "bank"}, {"$addToSet": {"digests": digest}}, upsert=True)

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Run the block in one process at a time, across machines."""
        held = {"_id": f"lock:{name}", "owner": secrets.token_hex(8)}
        while not self._take(held):
            time.sleep(_RETRY_SECONDS)
        done = threading.Event()
        threading.Thread(target=self._renew, args=(held, done), daemon=True).start()
        try:
            yield
        finally:
            done.set()
            self._meta.delete_one(held)

    def _take(self, held: dict[str, str]) -> bool:
        now = datetime.now(UTC)
        self._meta.delete_one({"_id": held["_id"], "until": {"$lt": now}})
        try:
            self._meta.insert_one({**held, "until": now + _LEASE})
        except DuplicateKeyError:
            return False
        return True

    def _renew(self, held: dict[str, str], done: threading.Event) -> None:
        while not done.wait(_LEASE.total_seconds() / 5):
            with suppress(DatabaseError):
                self._meta.update_one(held, {"$set": {"until": datetime.now(UTC) + _LEASE}})
