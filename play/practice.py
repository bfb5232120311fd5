"""Practice: no clock, with hints, and the clues that a player missed."""

from dataclasses import replace
from datetime import date

from pydantic import Field, StrictBool

from games.chain.row import ROWS, Clue
from games.chain.seen import SeenClues
from games.errors import InvalidRequestError, OutOfTurnError
from play import classic
from play.context import Context
from play.starting import Started, begin, new_game

_GAMES_REVIEWED = 50


class Options(classic.Options):
    difficulty: int | None = Field(default=None, strict=True, ge=1, le=3, description="Practice.")
    missed: StrictBool = Field(default=False, description="Practice: bring back missed clues.")


def start(context: Context, player: str, today: date, options: Options) -> Started:
    if options.missed and (options.pack or options.difficulty):
        message = '"missed" cannot be combined with a pack or a difficulty.'
        raise InvalidRequestError("invalid_request", message)
    review = missed_clues(context, player) if options.missed else ()
    if options.missed and not review:
        raise OutOfTurnError("nothing_missed", "You have no missed clues to go over.")
    source = classic.row_source(context, player, options)
    seen = SeenClues.of(set(source.seen) - {clue.id for clue in review})
    source = replace(source, difficulty=options.difficulty, review=review, seen=seen)
    return begin(context, new_game(context, player, "practice", today, source, timed=False))


def missed_clues(context: Context, player: str) -> tuple[Clue, ...]:
    """Clues that the player did not solve unaided when they last met them, as they now read."""
    solved: dict[int, bool] = {}
    for stored in context.store.history.games(player, _GAMES_REVIEWED):
        for result in stored.game.results:
            solved.setdefault(result.row.clue.id, result.correct and not result.row.hints)
    missed = [clue_id for clue_id, was_solved in solved.items() if not was_solved][:ROWS]
    records = context.store.clue_edits.by_id(missed).values()
    return tuple(record.clue for record in records if record.in_play)
