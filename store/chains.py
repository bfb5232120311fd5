"""Chains that were dealt beforehand, so that several players can have the same one.

Each write gives a chain a new `stamp`, by which a worker knows that its copy is out of date.
"""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache

from pymongo.errors import DuplicateKeyError

from games.chain.row import Row
from store.game_document import row_document, row_from
from store.types import Collection, Document

_CHAINS_IN_MEMORY = 64  # one from a pack with the longest clues takes about 400 kB


class Chains:
    def __init__(self, collection: Collection) -> None:
        self._chains = collection
        self._stamp_in = lru_cache(_CHAINS_IN_MEMORY)(
            lambda chain_id, _second: self._find(chain_id, ["stamp"]).get("stamp")
        )
        self._rows_at = lru_cache(_CHAINS_IN_MEMORY)(lambda chain_id, _stamp: self.rows(chain_id))

    def rows(self, chain_id: str) -> tuple[Row, ...]:
        return _rows(self._find(chain_id))

    def recent_rows(self, chain_id: str, now: datetime) -> tuple[Row, ...]:
        """At most a second out of date, so that most guesses on a busy chain read nothing."""
        return self._rows_at(chain_id, self._stamp_in(chain_id, int(now.timestamp())))

    def ensure(self, chain_id: str, deal: Callable[[], Sequence[Row]]) -> None:
        """Deal the chain unless it exists. Of two dealt at once, the first stored stands."""
        if self.exists(chain_id):
            return
        with suppress(DuplicateKeyError):
            self._chains.insert_one({"_id": chain_id, **_fields(deal())})

    def update(self, chain_id: str, rule: Callable[[Sequence[Row]], Sequence[Row]]) -> bool:
        """Apply the rule and save, again if another got there first. False if nothing changed."""
        while found := self._chains.find_one({"_id": chain_id}):
            old = _rows(found)
            if (new := tuple(rule(old))) == old:
                break
            as_read = {"_id": chain_id, "stamp": found.get("stamp")}
            if self._chains.update_one(as_read, {"$set": _fields(new)}).matched_count:
                self._stamp_in.cache_clear()
                return True
        return False

    def with_clue(self, clue_id: int) -> list[str]:
        return [found["_id"] for found in self._chains.find({"rows.clue_id": clue_id}, ["_id"])]

    def exists(self, chain_id: str) -> bool:
        return bool(self._chains.find_one({"_id": chain_id}, ["_id"]))

    def remove(self, chain_id: str) -> None:
        self._chains.delete_one({"_id": chain_id})

    def _find(self, chain_id: str, only: list[str] | None = None) -> Document:
        found = self._chains.find_one({"_id": chain_id}, only)
        if found is None:
            raise KeyError(chain_id)
        return found


def _rows(found: Document) -> tuple[Row, ...]:
    return tuple(map(row_from, found["rows"]))


def _fields(rows: Sequence[Row]) -> Document:
    return {"rows": list(map(row_document, rows)), "stamp": secrets.token_hex(8)}
