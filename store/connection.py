"""From settings to an open, up-to-date store."""

from collections.abc import Iterator
from contextlib import contextmanager

from pymongo import MongoClient
from pymongo.errors import ConfigurationError, InvalidName

from store.embedded.server import embedded_server
from store.errors import DatabaseError, StoreError
from store.migrations import migrate
from store.settings import StoreSettings
from store.store import Store
from store.types import Database, Document

DEFAULT_DATABASE = "acrosswords"
SERVER_WAIT_MS = 3000


@contextmanager
def database_uri(settings: StoreSettings) -> Iterator[str]:
    """The host's own database, else the embedded server, which runs while the block does."""
    if settings.mongo_uri:
        yield settings.mongo_uri
    else:
        with embedded_server(settings.data_dir) as uri:
            yield uri


def connect(uri: str) -> Database:
    try:
        client: MongoClient[Document] = MongoClient(
            uri,
            tz_aware=True,
            # Without the journal, a crash loses moves that were already acknowledged.
            journal=True,
            w="majority",
            serverSelectionTimeoutMS=SERVER_WAIT_MS,
        )
        return client.get_default_database(DEFAULT_DATABASE)
    except (ConfigurationError, InvalidName, ValueError) as error:
        raise StoreError(f"ACROSSWORDS_MONGO_URI is not usable: {error}") from None


def in_memory() -> Database:
    """A stand-in that saves nothing and serves one process."""
    import mongomock

    database: Database = mongomock.MongoClient(tz_aware=True)[DEFAULT_DATABASE]
    return database


@contextmanager
def store_at(uri: str) -> Iterator[Store]:
    """A store for one job of the command line. Database faults come out as StoreError."""
    database = connect(uri)
    try:
        migrate(database)
        yield Store(database)
    except DatabaseError as error:
        # What follows the time-out is a dump of the driver's state.
        cause = str(error).partition(", Timeout:")[0]
        raise StoreError(f"The database cannot be used: {cause}") from error
    finally:
        database.client.close()


@contextmanager
def open_store() -> Iterator[Store]:
    """The store that the environment names."""
    with database_uri(StoreSettings()) as uri, store_at(uri) as store:
        yield store
