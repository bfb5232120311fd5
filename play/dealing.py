"""A game's next row, from its stored chain or from the dealer."""

from collections.abc import Sequence

from games.chain.bank import Bank, ListBank
from games.chain.dealer import Dealer
from games.chain.row import Row
from games.errors import OutOfTurnError
from games.names import name_key
from play.context import Context
from store.game_document import RowSource


class NoCluesError(OutOfTurnError):
    def __init__(self) -> None:
        super().__init__("no_clues", "There are no clues to deal. The host needs to seed some.")


def next_row(context: Context, source: RowSource, rows: Sequence[Row]) -> Row | None:
    """None when the game has had all its rows."""
    if source.chain:
        try:
            chain = context.store.chains.rows(source.chain)
        except KeyError:  # its sender was deleted just as this game began
            return None
        return chain[len(rows)] if len(rows) < len(chain) else None
    if source.review and {c.answer for c in source.review} <= {row.clue.answer for row in rows}:
        return None
    return dealer_for(context, source).deal(rows)


def dealer_for(context: Context, source: RowSource) -> Dealer:
    indexes = context.store.clue_indexes
    first: Bank | None = None
    if source.review:
        first = ListBank(source.review)
    elif source.pack:
        first = indexes.pack(name_key(source.pack))
    bank = indexes.built_in() if first else indexes.classic()
    return Dealer(bank, context.rng, first, source.seen, source.difficulty)
