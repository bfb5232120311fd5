"""From settings to an open, up-to-date store."""

from collections.abc import Iterator
from contextlib import contextmanager

from pymongo import MongoClient
from pymongo.errors import ConfigurationError, InvalidName, OperationFailure

from store.embedded.server import embedded_server
from store.errors import DatabaseError, StoreError
from store.migrations import migrate
from store.settings import StoreSettings
from store.store import Store
from store.types import Database, Document

DEFAULT_DATABASE = "acrosswords"
SERVER_WAIT_MS = 2000
# More would not make one core any quicker, and each is a thread in mongod.
_MOST_CONNECTIONS = 32


@contextmanager
def database_uri(settings: StoreSettings) -> Iterator[str]:
    """The host's own database, else the embedded server, which runs while the block does."""
    if settings.mongo_uri:
        yield settings.mongo_uri
    else:
        with embedded_server(settings.data_dir) as uri:
            yield uri


def connect(uri: str, patient: bool = True) -> Database:
    """A worker is not `patient`: a database that has stopped must give a quick 503."""
    # The driver would take any word for a host's name.
    if not uri.startswith(("mongodb://", "mongodb+srv://")):
        raise StoreError("ACROSSWORDS_MONGO_URI is not usable: it must begin with mongodb://")
    wait_ms = None if patient else SERVER_WAIT_MS
    name = uri.partition("://")[2].partition("?")[0].partition("/")[2] or DEFAULT_DATABASE
    try:
        client: MongoClient[Document] = MongoClient(
            uri,
            tz_aware=True,
            appname=None if patient else _worker_name(name),
            # Without the journal, a crash loses moves that were already acknowledged.
            journal=True,
            w="majority",
            serverSelectionTimeoutMS=SERVER_WAIT_MS * (5 if patient else 1),
            connectTimeoutMS=wait_ms,
            socketTimeoutMS=wait_ms,
            waitQueueTimeoutMS=wait_ms,
            maxPoolSize=_MOST_CONNECTIONS,
        )
        return client.get_default_database(DEFAULT_DATABASE)
    except (ConfigurationError, InvalidName, ValueError) as error:
        raise StoreError(f"ACROSSWORDS_MONGO_URI is not usable: {error}") from None


def is_being_served(database: Database) -> bool:
    """Whether a worker is connected, as far as this database user may see."""
    connections: list[Document] = [
        {"$currentOp": {"idleConnections": True, "localOps": True}},
        {"$match": {"appName": _worker_name(database.name)}},
    ]
    try:
        return any(database.client.admin.aggregate(connections))
    except OperationFailure:
        return False


def _worker_name(database_name: str) -> str:
    return f"acrosswords worker on {database_name}"


def in_memory() -> Database:
    """A stand-in that saves nothing and serves one process."""
    import mongomock

    database: Database = mongomock.MongoClient(tz_aware=True)[DEFAULT_DATABASE]
    return database


@contextmanager
def database_at(uri: str) -> Iterator[Database]:
    """A connection for one job of the command line. Database faults come out as StoreError."""
    database = connect(uri)
    try:
        yield database
    except DatabaseError as error:
        # What follows the time-out is a dump of the driver's state.
        cause = str(error).partition(", Timeout:")[0]
        raise StoreError(f"The database cannot be used: {cause}") from error
    finally:
        database.client.close()


@contextmanager
def store_at(uri: str) -> Iterator[Store]:
    with database_at(uri) as database:
        migrate(database)
        yield Store(database)


@contextmanager
def open_store() -> Iterator[Store]:
    """The store that the environment names."""
    with database_uri(StoreSettings()) as uri, store_at(uri) as store:
        yield store
