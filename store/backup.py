"""A whole database as one gzipped stream of BSON, which keeps every type exactly.

The stream is a header, then batches of {collection, documents}, then {end: true}.
"""

import glob
import gzip
import os
import time
import zlib
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp
from typing import BinaryIO

import bson
from bson.errors import BSONError

from store.aside import collection_names, data_identity, finish_switch, is_switching
from store.errors import StoreError
from store.meta import Meta
from store.migrations import STEPS
from store.pacing import chunks
from store.types import Database, Document

_KIND = "acrosswords backup"
_BATCH = 50  # so that even a batch of the largest rooms is one BSON document
_SHORT_LIVED = ("rate_counters", "rate_windows")
# Play goes on meanwhile. In this order whoever was there at the start keeps all their games, even
# through a merge, and what a game needs (its chain, its Summit) is read after the game. So is
# what a room leaves behind as it ends (a class's results, an attempt at a sent board).
_READ_FIRST = ("meta", "users", "games", "rooms")
_PARTIAL = ".partial"
_ABANDONED_AFTER_SECONDS = 600


def write_backup(database: Database, path: Path) -> Counter[str]:
    """Returns how many documents each collection had. It holds secrets, so only we may read it."""
    _check_ordinary(path)
    finish_switch(database)
    path = Path(os.path.realpath(path))  # a link stays a link
    _remove_abandoned_partials(path)
    # A name of its own, or a backup that overlaps this one could put half a file in its place.
    descriptor, name = mkstemp(_PARTIAL, f"{path.name}.", path.parent)
    partial = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            counts = _write(database, file)
            # Or a power cut could leave an empty file in place of the last good one.
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return counts


def check_backup(path: Path) -> int:
    """Read it through, so that a damaged file is refused at once. Returns its format."""
    _check_ordinary(path)
    version = next(_records(path))["format"]
    if version > len(STEPS):
        raise StoreError(f"{path} is in format {version}, from a newer AcrossWords. Upgrade first.")
    deque(batches_in(path), maxlen=0)
    return int(version)


def batches_in(path: Path) -> Iterator[tuple[str, list[Document]]]:
    """A collection's name, and some of its documents."""
    record: Document = {}
    # To the very end, which is where gzip checks its checksum.
    for record in _records(path):
        name, documents = record.get("collection", ""), record.get("documents", [])
        if documents := _lasting(name, documents):
            yield name, documents
    if not record.get("end"):
        raise StoreError(f"{path} is cut short.")


def has_been_used(database: Database) -> bool:
    return Meta(database.meta).format_version() > 0


def has_own_data(database: Database) -> bool:
    """Whether it holds more than a first start puts there."""
    if not has_been_used(database):  # whatever is there is another program's
        return any(database[name].find_one() for name in set(collection_names(database)) - {"meta"})
    return bool(
        database.users.find_one()
        or database.rooms.find_one()
        or database.clues.find_one({"imported": True})
    )


def _check_ordinary(path: Path) -> None:
    """A backup replaces its file, and a restore reads it twice."""
    if path.exists() and not path.is_file():
        raise StoreError(f"{path} is a pipe or a device. A backup must be an ordinary file.")


def _remove_abandoned_partials(path: Path) -> None:
    """Those of backups that were killed."""
    for partial in path.parent.glob(f"{glob.escape(path.name)}.*{_PARTIAL}"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                partial.unlink()


def _write(database: Database, file: BinaryIO) -> Counter[str]:
    counts: Counter[str] = Counter()
    identity, version = _identity(database)
    names = set(collection_names(database)) - {*_SHORT_LIVED, *_READ_FIRST}
    with gzip.GzipFile("", "wb", 3, file) as stream:
        stream.write(bson.encode({"kind": _KIND, "format": version}))
        for name in (*_READ_FIRST, *sorted(names)):
            documents = database[name].find().sort("_id")
            for read in chunks(documents, _BATCH):
                if batch := _lasting(name, read):
                    stream.write(bson.encode({"collection": name, "documents": batch}))
                    counts[name] += len(batch)
        if _identity(database) != (identity, version) or is_switching(version):
            raise StoreError("The database was restored or upgraded meanwhile. Back it up again.")
        stream.write(bson.encode({"end": True}))
    return counts


def _identity(database: Database) -> tuple[object, int]:
    return data_identity(database), Meta(database.meta).format_version()


def _lasting(collection: str, documents: list[Document]) -> list[Document]:
    """Without the locks and notes of processes that will be long gone."""
    if collection != "meta":
        return documents
    return [
        {name: value for name, value in found.items() if name != "aside"}
        for found in documents
        if not str(found.get("_id")).startswith("lock:")
    ]


def _records(path: Path) -> Iterator[Document]:
    try:
        with gzip.open(path) as file:
            records: Iterator[Document] = bson.decode_file_iter(file)  # type: ignore[call-overload]
            header = next(records, {})
            if header.get("kind") != _KIND or not isinstance(header.get("format"), int):
                raise StoreError(f"{path} is not an AcrossWords backup.")
            yield header
            yield from records
    except (gzip.BadGzipFile, zlib.error, EOFError, BSONError, ValueError) as error:
        raise StoreError(f"{path} is damaged, or is not an AcrossWords backup.") from error
