from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import RefusalError
from games.penguins.board import connected, grow_board, outer_edge
from games.penguins.position import Position, Stack
from games.penguins.room import GAME, Move
from tests.support.penguins import game, hard_bots_wins

CELLS = tuple((x, y) for x in range(5) for y in range(5) if (x, y) not in ((0, 0), (4, 4), (2, 2)))


def at_random(state, ctx):
    move = GAME.default_move(state, state.mover, ctx)
    if "target_amount" in move:
        move["target_amount"] = ctx.rng.randint(1, 2 * move["target_amount"] - 1)
    return move


def test_a_hole_is_not_the_outer_edge():
    inner = {(1, 1), (1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2), (3, 3)}
    assert set(CELLS) - outer_edge(CELLS) == inner


def test_penguins_slide_until_a_stack_a_hole_or_the_edge():
    position = Position(CELLS, (Stack((0, 2), 1, 16), Stack((0, 4), 2, 16)))
    reach = [{target for _, target in position.splits(seat)} for seat in (1, 2)]
    assert reach == [{(0, 1), (0, 3), (1, 2), (2, 0)}, {(0, 3), (1, 3), (3, 4)}]


def test_a_stack_that_is_shut_in_is_refused_as_blocked():
    position = Position(((0, 0), (1, 0)), (Stack((0, 0), 1, 16), Stack((1, 0), 2, 16)))
    with pytest.raises(RefusalError, match="is blocked"):
        position.split(1, (0, 0), (1, 0), 8)


def test_a_player_who_is_skipped_is_told_why():
    for state, _, ctx in game(1, 4, at_random):
        for seat in range(4):
            stacks = state.position.stacks_of(seat)
            is_stuck = bool(stacks) and all(map(state.position.is_blocked, stacks))
            assert GAME.view(state, seat, ctx)["is_stuck"] == is_stuck


@given(st.integers(0, 10**6))
def test_a_board_for_four_fits_a_phone(seed):
    cells = grow_board(4, Random(seed))
    across = [x + y / 2 for x, y in cells]
    assert max(across) - min(across) <= 8
    assert max(y for _, y in cells) <= 9


def test_a_tie_on_cells_goes_to_the_largest_group():
    stacks = [((0, 1), 1), ((0, 2), 1), ((4, 0), 2), ((4, 2), 2)]
    position = Position(CELLS, tuple(Stack(cell, seat, 1) for cell, seat in stacks))
    assert (position.score(1), position.score(2)) == ((2, 2), (2, 1))


@given(st.integers(0, 10**6), st.integers(2, 4))
@settings(max_examples=40)
def test_penguins_are_conserved_and_every_game_ends(seed, players):
    states = [state for state, _, _ in game(seed, players, at_random)]
    cells = states[0].position.cells
    assert len(connected(cells[0], cells)) == len(cells) == 16 * players
    assert len(states) <= len(cells) + 1
    assert [state.step for state in states] == [*range(1, len(states)), len(states) + 1]
    for state in states[players:]:
        stacks = state.position.stacks
        assert len({stack.cell for stack in stacks} & set(cells)) == len(stacks)
        assert [sum(s.amount for s in stacks if s.seat == n) for n in range(players)] == [
            16
        ] * players
    still_able = [n for n in range(players) if states[-1].can_move(n)]
    held = [states[-1].position.score(n)[0] for n in range(players)]
    assert all(held[n] > sorted(held)[-2] for n in still_able)


def is_legal(state, move):
    """The rules again, written out apart from the game's own code."""
    stacks = {stack.cell: stack for stack in state.position.stacks}
    empty = set(state.position.cells) - set(stacks)
    x, y, to_x, to_y, amount = move.values()
    stack, far = stacks.get((x, y)), max(abs(to_x - x), abs(to_y - y))
    if not stack or stack.seat != state.mover or not 0 < amount < stack.amount or not far:
        return False
    dx, dy = (to_x - x) / far, (to_y - y) / far
    line = [(x + n * dx, y + n * dy) in empty for n in range(1, far + 2)]
    return (
        (dx, dy) not in ((1, 1), (-1, -1))
        and line == [True] * far + [False]
        and dx.is_integer()
        and dy.is_integer()
    )


@given(st.integers(0, 10**6))
@settings(max_examples=20)
def test_only_legal_moves_are_taken(seed):
    rng = Random(seed)
    for state, move, ctx in game(seed, 2, at_random):
        for name in move if state.phase == "split_stack" else ():
            tried = move | {name: move[name] + rng.choice([-8, -1, 0, 1, 8])}
            try:
                GAME.apply(state, state.mover, Move(**tried), ctx)
            except RefusalError:
                assert not is_legal(state, tried)
            else:
                assert is_legal(state, tried)


def test_the_strong_house_bot_beats_random_play_in_nine_games_of_ten():
    """A bot no better than chance would pass once in 5,000. bench.penguins plays 200 games."""
    assert hard_bots_wins(20) >= 18
