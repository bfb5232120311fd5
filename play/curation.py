"""Clues that improve with play: reports from players, and grades from solve rates."""

from collections import defaultdict
from dataclasses import dataclass

from games.errors import OutOfTurnError
from play import solo
from play.context import Context
from store.clue_edits import ClueRecord
from store.reports import Report

# The least solve rate that makes a clue difficulty 1, and difficulty 2.
EASY_RATE, MEDIUM_RATE = 0.8, 0.55
ENOUGH_PLAYS = 30


@dataclass(frozen=True, slots=True)
class Regrade:
    record: ClueRecord
    difficulty: int


@dataclass(frozen=True, slots=True)
class CommonGuess:
    record: ClueRecord
    guess: str
    players: int


def report(context: Context, player: str, game_id: str, turn: int, reason: str, note: str) -> None:
    """A player can report only a clue whose answer they have been shown."""
    game = solo.settled(context, player, game_id).game
    if turn >= (len(game.rows) if game.is_over else game.turn):
        raise OutOfTurnError("row_not_played", "That row has not been played.")
    guess = game.results[turn].guess if turn < game.turn else None
    clue, now = game.rows[turn].clue, context.now()
    if not context.store.clue_edits.by_id([clue.id]):
        message = "This clue is not one of the host's, so the host cannot mend it."
        raise OutOfTurnError("not_the_hosts_clue", message)
    context.store.reports.put(
        Report(clue.id, player, reason, note, guess, now, clue.answer, clue.text)
    )


def reported(context: Context) -> list[tuple[ClueRecord, list[Report]]]:
    """The most reported first."""
    by_clue: dict[int, list[Report]] = defaultdict(list)
    for found in context.store.reports.all():
        by_clue[found.clue].append(found)
    records = context.store.clue_edits.by_id(by_clue)
    pairs = [(record, by_clue[clue_id]) for clue_id, record in records.items()]
    return sorted(pairs, key=lambda pair: -len(pair[1]))


def common_wrong_guesses(context: Context, min_players: int) -> list[CommonGuess]:
    """Guesses that many players agree on and that are still marked wrong, the commonest first."""
    common = (
        CommonGuess(record, guess, players)
        for record, guesses in context.store.clue_edits.wrongly_guessed(min_players)
        for guess, players in guesses.items()
        if players >= min_players and record.in_play and not record.clue.accepts(guess)
    )
    return sorted(common, key=lambda found: -found.players)


def regrades(context: Context, min_plays: int) -> list[Regrade]:
    """The clues whose solve rate belongs to another difficulty. It changes nothing."""
    graded = (Regrade(r, _grade(r)) for r in context.store.clue_edits.played(min_plays))
    return [change for change in graded if change.difficulty != change.record.clue.difficulty]


def _grade(record: ClueRecord) -> int:
    rate = record.solve_rate or 0
    return 1 if rate >= EASY_RATE else 2 if rate >= MEDIUM_RATE else 3
