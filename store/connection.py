"""From settings to an open, up-to-date store."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pymongo import MongoClient
from pymongo.errors import ConfigurationError, InvalidName

from store.aside import data_identity, is_unsettled, settle
from store.disk import full_disk_at
from store.embedded.server import embedded_server
from store.errors import DATABASE_AWAY, DatabaseError, StoreError, describe
from store.migrations import migrate
from store.presence import command_name, worker_name
from store.settings import StoreSettings
from store.state import is_standalone
from store.store import Store
from store.types import Database, Document

DEFAULT_DATABASE = "acrosswords"
SERVER_WAIT_MS = 2000
# More would not make one core any quicker, and each is a thread in mongod.
_MOST_CONNECTIONS = 32
# The driver lets newcomers jump its queue, so one request may wait for a whole class to get in.
_CONNECTION_WAIT_MS = 5000

# A move that was acknowledged must outlast a crash or a failover.
_REPLICATED_WRITES: dict[str, Any] = {"journal": True, "w": "majority"}
_STANDALONE_WRITES: dict[str, Any] = {
    "journal": True,
    # With "majority" it would not wait for the journal: mongod leaves that wait to replication.
    "w": 1,
    # After a failed connection, pymongo 4.20 retries a write with a transaction number. A
    # standalone mongod refuses that, and its error would hide the true one.
    "retryWrites": False,
}


@contextmanager
def database_uri(settings: StoreSettings) -> Iterator[str]:
    """The host's own database, else the embedded server, which runs while the block does."""
    if settings.mongo_uri:
        yield settings.mongo_uri
    else:
        with embedded_server(settings.data_dir) as uri:
            try:
                yield uri
            except StoreError as error:
                # On a full disk mongod dies, and all that the driver sees is a lost connection.
                is_lost = isinstance(error.__cause__, DATABASE_AWAY)
                if is_lost and (full := full_disk_at(settings.data_dir)):
                    raise StoreError(f"{full} {error}") from error
                raise


def connect(
    uri: str, patient: bool = True, seen: bool = False, standalone: bool | None = None
) -> Database:
    """A worker is not `patient`: a database that has stopped must give a quick 503.

    A restore refuses to run beside a worker's connection, or one that asks to be `seen`.
    Unless the caller knows whether the server is `standalone`, it must be there to be asked.
    """
    # The driver would take any word for a host's name.
    if not uri.startswith(("mongodb://", "mongodb+srv://")):
        raise StoreError("ACROSSWORDS_MONGO_URI is not usable: it must begin with mongodb://")
    if standalone is None:
        standalone = is_standalone_at(uri)
    wait_ms = None if patient else SERVER_WAIT_MS
    name = uri.partition("://")[2].partition("?")[0].partition("/")[2] or DEFAULT_DATABASE
    try:
        client: MongoClient[Document] = MongoClient(
            uri,
            tz_aware=True,
            appname=(command_name(name) if seen else None) if patient else worker_name(name),
            serverSelectionTimeoutMS=SERVER_WAIT_MS * (5 if patient else 1),
            connectTimeoutMS=wait_ms,
            socketTimeoutMS=wait_ms,
            waitQueueTimeoutMS=None if patient else _CONNECTION_WAIT_MS,
            maxPoolSize=_MOST_CONNECTIONS,
            **(_STANDALONE_WRITES if standalone else _REPLICATED_WRITES),
        )
        return client.get_default_database(DEFAULT_DATABASE)
    except (ConfigurationError, InvalidName, ValueError) as error:
        raise StoreError(f"ACROSSWORDS_MONGO_URI is not usable: {error}") from None


def is_standalone_at(uri: str) -> bool:
    """The URI does not tell: its one host may be a router, or a member of a set."""
    database = connect(uri, standalone=False)
    with _for_one_job(database):
        return is_standalone(database.command("hello"))


def in_memory() -> Database:
    """A stand-in that saves nothing and serves one process."""
    import mongomock

    database: Database = mongomock.MongoClient(tz_aware=True)[DEFAULT_DATABASE]
    return database


@contextmanager
def database_at(uri: str, seen: bool = False) -> Iterator[Database]:
    """A connection for one job of the command line. Database faults come out as StoreError."""
    database = connect(uri, seen=seen)
    with _for_one_job(database):
        yield database


@contextmanager
def _for_one_job(database: Database) -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise StoreError(describe(error)) from error
    finally:
        database.client.close()


@contextmanager
def store_at(uri: str) -> Iterator[Store]:
    # We are seen before we look for a restore, and it is noted before it looks for us.
    while True:
        with database_at(uri, seen=True) as database:
            before = data_identity(database)
            if not is_unsettled(database):
                migrate(database)
                yield Store(database)
                return
        print("A restore is under way, or was cut short. Waiting for its end...", file=sys.stderr)
        with database_at(uri) as database:
            settle(database)
            if data_identity(database) == before:
                print("The restore did not finish. The data is as it was.", file=sys.stderr)
            else:
                print("The restore is finished. The data is the backup's.", file=sys.stderr)


@contextmanager
def open_store() -> Iterator[Store]:
    """The store that the environment names."""
    with database_uri(StoreSettings()) as uri, store_at(uri) as store:
        yield store
