"""Searching the whole database, and cutting a piece of work short."""

from contextlib import contextmanager
from itertools import count

from pymongo.collection import Collection
from pymongo.errors import AutoReconnect

_WRITES = ("insert_one", "update_one", "update_many", "replace_one", "delete_one", "delete_many")


def collections_naming(database, *words):
    texts = {
        name: str(list(database[name].find())).casefold()
        for name in database.list_collection_names()
    }
    return {name for name, text in texts.items() if any(word.casefold() in text for word in words)}


@contextmanager
def crash_after(writes):
    """The real database goes away after so many writes, until the block ends."""
    originals, done = {name: getattr(Collection, name) for name in _WRITES}, count()

    def failing(write):
        def attempt(*arguments, **options):
            if next(done) >= writes:
                raise AutoReconnect
            return write(*arguments, **options)

        return attempt

    for name, write in originals.items():
        setattr(Collection, name, failing(write))
    try:
        yield
    finally:
        for name, write in originals.items():
            setattr(Collection, name, write)
