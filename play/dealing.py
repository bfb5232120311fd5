"""A game's next row, from its stored chain or from the dealer."""

from collections.abc import Sequence
from dataclasses import replace

from games.chain.bank import Bank, ListBank
from games.chain.dealer import Dealer
from games.chain.memory_bank import MemoryBank
from games.chain.mending import joins
from games.chain.row import Clue, Row
from games.errors import OutOfTurnError
from games.names import name_key
from play.chain_mending import mend_chains
from play.context import Context
from store.game_document import RowSource
from store.packs import listed_id


class NoCluesError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__("no_clues", "There are no clues to deal. The host needs to seed some.")


def next_row(context: Context, source: RowSource, rows: Sequence[Row]) -> Row | None:
    """None when the game has had all its rows."""
    if source.planned:
        return source.planned[len(rows)] if len(rows) < len(source.planned) else None
    if source.chain:
        return _from_chain(context, source.chain, rows)
    if source.review:
        source = replace(source, review=_as_they_now_read(context, source.review))
        if {clue.answer for clue in source.review} <= {row.clue.answer for row in rows}:
            return None
    return dealer_for(context, source).deal(rows)


def dealer_for(context: Context, source: RowSource) -> Dealer:
    indexes = context.store.clue_indexes
    first: Bank | None = None
    if source.review:
        first = ListBank(source.review)
    elif source.pack:
        first = _pack_bank(context, source.pack, source.pack_id)
    bank = indexes.built_in() if first else indexes.classic()
    return Dealer(bank, context.rng, first, source.seen, source.difficulty)


def _pack_bank(context: Context, name: str, pack_id: str | None) -> Bank:
    # An earlier release's game has only the name.
    if pack_id in (None, listed_id(name)):
        return context.store.clue_indexes.pack(name_key(name))
    own = context.store.own_packs.get(str(pack_id))
    return MemoryBank(own.clues if own else ())


def _from_chain(context: Context, chain_id: str, rows: Sequence[Row]) -> Row | None:
    chains, turn = context.store.chains, len(rows)
    if not rows:
        # It may have been made from an old game, or dealt just as a clue was retired.
        mend_chains(context, [chain_id])
    try:
        chain = chains.recent_rows(chain_id, context.now()) if rows else ()
        if not (is_in_step := bool(rows) and rows[-1] in chain[turn - 1 : turn]):
            chain = chains.rows(chain_id)
    except KeyError:  # its sender was deleted just as this game began
        return None
    if turn >= len(chain):
        return None
    if is_in_step or not rows or _goes_on(rows, chain[turn]):
        return chain[turn]
    # The chain was mended just where this player stood.
    return Dealer(context.store.clue_indexes.built_in(), context.rng).deal(rows)


def _goes_on(rows: Sequence[Row], row: Row) -> bool:
    return joins(rows[-1], row) and all(row.clue.answer != had.clue.answer for had in rows)


def _as_they_now_read(context: Context, clues: Sequence[Clue]) -> tuple[Clue, ...]:
    records = context.store.clue_edits.by_id(clue.id for clue in clues)
    known = (records[clue.id] for clue in clues if clue.id in records)
    return tuple(record.clue for record in known if record.in_play)
