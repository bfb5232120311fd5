"""Cutting a restore short, and seeing what the next start makes of it."""

import threading
from contextlib import ExitStack, contextmanager, redirect_stderr
from io import StringIO
from itertools import count
from unittest.mock import patch

from pymongo.collection import Collection
from pymongo.database import Database

from store.connection import store_at

_WRITES = {
    Collection: (
        *("insert_one", "insert_many", "update_one", "update_many", "replace_one"),
        *("delete_one", "delete_many", "bulk_write", "create_index", "drop_index", "rename"),
    ),
    Database: ("create_collection", "drop_collection"),
}


class Killed(BaseException):
    pass


@contextmanager
def killed_after(writes):
    """As by kill -9: no later write is made, not even to tidy up. Yields the count of writes."""
    done = count()

    def failing(write):
        def attempt(*arguments, **options):
            is_renewal = threading.current_thread() is not threading.main_thread()
            if not is_renewal and next(done) >= writes:
                raise Killed
            return write(*arguments, **options)

        return attempt

    with ExitStack() as patches:
        for kind, names in _WRITES.items():
            for name in names:
                patches.enter_context(patch.object(kind, name, failing(getattr(kind, name))))
        yield done


def contents(database):
    names = [name for name in database.list_collection_names() if not name.startswith("rate_")]
    lasting = {"_id": {"$not": {"$regex": "^lock:"}}}
    return {
        name: documents
        for name in names
        if (documents := list(database[name].find(lasting).sort("_id")))
    }


def indexes(database):
    return {name: set(database[name].index_information()) for name in contents(database)}


def after_the_next_start(database, uri):
    """The dead restore's lease is ended at once, which spares ten seconds."""
    database.meta.delete_one({"_id": "lock:restore"})
    with redirect_stderr(StringIO()), store_at(uri):
        assert not [name for name in database.list_collection_names() if "restoring" in name]
        return contents(database), indexes(database)
