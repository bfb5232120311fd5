"""New data that is built beside the old, and the switch from one to the other.

The new collections stand in the same database under a prefix, since only there can every kind of
deployment rename them. The format document says how far things have come:

  {aside: PREFIX}                       They are being built. The old data is untouched.
  {aside: PREFIX, version: _SWITCHING}  They are whole. Whoever comes next renames what is left.

`meta` is renamed last, so the write that ends the switch also removes the note of it.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from pymongo.errors import OperationFailure

from store.errors import DatabaseError, StoreError
from store.meta import Meta
from store.state import is_sharded
from store.types import Collection, Database, Document

_ASIDE, _LOCK = "restoring_", "restore"
_FORMAT = {"_id": "format"}
# No program reads this format, so not even an earlier release opens a half-switched database.
_SWITCHING = 1_000_000
_UNAUTHORIZED, _NAMESPACE_NOT_FOUND = 13, 26


class Aside:
    """Offers collections as a database does. It has no `command`, which would reach the old."""

    def __init__(self, live: Database, prefix: str) -> None:
        self._live = live
        self._prefix = prefix

    def __getitem__(self, name: str) -> Collection:
        return self._live[self._prefix + name]

    __getattr__ = __getitem__

    def list_collection_names(self) -> list[str]:
        names = self._live.list_collection_names()
        return [name.removeprefix(self._prefix) for name in names if name.startswith(self._prefix)]

    def drop_collection(self, name: str) -> None:
        self[name].drop()

    def as_database(self) -> Database:
        return cast(Database, self)

    def shard_like_the_old(self) -> None:
        """A renamed collection keeps its own sharding, and not that of the one it replaces."""
        for found in self._cluster_records("collections", "_id"):
            name = found["_id"].partition(".")[2]
            if not (found.get("unsplittable") or name.startswith(_ASIDE)):
                how = {"key": found["key"], "unique": found.get("unique", False)}
                self._live.client.admin.command("shardCollection", self[name].full_name, **how)

    def check_renaming(self) -> None:
        """Find out now what would stop the switch, when there is no way back."""
        if zoned := self._cluster_records("tags", "ns"):
            raise StoreError(
                f"{zoned[0]['ns']} has zones, so MongoDB will not replace it. "
                "Remove its zone ranges, and add them again afterwards."
            )
        for name in ("trial", "tried"):
            self._live.create_collection(self[name].name)
        self["trial"].rename(self["tried"].name, dropTarget=True)
        self["tried"].drop()

    def empty_the_rest(self) -> None:
        """Old collections with no new one go by a rename too. A late drop could hit new data."""
        built = set(self.list_collection_names())
        views = {found["name"] for found in self._live.list_collections() if _is_view(found)}
        if clashes := built & views:
            raise StoreError(f"{min(clashes)} is a view in this database. Drop it first.")
        for name in set(collection_names(self._live)) - built:
            self._live.create_collection(self[name].name)

    def mark_whole(self) -> None:
        """The point of no return, in one write."""
        still_ours = _FORMAT | {"aside": self._prefix}
        switching = {"$set": {"version": _SWITCHING}}
        if not self._live.meta.update_one(still_ours, switching).matched_count:
            raise StoreError("The restore stalled for so long that it was taken for dead.")

    def _cluster_records(self, collection: str, field: str) -> list[Document]:
        """What a sharded cluster notes of this database's collections, if we may read it."""
        if not is_sharded(self._live.command("hello")):
            return []
        name = self._live.name
        ours = {field: {"$gt": f"{name}.", "$lt": f"{name}/"}}
        try:
            return list(self._live.client.config[collection].find(ours))
        except OperationFailure as error:
            if error.code != _UNAUTHORIZED:
                raise
            raise StoreError(
                "On a sharded cluster a restore needs a database user with the role "
                "clusterManager, to shard the new collections as the old ones are."
            ) from error


@contextmanager
def building_aside(database: Database) -> Iterator[Aside]:
    """One at a time. What the block has not marked whole is dropped again."""
    prefix = f"{_ASIDE}{secrets.token_hex(4)}."
    with Meta(database.meta).lock(_LOCK):
        _clear_up(database)
        database.meta.update_one(_FORMAT, {"$set": {"aside": prefix}}, upsert=True)
        try:
            yield Aside(database, prefix)
        except BaseException:
            with suppress(DatabaseError):  # the next start does it
                _clear_up(database)
            raise


def finish_switch(database: Database) -> None:
    """Safe to repeat, and to run in several processes at once."""
    note = database.meta.find_one(_FORMAT | {"version": _SWITCHING})
    if note is None:
        return
    aside = Aside(database, note["aside"])
    for name in sorted(aside.list_collection_names(), key=lambda name: name == "meta"):
        try:
            aside[name].rename(name, dropTarget=True)
        except OperationFailure as error:
            if error.code != _NAMESPACE_NOT_FOUND:  # someone else was quicker
                raise


def is_switching(version: int) -> bool:
    return version == _SWITCHING


def is_unsettled(database: Database) -> bool:
    """Whether a restore is under way, or was cut short."""
    return bool(database.meta.find_one(_FORMAT | {"aside": {"$exists": True}}) or _built(database))


def settle(database: Database) -> None:
    """Wait for a restore that is alive; finish or clear away one that is not."""
    finish_switch(database)
    if is_unsettled(database):
        with Meta(database.meta).lock(_LOCK):
            _clear_up(database)


def data_identity(database: Database) -> object:
    """It changes as a switch ends, which puts another collection in the place of `meta`."""
    described = database.list_collections(filter={"name": "meta"})
    return [found.get("info", {}).get("uuid") for found in described]


def collection_names(database: Database) -> list[str]:
    """Those of the data in use."""
    kept = (found["name"] for found in database.list_collections() if not _is_view(found))
    return sorted(name for name in kept if not name.startswith(("system.", _ASIDE)))


def _clear_up(database: Database) -> None:
    # In this order, all that is dropped has been disowned, even if its builder is still alive.
    built = _built(database)
    disown = {"$unset": {"aside": ""}}
    database.meta.update_one(_FORMAT | {"version": {"$ne": _SWITCHING}}, disown)
    finish_switch(database)
    for name in built:
        database.drop_collection(name)


def _built(database: Database) -> list[str]:
    return [name for name in database.list_collection_names() if name.startswith(_ASIDE)]


def _is_view(description: Any) -> bool:
    return bool(description["type"] != "collection")
