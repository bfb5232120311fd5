"""Taking a retired or reworded clue away from those who have yet to reach it."""

from dataclasses import dataclass, field
from datetime import date

from play import summit, summit_days
from play.chain_mending import mend_chains
from play.context import Context
from play.dealing import NoCluesError
from store.clue_edits import ClueRecord
from store.imported_puzzles import ImportedPuzzle


@dataclass(slots=True)
class Withdrawal:
    chains: int  # dailies and links that were mended
    dealt_again: list[date] = field(default_factory=list)
    given_free: list[date] = field(default_factory=list)
    games_waiting: int = 0  # of those days, to which the sweeper has yet to give the turn


def withdraw(context: Context, record: ClueRecord) -> Withdrawal:
    """Bring all that was dealt into line with the clue as it now stands. Safe to repeat."""
    store, clue = context.store, record.clue
    done = Withdrawal(mend_chains(context, store.chains.with_clue(clue.id)))
    # A day that is being set just now may have drawn the clue.
    with store.meta.lock(summit_days.SETTING_LOCK):
        days = store.summits.days_with(clue.id)
    for day in days:
        for turn, row in enumerate(summit_days.puzzle_of(context, day).turns):
            if row.clue.id != clue.id or (record.in_play and row.clue == clue):
                continue
            if _deal_again(context, day):
                done.dealt_again.append(day)
            elif record.outdates(row.clue):
                done.games_waiting += summit.free_turn(context, day, turn)
                done.given_free.append(day)
    return done


def remove_puzzle(context: Context, puzzle: ImportedPuzzle) -> tuple[int, int]:
    """Returns how many clues left play, and how many chains were mended. Safe to repeat."""
    store = context.store
    records = store.clue_edits.by_id(store.imported_puzzles.take_out_of_play(puzzle.id))
    if puzzle.pack:
        store.packs.recount(puzzle.pack)
    chains = 0
    for record in records.values():
        store.reports.dismiss(record.clue.id)
        chains += withdraw(context, record).chains
    store.imported_puzzles.forget(puzzle.id)
    return len(records), chains


def _deal_again(context: Context, day: date) -> bool:
    """Its riddle stays if it is still in play, since the home page may have shown it."""
    try:
        summit_days.deal_again(context, day, keep_riddle=True)
    except (summit_days.AlreadyStartedError, NoCluesError):
        return False
    return True
