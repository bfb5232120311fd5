"""Replacing a database with a backup. Whenever it stops, the old data or the new is whole."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, groupby
from operator import itemgetter
from pathlib import Path

import bson
from pymongo.errors import BulkWriteError

from games.names import LONGEST_NAME, name_key
from store.aside import building_aside, finish_switch
from store.backup import batches_in, check_backup
from store.disk import MB, ROOM_FOR_INDEXES
from store.errors import DatabaseError, StoreError, describe
from store.migrations import STEPS, migrate
from store.presence import check_unused
from store.state import flush_to_disk, free_bytes_of
from store.types import Collection, Database, Document

_DUPLICATE_KEY = 11000
# Each write waits for the disk, and a file's own batches may be only a few kilobytes.
_BYTES_A_WRITE = MB // 2
# With its journal and indexes, this much must fit several times into ROOM_FOR_INDEXES.
_BYTES_BETWEEN_LOOKS_AT_THE_DISK = 32 * MB
# MongoDB flushes of its own accord each minute, and a restore loads no more than this in one.
_MOST_UNFLUSHED = 2000 * MB


@dataclass(slots=True)
class Restored:
    counts: Counter[str] = field(default_factory=Counter)  # of the file's documents
    notes: list[str] = field(default_factory=list)  # what the host should know


def restore_backup(
    database: Database, path: Path, reconcile: Callable[[Database], object] = lambda _: None
) -> Restored:
    """`reconcile` is handed the new data, in today's format, before it replaces the old."""
    version = check_backup(path)
    outcome = "Nothing was replaced."
    try:
        check_unused(database)
        with building_aside(database) as aside:
            _check_room(database)
            aside.check_renaming()
            aside.shard_like_the_old()
            new = aside.as_database()
            migrate(new, STEPS[:version])
            restored = _load(database, new, path)
            migrate(new)
            reconcile(new)
            check_unused(database)
            aside.empty_the_rest()
            outcome = "The next start will have the old data or the new, whole."
            aside.mark_whole()
            outcome = "The new data is whole, and the next start will finish switching to it."
            finish_switch(database)
    except DatabaseError as error:
        raise StoreError(f"{describe(error)} {outcome}") from error
    except StoreError as error:
        raise StoreError(f"{error} Nothing was replaced.") from error
    except KeyboardInterrupt:
        raise StoreError(f"The restore was interrupted. {outcome}") from None
    return restored


def _load(database: Database, new: Database, path: Path) -> Restored:
    restored = Restored()
    new.meta.delete_many({})
    unflushed = since_the_last_look = 0
    for name, documents, size in _joined_batches(path):
        since_the_last_look += size
        restored.counts[name] += len(documents)
        while documents:
            documents = _insert(name, new[name], documents, restored.notes)
        if since_the_last_look >= _BYTES_BETWEEN_LOOKS_AT_THE_DISK:
            # Until it is flushed, the data is only in the journal, and will take its room again.
            unflushed = 0 if flush_to_disk(database) else unflushed + since_the_last_look
            _check_room(database, min(unflushed, _MOST_UNFLUSHED))
            since_the_last_look = 0
    return restored


def _joined_batches(path: Path) -> Iterator[tuple[str, list[Document], int]]:
    """A collection's name, some of its documents, and their size."""
    for name, batches in groupby(batches_in(path), key=itemgetter(0)):
        joined, size = list[Document](), 0
        for _, documents in batches:
            if size >= _BYTES_A_WRITE:
                yield name, joined, size
                joined, size = [], 0
            joined += documents
            size += len(bson.encode({"documents": documents}))
        yield name, joined, size


def _insert(
    name: str, collection: Collection, documents: list[Document], notes: list[str]
) -> list[Document]:
    """Returns those that are still to be inserted.

    A unique value can pass from one document to another while a backup is read. The one that was
    read later has it by right.
    """
    try:
        collection.insert_many(documents)
    except BulkWriteError as error:
        fault: Document = next(iter(error.details["writeErrors"]), {})
        if fault.get("code") != _DUPLICATE_KEY:
            raise
        taken = fault["keyValue"]
        if name == "users" and "name_key" in taken:
            notes.append(_give_another_name(collection, taken))
        elif collection.delete_one(taken).deleted_count:
            notes.append(f"Two of the {name} had {taken}. The later was kept.")
        else:
            raise
        return documents[fault["index"] :]
    return []


def _give_another_name(users: Collection, taken: Document) -> str:
    user = users.find_one(taken) or {}
    field, old = ("ban.name", user["ban"]["name"]) if user.get("ban") else ("name", user["name"])
    numbered = (f"{old[: LONGEST_NAME - len(f' {n}')]} {n}" for n in count(2))
    new = next(name for name in numbered if not users.find_one({"name_key": name_key(name)}))
    users.update_one(taken, {"$set": {field: new, "name_key": name_key(new)}})
    return f'The name "{old}" changed hands during the backup. Its earlier owner is now "{new}".'


def _check_room(database: Database, unflushed: int = 0) -> None:
    """Stop well short of a full disk, on which mongod could not even start to clear up."""
    needed = ROOM_FOR_INDEXES + unflushed
    if (free := free_bytes_of(database)) is not None and free < needed:
        raise StoreError(
            "The database's disk is too full. A restore needs room for the new data beside the "
            f"old, with {needed // MB + 1} MB to spare, and {free // MB} MB were left."
        )
