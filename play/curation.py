"""Clues that improve with play: reports from players, and grades from solve rates."""

from dataclasses import dataclass

from games.errors import OutOfTurnError
from play import solo
from play.context import Context
from store.clue_edits import ClueRecord
from store.reports import Report

# The least solve rate that makes a clue difficulty 1, and difficulty 2.
EASY_RATE, MEDIUM_RATE = 0.8, 0.55
ENOUGH_PLAYS = 30
_REPORTS_READ = 20


@dataclass(frozen=True, slots=True)
class ReportedClue:
    record: ClueRecord
    count: int
    latest: list[Report]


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


def reported(context: Context, limit: int) -> list[ReportedClue]:
    """The most reported first. Reports of a clue that went with its pack are closed on the way."""
    reports = context.store.reports
    while True:
        counts = reports.most_reported(limit)
        records = context.store.clue_edits.by_id(counts)
        if len(records) == len(counts):
            return [
                ReportedClue(records[clue_id], count, reports.latest(clue_id, _REPORTS_READ))
                for clue_id, count in counts.items()
            ]
        for clue_id in counts.keys() - records.keys():
            reports.dismiss(clue_id)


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
