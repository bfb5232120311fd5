"""Named sets of imported clues."""

from dataclasses import dataclass

from games.names import name_key
from store.types import Collection, Document


@dataclass(frozen=True, slots=True)
class Pack:
    key: str
    name: str


class Packs:
    def __init__(self, collection: Collection) -> None:
        self._packs = collection

    def add(self, name: str) -> None:
        self._packs.update_one(
            {"_id": name_key(name)}, {"$setOnInsert": {"name": name}}, upsert=True
        )

    def named(self, name: str) -> Pack | None:
        found = self._packs.find_one({"_id": name_key(name)})
        return _pack(found) if found else None

    def all(self) -> list[Pack]:
        return [_pack(found) for found in self._packs.find().sort("_id")]

    def remove(self, pack: Pack) -> None:
        self._packs.delete_one({"_id": pack.key})


def _pack(document: Document) -> Pack:
    return Pack(document["_id"], document["name"])
