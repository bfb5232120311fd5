"""Named sets of imported clues."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b

from games.chain.row import Clue
from games.names import name_key
from store.clue_document import CLUE_FIELDS, from_document
from store.records import record_from
from store.types import Collection, Document


@dataclass(frozen=True, slots=True)
class Pack:
    key: str
    name: str
    clues: int

    @property
    def id(self) -> str:
        return listed_id(self.name)


def listed_id(name: str) -> str:
    """Fit for an address, which a name may not be."""
    return blake2b(name_key(name).encode(), digest_size=6).hexdigest()


class Packs:
    def __init__(self, packs: Collection, clues: Collection) -> None:
        self._packs = packs
        self._clues = clues

    def add(self, name: str) -> None:
        fresh = {"name": name, "clues": 0}
        self._packs.update_one({"_id": name_key(name)}, {"$setOnInsert": fresh}, upsert=True)

    def grow(self, key: str, clues: int) -> None:
        self._packs.update_one({"_id": key}, {"$inc": {"clues": clues}})

    def recount(self, key: str) -> None:
        """The count is stored, so that listing packs costs the same however large they are."""
        count = self._clues.count_documents(_playable_in(key))
        self._packs.update_one({"_id": key}, {"$set": {"clues": count}})

    def clues_of(self, pack: Pack) -> Iterator[Clue]:
        return map(from_document, self._clues.find(_playable_in(pack.key), CLUE_FIELDS))

    def named(self, name: str) -> Pack | None:
        found = self._packs.find_one({"_id": name_key(name)})
        return _pack(found) if found else None

    def all(self) -> list[Pack]:
        return [_pack(found) for found in self._packs.find().sort("_id")]

    def remove(self, pack: Pack) -> None:
        self._clues.delete_many({"pack": pack.key})
        self._packs.delete_one({"_id": pack.key})


def _pack(document: Document) -> Pack:
    return record_from(Pack, document | {"key": document["_id"]})


def _playable_in(key: str) -> Document:
    return {"pack": key, "rand": {"$gte": 0}}
