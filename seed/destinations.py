"""Where an import's clues go."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from games.chain.row import Clue
from games.names import name_key
from seed.importer import Destination
from store.clue_document import NO_PACK
from store.clues import Origins
from store.store import Store


@contextmanager
def into_store(store: Store, pack_name: str | None) -> Iterator[Destination]:
    def add(clues: Sequence[Clue], origins: Origins | None = None) -> list[Clue]:
        # First, so that an import that is cut short leaves no clue without its pack.
        if pack_name:
            store.packs.add(pack_name)
        added = store.clues.add_imported(clues, pack_key(pack_name), origins)
        if pack_name:
            store.packs.grow(pack_key(pack_name), len(added))
        return added

    try:
        yield add
    finally:
        if pack_name:
            store.packs.recount(pack_key(pack_name))


@contextmanager
def dry_run() -> Iterator[Destination]:
    """Keeps only ids, in a temporary file, so that memory stays flat here too."""
    with closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute("CREATE TABLE seen (id INTEGER PRIMARY KEY)")
        insert = "INSERT OR IGNORE INTO seen VALUES (?)"
        yield lambda clues, _: [c for c in clues if seen.execute(insert, [c.id]).rowcount]


def pack_key(pack_name: str | None) -> str:
    return name_key(pack_name) if pack_name else NO_PACK
