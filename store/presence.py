"""Who is using a database, so that a restore never changes it under their feet."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from pymongo.errors import OperationFailure

from store.errors import DatabaseError, StoreError
from store.meta import Meta
from store.types import Database, Document

_SERVING = "serving:"
_LEASES: Document = {"_id": {"$regex": f"^lock:{_SERVING}"}}
_FORGOTTEN_AFTER = timedelta(days=1)
_RETRY_SECONDS, _LOOK_SECONDS = 2, 0.1
# A command that finds a restore under way lets go of its connection within this time.
_LETTING_GO_SECONDS = 1


def worker_name(database_name: str) -> str:
    return f"acrosswords worker on {database_name}"


def command_name(database_name: str) -> str:
    return f"acrosswords command on {database_name}"


def announce_worker(database: Database, until: threading.Event) -> None:
    """Hold a lease. A connection is not seen through another router, or by another user."""

    def hold() -> None:
        while not until.is_set():
            with suppress(DatabaseError):
                long_lapsed = {"until": {"$lt": datetime.now(UTC) - _FORGOTTEN_AFTER}}
                database.meta.delete_many(_LEASES | long_lapsed)
                with Meta(database.meta).lock(_SERVING + secrets.token_hex(8)):
                    until.wait()
            until.wait(_RETRY_SECONDS)

    threading.Thread(target=hold, daemon=True).start()


def check_unused(database: Database) -> None:
    if _is_connected(database, worker_name) or _is_lease_renewed(database):
        raise StoreError("A server is using this database. Stop it first.")
    give_up = time.monotonic() + _LETTING_GO_SECONDS
    while _is_connected(database, command_name):
        if time.monotonic() > give_up:
            raise StoreError("Another acrosswords command is using this database. Let it end.")
        time.sleep(_LOOK_SECONDS)


def _is_connected(database: Database, name_of: Callable[[str], str]) -> bool:
    """As far as this database user may see."""
    connections: list[Document] = [
        {"$currentOp": {"idleConnections": True, "localOps": True}},
        # The driver's long poll lingers on the server after its client has gone.
        {"$match": {"appName": name_of(database.name), "command.maxAwaitTimeMS": None}},
    ]
    try:
        return any(database.client.admin.aggregate(connections))
    except OperationFailure:
        return False


def _is_lease_renewed(database: Database) -> bool:
    """The lease of a worker that was killed is waited out."""
    first_seen = leases = _leases(database)
    while leases:
        if leases.items() - first_seen.items():
            return True
        time.sleep(_LOOK_SECONDS)
        leases = _leases(database)
    return False


def _leases(database: Database) -> dict[str, datetime]:
    running = database.meta.find(_LEASES | {"until": {"$gt": datetime.now(UTC)}})
    return {lease["_id"]: lease["until"] for lease in running}
