"""Playing one solo game: load it, apply a rule, save it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Protocol

from games.chain import game as rules
from games.chain.game import Game
from games.errors import IllegalMoveError
from games.summit import rules as summit_rules
from play import attempts, ranking
from play.context import Context
from play.dealing import next_row
from play.errors import NotFoundError
from play.packs.withholding import is_game_withheld, refuse_a_withheld_game
from store.game_document import StoredGame

_LAST_GAMES_SETTLED = 10


class _Rules(Protocol):
    def is_repeat(self, game: Game, turn: int, word: str | None) -> bool: ...
    def move(self, game: Game, turn: int, word: str | None, now: datetime) -> Game: ...
    def hint(self, game: Game, turn: int, count: int | None, now: datetime) -> Game: ...
    def stop(self, game: Game, now: datetime) -> Game: ...


class GameNotFoundError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("game_not_found", "There is no such game, or it is not yours.")


def move(
    context: Context, player: str, game_id: str, turn: int, word: str | None, arrived: datetime
) -> StoredGame:
    """Answer the open row, or pass it (None). The same move again changes nothing."""

    is_repeat = False

    def rule(stored: StoredGame) -> Game:
        nonlocal is_repeat
        refuse_a_withheld_game(context, stored)
        if is_repeat := _rules_of(stored.game).is_repeat(stored.game, turn, word):
            return rules.expire(stored.game, arrived)
        game = _rules_of(stored.game).move(stored.game, turn, word, arrived)
        if game.is_over or game.current:
            return game
        return rules.open_row(game, next_row(context, stored.source, game.rows), arrived)

    stored = _update(context, player, game_id, rule)
    if is_repeat:  # the first try may have failed before its write was safe from a crash
        context.store.games.await_saved(stored)
    return stored


def hint(context: Context, player: str, game_id: str, turn: int, count: int | None) -> StoredGame:
    now = context.now()

    def rule(stored: StoredGame) -> Game:
        refuse_a_withheld_game(context, stored)
        if stored.mode == "assignment":
            raise IllegalMoveError("no_hints", "Homework has no hints.")
        return _rules_of(stored.game).hint(stored.game, turn, count, now)

    return _update(context, player, game_id, rule)


def stop(game: Game, now: datetime) -> Game:
    """The `end` for a player who wants no more."""
    return _rules_of(game).stop(game, now)


def shown(
    context: Context,
    player: str,
    game_id: str,
    end: Callable[[Game, datetime], Game] = rules.expire,
) -> StoredGame:
    """As `settled`, for a player who is to read its words."""

    def rule(stored: StoredGame) -> Game:
        refuse_a_withheld_game(context, stored)
        return end(stored.game, now)

    now = context.now()
    return _recorded(context, _update(context, player, game_id, rule))


def settled(
    context: Context,
    player: str,
    game_id: str,
    end: Callable[[Game, datetime], Game] = rules.expire,
) -> StoredGame:
    """The game, ended if it is time to, and recorded if it has ended. Safe to repeat."""
    now = context.now()
    return _recorded(context, _update(context, player, game_id, lambda s: end(s.game, now)))


def settle(context: Context, stored: StoredGame) -> StoredGame:
    """As `settled`, for a game that is in hand."""
    with suppress(GameNotFoundError):  # its player was just merged or deleted
        return stored if stored.recorded else settled(context, stored.player, stored.id)
    return stored


def catch_up(context: Context, player: str) -> list[StoredGame]:
    """Record the player's last games if they have ended, and return those still in play."""
    unrecorded = context.store.history.unrecorded(player, _LAST_GAMES_SETTLED)
    games = [settled(context, player, game_id) for game_id in unrecorded]
    return [stored for stored in games if not stored.game.is_over]


def resumable(context: Context, player: str) -> list[StoredGame]:
    return [stored for stored in catch_up(context, player) if not is_game_withheld(context, stored)]


def _rules_of(game: Game) -> _Rules:
    return summit_rules if game.climb else rules


def _update(
    context: Context, player: str, game_id: str, rule: Callable[[StoredGame], Game]
) -> StoredGame:
    def if_own(stored: StoredGame) -> Game:
        if stored.player != player:
            raise GameNotFoundError
        return rule(stored)

    if stored := context.store.games.update(game_id, if_own):
        return stored
    raise GameNotFoundError


def _recorded(context: Context, stored: StoredGame) -> StoredGame:
    if stored.game.is_over and not stored.recorded:
        _count_plays(context, stored)
        ranking.enter(context, stored)
        attempts.release_chain(context, stored.source.chain or "")
        context.store.games.mark_recorded(stored, context.now())
        return replace(stored, due=None)
    return stored


def _count_plays(context: Context, stored: StoredGame) -> None:
    """A clue met with hints to hand, or for the second time, would look easier than it is."""
    game = stored.game
    if game.clock.is_timed and not stored.replay:
        context.store.clues.count_plays(
            stored.id,
            solved=[result.row.clue.id for result in game.results if result.correct],
            missed=[result.row.clue.id for result in game.results if not result.correct],
            cut_off=[game.current.clue.id] if game.current else [],
        )
        for result in game.results:
            if result.guess and not result.correct:
                context.store.clues.note_wrong_guess(result.row.clue, result.guess, stored.player)
