"""What every solo mode's start has in common."""

import secrets
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from games.chain import game as rules
from games.chain.game import Game
from play import attempts, solo
from play.context import Context
from play.dealing import NoCluesError, next_row
from store.game_document import RowSource, StoredGame

FIRST_LOOK = timedelta(seconds=90)


class Started(NamedTuple):
    stored: StoredGame
    is_new: bool


def new_game(
    context: Context, player: str, mode: str, day: date, source: RowSource, timed: bool = True
) -> StoredGame:
    """A game at its first row, not yet stored."""
    first = next_row(context, source, [])
    if first is None:
        raise NoCluesError
    return unsaved_game(
        context, player, mode, day, rules.start(first, context.now(), timed), source
    )


def unsaved_game(
    context: Context, player: str, mode: str, day: date, game: Game, source: RowSource
) -> StoredGame:
    due = context.now() + FIRST_LOOK
    return StoredGame(secrets.token_hex(12), player, mode, day, game, source, due=due)


def begin(context: Context, new: StoredGame) -> Started:
    """Store the game. If it would be a second first attempt at its chain, return the first."""
    if new.source.chain and not new.replay:
        if earlier := attempts.first_attempt(context, new.player, new.source.chain):
            return resume(context, earlier, new.challenges)
        new = replace(new, id=attempts.first_attempt_id(new.player, new.source.chain))
    if context.store.games.add(new):
        return Started(new, is_new=True)
    return resume(context, new, new.challenges)


def resume(context: Context, stored: StoredGame, answering: tuple[str, ...]) -> Started:
    for link in answering:
        context.store.games.answer_challenge(stored.id, link)
    return Started(solo.settled(context, stored.player, stored.id), is_new=False)
