"""A whole database as one gzipped stream of BSON, which keeps every type exactly.

The stream is a header, then batches of {collection, documents}, then {end: true}.
"""

import gzip
import zlib
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import bson
from bson.errors import BSONError

from store.errors import StoreError
from store.meta import Meta
from store.migrations import STEPS, migrate
from store.types import Database, Document

_KIND = "acrosswords backup"
_BATCH = 50  # so that even a batch of the largest rooms is one BSON document
_SHORT_LIVED = ("rate_counters", "rate_windows")


def write_backup(database: Database, path: Path) -> Counter[str]:
    """Returns how many documents each collection had. It holds secrets, so only we may read it."""
    counts: Counter[str] = Counter()
    partial = path.with_name(f"{path.name}.partial")
    partial.touch(mode=0o600)
    try:
        with gzip.open(partial, "wb", compresslevel=3) as file:
            file.write(bson.encode({"kind": _KIND, "format": Meta(database.meta).format_version()}))
            for name in sorted(set(_collections(database)) - set(_SHORT_LIVED)):
                documents = database[name].find().sort("_id")
                while batch := list(islice(documents, _BATCH)):
                    file.write(bson.encode({"collection": name, "documents": batch}))
                    counts[name] += len(batch)
            file.write(bson.encode({"end": True}))
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return counts


def check_backup(path: Path) -> int:
    """Read it through, so that a damaged file is refused before anything is replaced."""
    version = next(_records(path))["format"]
    if version > len(STEPS):
        raise StoreError(f"{path} is in format {version}, from a newer AcrossWords. Upgrade first.")
    # To the very end, which is where gzip checks its checksum.
    if not deque(_records(path), maxlen=1)[0].get("end"):
        raise StoreError(f"{path} is cut short.")
    return int(version)


def has_been_used(database: Database) -> bool:
    return Meta(database.meta).format_version() > 0


def has_own_data(database: Database) -> bool:
    """Whether it holds more than a first start puts there."""
    return bool(
        database.users.find_one()
        or database.rooms.find_one()
        or database.clues.find_one({"imported": True})
    )


def restore_backup(database: Database, path: Path) -> Counter[str]:
    """Replace everything. If this is cut short, running it again mends it."""
    version, counts = check_backup(path), Counter[str]()
    for name in _collections(database):
        database.drop_collection(name)
    migrate(database, STEPS[:version])
    database.meta.delete_many({})
    for record in _records(path):
        if "collection" in record:
            database[record["collection"]].insert_many(record["documents"])
            counts[record["collection"]] += len(record["documents"])
    migrate(database)
    return counts


def _collections(database: Database) -> list[str]:
    return [name for name in database.list_collection_names() if not name.startswith("system.")]


def _records(path: Path) -> Iterator[Document]:
    try:
        with gzip.open(path) as file:
            records: Iterator[Document] = bson.decode_file_iter(file)  # type: ignore[call-overload]
            header = next(records, {})
            if header.get("kind") != _KIND:
                raise StoreError(f"{path} is not an AcrossWords backup.")
            yield header
            yield from records
    except (gzip.BadGzipFile, zlib.error, EOFError, BSONError, ValueError) as error:
        raise StoreError(f"{path} is damaged, or is not an AcrossWords backup.") from error
