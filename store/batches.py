"""Reading and writing many documents, a few at a time."""

from collections.abc import Iterator

from pymongo.cursor import Cursor

from store.pacing import paced
from store.types import Collection, Document

_IDS_A_WRITE = 200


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
