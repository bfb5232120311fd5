"""What can go wrong with the database, in terms that callers can catch without pymongo."""

from pymongo.errors import ConnectionFailure, OperationFailure, PyMongoError, WriteConcernError

from store.disk import MB, ROOM_FOR_INDEXES, is_disk_full

DatabaseError = PyMongoError
DatabaseRefusal = OperationFailure
DATABASE_AWAY = (ConnectionFailure, WriteConcernError)


class StoreError(Exception):
    """The database cannot be used. The message tells the host why."""


class NoServerError(StoreError):
    """There is no mongod program here, and none could be installed."""


def describe(error: DatabaseError) -> str:
    """A sentence for the host."""
    # What follows these is a dump of the driver's state.
    cause = str(error).partition(", Timeout:")[0].partition(", full error:")[0].rstrip(".")
    if not is_disk_full(error):
        return f"The database cannot be used: {cause}."
    return (
        f"The database's disk is full, or nearly ({cause}). "
        f"Keep at least {ROOM_FOR_INDEXES // MB + 1} MB free on it."
    )
