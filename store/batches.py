"""Reading and writing many documents, a few at a time.

Each write waits for the disk, which on a slow one takes 10 ms, however little it holds.
"""

from collections.abc import Iterable, Iterator

from pymongo import UpdateOne, WriteConcern
from pymongo.cursor import Cursor

from store.pacing import chunks, paced
from store.types import Collection, Document

_IDS_A_WRITE = 200
_UPDATES_A_WRITE = 1000


def in_batches(cursor: Cursor[Document], size: int) -> Iterator[Document]:
    """The driver decodes a batch in one go, so `size` should keep one to a few megabytes."""
    with cursor:
        yield from paced(cursor.batch_size(size))


def in_parts(collection: Collection, query: Document) -> Iterator[Document]:
    """Narrower queries, for a write that takes documents out of `query`.

    One write to them all could outlast a worker's patience with the database.
    """
    while ids := [found["_id"] for found in collection.find(query, ["_id"], limit=_IDS_A_WRITE)]:
        yield query | {"_id": {"$in": ids}}


def update_each(collection: Collection, updates: Iterable[UpdateOne]) -> None:
    """In order. mongomock cannot do it, so it is for commands and never for a request."""
    for some in chunks(updates, _UPDATES_A_WRITE):
        collection.bulk_write(some)


def unjournaled(collection: Collection) -> Collection:
    """Its writes do not wait for the disk, so a crash or a failover may undo the last of them."""
    return collection.with_options(write_concern=WriteConcern(w=1, j=False))
