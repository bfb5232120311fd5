"""Packs that players have made. Each is one document, so a save is whole or not at all."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from threading import Lock
from weakref import WeakValueDictionary

from pymongo.errors import DuplicateKeyError

from games.chain.row import Clue
from store.pacing import chunks, paced
from store.records import document_of, record_from
from store.types import Collection, Document

_FEW_CLUES = 100


@dataclass(frozen=True, slots=True)
class PackHeading:
    id: str
    owner: str
    name: str
    size: int
    changed_at: datetime
    version: int


@dataclass(frozen=True)
class OwnPack(PackHeading):
    clues: tuple[Clue, ...]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for clue in self.clues for word in (clue.answer, *clue.also))


class OwnPacks:
    def __init__(self, collection: Collection) -> None:
        self._packs = collection
        self._in_use: WeakValueDictionary[PackHeading, OwnPack] = WeakValueDictionary()
        self._reading = Lock()

    def add(self, pack: OwnPack) -> bool:
        """False if a pack has this id already."""
        try:
            self._packs.insert_one(_document(pack))
        except DuplicateKeyError:
            return False
        return True

    def get(self, pack_id: str) -> OwnPack | None:
        """A large one may take 20 MB, so a class that starts on it together shares one copy."""
        heading = self.heading(pack_id)
        if heading is None:
            return None
        if heading.size <= _FEW_CLUES:
            return self._read(pack_id)
        with self._reading:
            pack = self._in_use.get(heading) or self._read(pack_id)
            if pack and pack.version == heading.version:
                self._in_use[heading] = pack
            return pack

    def _read(self, pack_id: str) -> OwnPack | None:
        found = self._packs.find_one({"_id": pack_id})
        if found is None:
            return None
        clues = tuple(record_from(Clue, clue) for clue in paced(found["clues"]))
        return replace(record_from(OwnPack, found | {"clues": ()}), clues=clues)

    def heading(self, pack_id: str) -> PackHeading | None:
        found = self._packs.find_one({"_id": pack_id}, {"clues": False})
        return record_from(PackHeading, found) if found else None

    def replace(self, pack: OwnPack, version: int) -> bool:
        """False unless the stored pack is at that version."""
        unchanged = {"_id": pack.id, "owner": pack.owner, "version": version}
        return self._packs.replace_one(unchanged, _document(pack)).matched_count == 1

    def headings_of(self, owner: str) -> list[PackHeading]:
        """The last changed first."""
        found = self._packs.find({"owner": owner}, {"clues": False}).sort("changed_at", -1)
        return [record_from(PackHeading, pack) for pack in found]

    def of_owner(self, owner: str) -> Iterator[OwnPack]:
        """One in memory at a time."""
        return filter(None, (self.get(heading.id) for heading in self.headings_of(owner)))

    def count_of(self, owner: str) -> int:
        return self._packs.count_documents({"owner": owner})

    def remove(self, pack_id: str) -> None:
        self._packs.delete_one({"_id": pack_id})

    def move_player(self, player: str, to: str) -> None:
        self._packs.update_many({"owner": player}, {"$set": {"owner": to}})

    def remove_player(self, player: str) -> None:
        self._packs.delete_many({"owner": player})


def _document(pack: OwnPack) -> Document:
    parts = (document_of(replace(pack, clues=tuple(some))) for some in chunks(pack.clues, 50))
    clues = [clue for part in paced(parts) for clue in part["clues"]]
    return document_of(replace(pack, clues=())) | {"clues": clues}
