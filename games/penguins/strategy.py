"""How the house plays: it tries each move and weighs the position that results."""

from collections import Counter
from collections.abc import Callable
from random import Random

from games.penguins.board import Cell, neighbours, slides
from games.penguins.position import Position
from games.rooms.game import Json, Strength


def random_move(position: Position, seat: int, rng: Random) -> Json:
    if not position.stacks_of(seat):
        return _placing(rng.choice(position.places()))
    stack, target = rng.choice(position.splits(seat))
    return _splitting(stack.cell, target, stack.amount // 2)


def best_move(
    position: Position, seat: int, strength: Strength, rng: Random, yield_cpu: Callable[[], None]
) -> Json:
    if strength == "easy":
        return random_move(position, seat, rng)
    weigh = _territory if strength == "hard" else _mobility
    options = _options(position, seat, every_amount=strength == "hard")
    rng.shuffle(options)

    def merit(option: tuple[Json, Position]) -> float:
        yield_cpu()
        worth = weigh(option[1])
        return worth.pop(seat, 0) - max(worth.values(), default=0)

    return max(options, key=merit)[0]


def _options(position: Position, seat: int, every_amount: bool) -> list[tuple[Json, Position]]:
    if not position.stacks_of(seat):
        return [(_placing(cell), position.place(seat, cell)) for cell in position.places()]
    return [
        (_splitting(stack.cell, target, amount), position.split(seat, stack.cell, target, amount))
        for stack, target in position.splits(seat)
        for amount in (range(1, stack.amount) if every_amount else [stack.amount // 2])
    ]


def _mobility(position: Position) -> dict[int, float]:
    """The lines open to each seat."""
    seats = {stack.seat for stack in position.stacks}
    return {seat: len(position.splits(seat)) for seat in seats}


def _territory(position: Position) -> dict[int, float]:
    """Cells held, plus each stack's spare penguins as far as it has safe room for them."""
    empty = position.empty
    movable = [stack for stack in position.stacks if stack.amount > 1]
    room: dict[Cell, float] = dict.fromkeys((stack.cell for stack in movable), 0.0)
    # Each empty cell is shared among the stacks that can reach it in the fewest slides.
    frontier = {stack.cell: {stack.cell} for stack in movable}
    unclaimed = set(empty)
    while frontier:
        reached: dict[Cell, set[Cell]] = {}
        for cell, owners in frontier.items():
            for stop in {*slides(cell, empty), *neighbours(cell)} & unclaimed:
                reached.setdefault(stop, set()).update(owners)
        for owners in reached.values():
            for owner in owners:
                room[owner] += 1 / len(owners)
        unclaimed -= reached.keys()
        frontier = reached
    worth: dict[int, float] = dict(Counter(stack.seat for stack in position.stacks))
    for stack in movable:
        exits = len(empty.intersection(neighbours(stack.cell)))
        spare = stack.amount - 1
        # Penguins behind a single exit are one move from being shut in.
        safety = 1 - 0.45**exits
        worth[stack.seat] += safety * (0.7 * min(spare, room[stack.cell]) + 0.3 * spare)
    return worth


def _placing(cell: Cell) -> Json:
    return {"x": cell[0], "y": cell[1]}


def _splitting(origin: Cell, target: Cell, amount: int) -> Json:
    names = ("origin_x", "origin_y", "target_x", "target_y", "target_amount")
    return dict(zip(names, (*origin, *target, amount), strict=True))
