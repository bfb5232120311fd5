"""Who stands where, and what they may do."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.errors import IllegalMoveError
from games.penguins.board import Cell, largest_group, neighbours, outer_edge, slides

FIRST_STACK = 16


class Stack(NamedTuple):
    cell: Cell
    seat: int
    amount: int


@dataclass(frozen=True, slots=True)
class Position:
    cells: tuple[Cell, ...]
    stacks: tuple[Stack, ...] = ()

    @property
    def empty(self) -> set[Cell]:
        return set(self.cells) - {stack.cell for stack in self.stacks}

    def stacks_of(self, seat: int) -> list[Stack]:
        return [stack for stack in self.stacks if stack.seat == seat]

    def places(self) -> list[Cell]:
        return sorted(outer_edge(self.cells) & self.empty)

    def splits(self, seat: int) -> list[tuple[Stack, Cell]]:
        empty = self.empty
        movable = (stack for stack in self.stacks_of(seat) if stack.amount > 1)
        return [(stack, target) for stack in movable for target in slides(stack.cell, empty)]

    def is_blocked(self, stack: Stack) -> bool:
        return stack.amount == 1 or self.empty.isdisjoint(neighbours(stack.cell))

    def score(self, seat: int) -> tuple[int, int]:
        """Cells held, then the largest connected group of them."""
        cells = [stack.cell for stack in self.stacks_of(seat)]
        return len(cells), largest_group(cells)

    def place(self, seat: int, cell: Cell) -> "Position":
        if cell not in self.places():
            raise IllegalMoveError(
                "illegal_move", f"{cell} is not an empty cell of the outer edge."
            )
        return replace(self, stacks=(*self.stacks, Stack(cell, seat, FIRST_STACK)))

    def split(self, seat: int, origin: Cell, target: Cell, amount: int) -> "Position":
        stack = next((stack for stack in self.stacks_of(seat) if stack.cell == origin), None)
        if stack is None:
            raise IllegalMoveError("illegal_move", f"You have no stack on {origin}.")
        if self.is_blocked(stack):
            raise IllegalMoveError("illegal_move", f"The stack on {origin} is blocked.")
        if not 1 <= amount < stack.amount:
            message = (
                f"Of a stack of {stack.amount}, at least 1 must go and 1 stay; {amount} were sent."
            )
            raise IllegalMoveError("illegal_move", message)
        if target not in (stops := list(slides(origin, self.empty))):
            message = (
                f"Penguins slide as far as they can: from {origin} to {stops}, not to {target}."
            )
            raise IllegalMoveError("illegal_move", message)
        others = (other for other in self.stacks if other != stack)
        parted = (Stack(origin, seat, stack.amount - amount), Stack(target, seat, amount))
        return replace(self, stacks=(*others, *parted))
