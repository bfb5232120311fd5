"""The rows that room games are dealt."""

from games.chain.dealer import Dealer
from games.chain.row import Row
from games.errors import OutOfTurnError
from play.context import Context
from play.packs import finding, planning

_MEDIUM_EVERY = 5


def chain(context: Context) -> list[Row]:
    return Dealer(context.store.clue_indexes.classic(), context.rng).complete()


def gentle(context: Context, count: int) -> list[Row]:
    """From the built-in bank, for a class: easy clues, with a medium one now and then."""
    bank, rows = context.store.clue_indexes.built_in(), list[Row]()
    for number in range(1, count + 1):
        difficulty = 1 if number % _MEDIUM_EVERY else 2
        if not (row := Dealer(bank, context.rng, difficulty=difficulty).deal(rows)):
            break
        rows.append(row)
    return rows


def from_pack(context: Context, name_or_id: str, count: int) -> list[Row]:
    """The clues are chosen first, so that only they need to be linked."""
    pack = playable(context, name_or_id)
    clues = list(pack.clues(()))
    chosen = context.rng.sample(clues, min(count, len(clues)))
    return planning.staircase(chosen, pack.has_word, context.rng)


def playable(context: Context, name_or_id: str) -> finding.PlayablePack:
    pack = finding.find(context, name_or_id)
    if not pack.size:
        raise OutOfTurnError("no_clues", "This pack has no clues to play.")
    return pack
