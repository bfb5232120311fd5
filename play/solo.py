"""Playing one solo game: load it, apply a rule, save it with one conditional write."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from games.chain import game as rules
from games.chain.game import Game
from games.errors import RefusalError
from play import ranking, sessions
from play.context import Context
from play.dealing import next_row
from play.errors import NotFoundError
from store.games import StoredGame

_LAST_GAMES_SETTLED = 10

Rule = Callable[[StoredGame], Game]


def move(
    context: Context,
    claim: sessions.Claim,
    game_id: str,
    turn: int,
    word: str | None,
    arrived: datetime,
) -> StoredGame:
    """Answer the open row, or pass it (None). The same move again changes nothing."""

    def rule(stored: StoredGame) -> Game:
        if rules.is_repeat(stored.game, turn, word):
            # The first try may have failed before its write was safe from a crash.
            context.store.games.await_saved(stored)
            return rules.expire(stored.game, arrived)
        game = rules.move(stored.game, turn, word, arrived)
        if game.is_over:
            return game
        return rules.open_row(game, next_row(context, stored.supply, game.rows), arrived)

    moved = _apply_unread(context, claim, game_id, turn, rule)
    if moved is None:
        found = context.store.games.get(game_id)
        if found is None or found.session != claim.session:
            sessions.live(context, claim)
        moved = _apply(context, _own(found, claim.user), rule)
    context.last_moves.keep(moved)
    return moved


def hint(context: Context, player: str, game_id: str, turn: int, count: int | None) -> StoredGame:
    stored, now = owned(context, player, game_id), context.now()
    return _apply(context, stored, lambda stored: rules.hint(stored.game, turn, count, now))


def look(context: Context, player: str, game_id: str) -> StoredGame:
    return settle(context, owned(context, player, game_id))


def stop(context: Context, player: str, game_id: str) -> StoredGame:
    return settle(context, owned(context, player, game_id), rules.stop)


def catch_up(context: Context, player: str) -> list[StoredGame]:
    """Record the player's last games if they have ended, and return those still in play."""
    unrecorded = context.store.history.unrecorded(player, _LAST_GAMES_SETTLED)
    games = [look(context, player, game_id) for game_id in unrecorded]
    return [stored for stored in games if not stored.game.is_over]


def settle(
    context: Context, stored: StoredGame, end: Callable[[Game, datetime], Game] = rules.expire
) -> StoredGame:
    """End the game if it is time to, and record it if it has ended. Safe to repeat."""
    now = context.now()
    stored = _apply(context, stored, lambda stored: end(stored.game, now))
    if stored.game.is_over and not stored.recorded:
        _count_plays(context, stored)
        ranking.enter(context, stored)
        context.store.games.mark_recorded(stored)
        return stored._replace(recorded=True)
    return stored


def owned(context: Context, player: str, game_id: str) -> StoredGame:
    return _own(context.store.games.get(game_id), player)


def _own(stored: StoredGame | None, player: str) -> StoredGame:
    if stored is None or stored.player != player:
        raise NotFoundError("game_not_found", "There is no such game, or it is not yours.")
    return stored


def _apply(context: Context, stored: StoredGame, rule: Rule) -> StoredGame:
    """If another request moves first, the rule is applied to the game as that one left it."""
    while (game := rule(stored)) is not stored.game:
        if context.store.games.save(stored.id, stored.game, game):
            return stored._replace(game=game)
        stored = owned(context, stored.player, stored.id)
    return stored


def _apply_unread(
    context: Context, claim: sessions.Claim, game_id: str, turn: int, rule: Rule
) -> StoredGame | None:
    """Make the move on this worker's own copy. None if that cannot be done: read the game."""
    copy = context.last_moves.take(game_id)
    if copy and copy.game.turn == turn and copy.session == claim.session:
        with suppress(RefusalError):
            game = rule(copy)
            if context.store.games.save(game_id, copy.game, game, claim.session):
                return copy._replace(game=game)
    return None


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
