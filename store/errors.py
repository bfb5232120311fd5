"""What can go wrong with the database, in terms that callers can catch without pymongo."""

from pymongo.errors import ConnectionFailure, PyMongoError, WriteConcernError

DatabaseError = PyMongoError
DATABASE_AWAY = (ConnectionFailure, WriteConcernError)


class StoreError(Exception):
    """The database cannot be used. The message tells the host why."""


class NoServerError(StoreError):
    """There is no mongod program here, and none could be installed."""
