"""Whole games of Penguins, without a room."""

from datetime import UTC, datetime
from random import Random

from games.penguins.room import GAME, Move
from games.rooms.game import Player, RuleContext
from games.rooms.turn_clock import TurnOptions


def game(seed, players, choose):
    """Each state of a game, with the move that was then made."""
    ctx = RuleContext(datetime(2030, 1, 1, tzinfo=UTC), Random(seed), None, None)
    state = GAME.start([Player(n, str(n)) for n in range(players)], TurnOptions(), {}, ctx)
    while GAME.to_move(state):
        move = choose(state, ctx)
        yield state, move, ctx
        state = GAME.apply(state, state.mover, Move(**move), ctx)[0]
    yield state, None, ctx


def hard_bots_wins(games):
    """Of so many two-seat games against random play, with seeds from 0."""

    def choose(state, ctx):
        return GAME.house_move(state, state.mover, "easy" if state.mover else "hard", ctx)

    finals = [list(game(seed, 2, choose))[-1][0].position for seed in range(games)]
    return sum(position.score(0) > position.score(1) for position in finals)
