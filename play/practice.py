"""Practice: no clock, with hints, and the clues that a player missed."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from pydantic import Field, StrictBool

from games.chain.review import schedule
from games.chain.row import ROWS, Clue
from games.chain.seen import SeenClues
from games.errors import InvalidRequestError, OutOfTurnError
from games.packs import knowledge
from play import classic, solo
from play.context import Context
from play.packs import finding, planning
from play.starting import Started, begin, new_game
from store.clue_document import RIDDLES
from store.game_document import RowSource, StoredGame

_GAMES_REVIEWED = 200


class Options(classic.Options):
    missed: StrictBool = Field(default=False, description="Practice: bring back missed clues.")
    missed_in: str | None = Field(
        default=None,
        max_length=64,
        description="Practice: a finished game with a `total`, to be asked its missed words again.",
    )


class Missed(NamedTuple):
    due: list[Clue]  # as they now read, the most pressing first
    later: int  # how many more will come back on another day


def start(context: Context, player: str, today: date, options: Options) -> Started:
    earlier = solo.shown(context, player, options.missed_in) if options.missed_in else None
    source = _missed_in_game(context, earlier) if earlier else _dealt(context, player, options)
    new = new_game(context, player, "practice", today, source, timed=False)
    # Going over homework adds to what that pupil knows of it. It is handed to no one.
    return begin(context, replace(new, homework=earlier.homework if earlier else None))


def _missed_in_game(context: Context, stored: StoredGame) -> RowSource:
    was, missed = stored.source, knowledge.missed_in(stored.game)
    if not (was.planned and stored.game.is_over and missed):
        message = "That is not a finished game of a pack in which you missed a word."
        raise OutOfTurnError("nothing_missed", message)
    try:
        has_word = finding.find(context, was.pack_id or "").has_word
    except finding.PackNotFoundError:
        has_word = finding.among([row.clue for row in was.planned])
    planned = tuple(planning.staircase(missed, has_word, context.rng))
    return RowSource(pack=was.pack, pack_id=was.pack_id, planned=planned)


def _dealt(context: Context, player: str, options: Options) -> RowSource:
    if options.missed and (options.pack or options.difficulty):
        message = '"missed" cannot be combined with a pack or a difficulty.'
        raise InvalidRequestError("invalid_request", message)
    review = tuple(missed_clues(context, player).due[:ROWS]) if options.missed else ()
    if options.missed and not review:
        raise OutOfTurnError("nothing_missed", "You have no missed clues to go over.")
    source = classic.row_source(context, player, options)
    seen = SeenClues.of(set(source.seen) - {clue.id for clue in review})
    return replace(source, review=review, seen=seen)


def missed_clues(context: Context, player: str) -> Missed:
    reviews, now = schedule(context.store.history.attempts(player, _GAMES_REVIEWED)), context.now()
    records = context.store.clue_edits.by_id(reviews).values()
    clues = [record.clue for record in records if record.in_play and record.pack != RIDDLES]
    due = [clue for clue in clues if reviews[clue.id].due <= now]
    # Those on their way to being learnt come first, or a long list would upset their days.
    due.sort(key=lambda clue: (reviews[clue.id].times_solved, reviews[clue.id].due), reverse=True)
    return Missed(due, len(clues) - len(due))
