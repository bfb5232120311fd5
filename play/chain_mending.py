"""Keeping retired clues and old wordings out of stored chains: dailies' and links'."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from games.chain.memory_bank import MemoryBank
from games.chain.mending import without_row
from games.chain.row import Row
from play.context import Context
from play.off_the_loop import off_the_loop


def mend_chains(context: Context, chain_ids: Sequence[str]) -> int:
    """Returns how many needed it."""
    store = context.store

    @cache
    def bank() -> MemoryBank:
        return MemoryBank(store.clues.built_in())

    def mended(chain: Sequence[Row]) -> list[Row]:
        rows = list(chain)
        records = store.clue_edits.by_id(row.clue.id for row in rows)
        for place, row in enumerate(chain):
            record = records.get(row.clue.id)
            if row not in rows[place : place + 1] or not (record and record.outdates(row.clue)):
                continue
            if record.in_play and record.clue.answer == row.clue.answer:
                # The row keeps its worth.
                reworded = replace(record.clue, difficulty=row.clue.difficulty)
                rows[place] = replace(row, clue=reworded)
            else:
                rows = off_the_loop(partial(without_row, rows, place, bank(), context.rng))
        return rows

    return sum(store.chains.update(chain_id, mended) for chain_id in chain_ids)
