"""How the database and its disk are doing."""

import time
from dataclasses import dataclass
from typing import Literal

from pymongo import MongoClient
from pymongo.errors import OperationFailure

from store.disk import is_disk_full
from store.types import Database, Document

Kind = Literal["embedded", "standalone", "replica set", "sharded", "in memory"]


@dataclass(frozen=True, slots=True)
class DatabaseState:
    """What is None cannot be known: there is no server, or it does not tell."""

    kind: Kind
    round_trip_ms: float
    version: str | None = None
    data_bytes: int | None = None  # the documents, before compression
    stored_bytes: int | None = None  # on disk, with the indexes
    free_bytes: int | None = None  # of a sharded cluster, on its fullest shard
    disk_bytes: int | None = None


def state_of(database: Database) -> DatabaseState:
    """Needs no right beyond reading the database. Raises DatabaseError if it is away."""
    client: object = database.client
    if not isinstance(client, MongoClient):
        return DatabaseState("in memory", 0)
    # First, so that the round trip is timed on a connection that is open already.
    hello = database.command("hello")
    began = time.perf_counter()
    database.command("ping")
    round_trip_ms = (time.perf_counter() - began) * 1000
    sizes = database.command("dbStats")
    free, total = _fullest_disk(sizes)
    return DatabaseState(
        kind=_kind(hello, {port for _, port in client.nodes}),
        round_trip_ms=round(round_trip_ms, 2),
        version=database.command("buildInfo")["version"],
        data_bytes=int(sizes["dataSize"]),
        stored_bytes=int(sizes["storageSize"] + sizes["indexSize"]),
        free_bytes=free,
        disk_bytes=total,
    )


def free_bytes_of(database: Database) -> int | None:
    return _fullest_disk(database.command("dbStats"))[0]


def flush_to_disk(database: Database) -> bool:
    """False if it is not allowed: it needs the role hostManager."""
    try:
        database.client.admin.command("fsync")
    except OperationFailure as error:
        if is_disk_full(error):
            raise
        return False
    return True


def is_sharded(hello: Document) -> bool:
    return hello.get("msg") == "isdbgrid"


def is_standalone(hello: Document) -> bool:
    return not (is_sharded(hello) or "setName" in hello)


def _kind(hello: Document, ports: set[int | None]) -> Kind:
    if is_standalone(hello):
        # A unix socket has no port.
        return "embedded" if ports == {None} else "standalone"
    return "sharded" if is_sharded(hello) else "replica set"


def _fullest_disk(sizes: Document) -> tuple[int, int] | tuple[None, None]:
    disks = [
        (int(server["fsTotalSize"] - server["fsUsedSize"]), int(server["fsTotalSize"]))
        for server in sizes.get("raw", {"": sizes}).values()
        if server.get("fsTotalSize", 0) > 0
    ]
    return min(disks) if disks else (None, None)
