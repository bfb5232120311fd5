"""What a Penguins player is told."""

from typing import Literal

from pydantic import BaseModel, Field

from games.penguins.board import Cell
from games.rooms.clocks import TimedView

Phase = Literal["place_stack", "split_stack", "game_over"]


class PenguinsResult(BaseModel):
    """Nothing: the room shows the move."""


class StackView(BaseModel):
    color: str
    amount: int


class Pasture(BaseModel):
    x: int
    y: int
    is_blocked: bool
    stack: StackView


class IceView(BaseModel):
    """The bot protocol's `game_data`."""

    step: int
    current_player_index: int
    phase: Phase
    pastures: list[Pasture]


class LegalSplit(BaseModel):
    origin: Cell
    target: Cell


class Colony(BaseModel):
    seat: int
    score: int
    group: int = Field(description="The largest connected one, which breaks a tie.")


class PenguinsView(IceView, TimedView):
    to_move: int | None
    remaining_ms: int | None
    places: list[Cell]
    splits: list[LegalSplit]
    is_stuck: bool
    last_move: list[Cell]
    timed_out: int | None = Field(description="The seat for which the clock made `last_move`.")
    missed_turns: int = Field(description="Random moves made for you since you last made one.")
    players: list[Colony]
