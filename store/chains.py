"""Chains that were dealt beforehand, so that several players can have the same one."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from pymongo.errors import DuplicateKeyError

from games.chain.row import Row
from store.game_document import row_document, row_from
from store.types import Collection

_CHAINS_IN_MEMORY = 256


class Chains:
    def __init__(self, collection: Collection) -> None:
        self._chains = collection
        # A chain never changes, so a guess need not read it again.
        self.rows = lru_cache(_CHAINS_IN_MEMORY)(self._read)

    def ensure(self, chain_id: str, deal: Callable[[], Sequence[Row]]) -> None:
        """Deal the chain unless it exists. Of two dealt at once, the first stored stands."""
        if self.exists(chain_id):
            return
        with suppress(DuplicateKeyError):
            self._chains.insert_one({"_id": chain_id, "rows": list(map(row_document, deal()))})

    def exists(self, chain_id: str) -> bool:
        return bool(self._chains.find_one({"_id": chain_id}, ["_id"]))

    def remove(self, chain_id: str) -> None:
        self._chains.delete_one({"_id": chain_id})

    def _read(self, chain_id: str) -> tuple[Row, ...]:
        found = self._chains.find_one({"_id": chain_id})
        if found is None:
            raise KeyError(chain_id)
        return tuple(map(row_from, found["rows"]))
