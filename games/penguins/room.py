"""Penguins in a room."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, ClassVar

from pydantic import BaseModel, BeforeValidator, Field

from games.errors import OutOfTurnError
from games.penguins import views
from games.penguins.board import Cell, grow_board
from games.penguins.position import Position
from games.penguins.strategy import best_move, random_move
from games.rooms.clocks import countdown
from games.rooms.game import Json, Player, RoomGame, RuleContext, Strength
from games.rooms.turn_clock import TurnOptions, turn_ends
from games.rooms.turns import parsed


def _not_true_or_false(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Input should be a whole number")
    return value


# Digits in a string will do, as the protocol has it.
Number = Annotated[int, BeforeValidator(_not_true_or_false), Field(ge=-1000, le=1000)]


class Move(BaseModel, extra="allow"):
    """A `Placing` or a `Splitting`, as the phase demands."""

    step: int | None = Field(default=None, description="If given, a late repeat is refused.")


class Placing(Move):
    x: Number
    y: Number


class Splitting(Move):
    origin_x: Number
    origin_y: Number
    target_x: Number
    target_y: Number
    target_amount: Number


@dataclass(frozen=True, slots=True)
class State:
    position: Position
    players: tuple[Player, ...]
    current: int  # an index into `players`
    turn_seconds: int | None
    turn_ends: datetime | None
    step: int = 1
    is_over: bool = False
    gone: frozenset[int] = frozenset()  # their stacks stay, but never move
    last_move: tuple[Cell, ...] = ()
    timed_out: int | None = None  # the seat for which the clock made `last_move`
    missed_turns: tuple[int, ...] = ()  # a seat, for each such move since it last made its own

    @property
    def mover(self) -> int:
        return self.players[self.current].id

    @property
    def phase(self) -> views.Phase:
        if self.is_over:
            return "game_over"
        return "split_stack" if self.position.stacks_of(self.mover) else "place_stack"

    def can_move(self, seat: int) -> bool:
        options = (
            self.position.splits(seat) if self.position.stacks_of(seat) else self.position.places()
        )
        return seat not in self.gone and bool(options)


class Penguins(RoomGame[State, TurnOptions, Move]):
    name = "penguins"
    seats = range(2, 5)
    state_type, options_type, move_type = State, TurnOptions, Move
    result_type, view_type = views.PenguinsResult, views.PenguinsView
    house_seconds: ClassVar = {"easy": 1.6, "medium": 1.6, "hard": 1.6}

    def start(
        self, players: Sequence[Player], options: TurnOptions, preset: Json, ctx: RuleContext
    ) -> State:
        position, seconds = Position(tuple(grow_board(len(players), ctx.rng))), options.turn_seconds
        first = ctx.rng.randrange(len(players))
        return State(position, tuple(players), first, seconds, turn_ends(ctx.now, seconds))

    def apply(
        self, state: State, seat: int, move: Move, ctx: RuleContext
    ) -> tuple[State, BaseModel]:
        if seat != state.mover or move.step not in (None, state.step):
            raise OutOfTurnError("not_your_turn", "It is not your turn.")
        cells: tuple[Cell, ...]
        if state.phase == "place_stack":
            placing = parsed(Placing, move.model_extra, "invalid_move")
            cells = ((placing.x, placing.y),)
            position = state.position.place(seat, cells[0])
        else:
            split = parsed(Splitting, move.model_extra, "invalid_move")
            cells = ((split.origin_x, split.origin_y), (split.target_x, split.target_y))
            position = state.position.split(seat, cells[0], cells[1], split.target_amount)
        state = replace(state, position=position, step=state.step + 1, last_move=cells)
        missed = tuple(other for other in state.missed_turns if other != seat)
        state = replace(state, timed_out=None, missed_turns=missed)
        return _next_turn(state, ctx), views.PenguinsResult()

    def deadline(self, state: State) -> datetime | None:
        return state.turn_ends

    def at_deadline(self, state: State, ctx: RuleContext) -> State:
        """No one may pass, so an absent player gets a random move."""
        move = Move.model_validate(self.default_move(state, state.mover, ctx))
        moved, _ = self.apply(state, state.mover, move, ctx)
        missed = (*state.missed_turns, state.mover)
        return replace(moved, timed_out=state.mover, missed_turns=missed)

    def leave(self, state: State, seat: int, ctx: RuleContext) -> State:
        state = replace(state, gone=state.gone | {seat})
        return _next_turn(state, ctx) if seat == state.mover else state

    def to_move(self, state: State) -> Mapping[int, int]:
        return {} if state.is_over else {state.mover: state.step}

    def scores(self, state: State, ctx: RuleContext) -> Mapping[int, tuple[int, ...]]:
        return {player.id: state.position.score(player.id) for player in state.players}

    def has_finished(self, state: State, seat: int) -> bool:
        return not state.can_move(seat)

    def shared_view(self, state: State, ctx: RuleContext) -> Json:
        scores = self.scores(state, ctx).items()
        return {
            **_ice(state).model_dump(),
            **countdown(None if state.is_over else state.turn_ends),
            "to_move": None if state.is_over else state.mover,
            "last_move": state.last_move,
            "timed_out": state.timed_out,
            "players": [
                {"seat": s, "score": cells, "group": group} for s, (cells, group) in scores
            ],
        }

    def own_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        position, is_to_move = state.position, seat in self.to_move(state)
        splits = position.splits(seat) if is_to_move else []
        return {
            "places": position.places() if is_to_move and state.phase == "place_stack" else [],
            "splits": [{"origin": stack.cell, "target": cell} for stack, cell in splits],
            "is_stuck": not state.can_move(seat),
            "missed_turns": state.missed_turns.count(seat),
        }

    def mover_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return {"turn": state.step, "current": None}

    def default_move(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return random_move(state.position, seat, ctx.rng)

    def house_move(self, state: State, seat: int, strength: Strength, ctx: RuleContext) -> Json:
        return best_move(state.position, seat, strength, ctx.rng, ctx.yield_cpu)

    def move_forms(self) -> tuple[type[BaseModel], ...]:
        return Placing, Splitting

    def bot_event(self, state: State) -> str:
        return "to_place" if state.phase == "place_stack" else "to_split"

    def bot_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return _ice(state).model_dump()

    def bot_move(self, state: State, seat: int, reply: Json) -> Json:
        return reply | {"step": None}


def _ice(state: State) -> views.IceView:
    colours, position = dict(state.players), state.position
    stacks = {stack.cell: stack for stack in position.stacks}

    def pasture(x: int, y: int) -> views.Pasture:
        stack = stacks.get((x, y))
        colour, amount = (colours[stack.seat], stack.amount) if stack else ("blank", 0)
        is_blocked = stack is not None and position.is_blocked(stack)
        shown = views.StackView(color=colour, amount=amount)
        return views.Pasture(x=x, y=y, is_blocked=is_blocked, stack=shown)

    pastures = [pasture(*cell) for cell in position.cells]
    return views.IceView(
        step=state.step, current_player_index=state.current, phase=state.phase, pastures=pastures
    )


def _next_turn(state: State, ctx: RuleContext) -> State:
    """Blocked players are skipped. The game ends early once a sole mover is sure to win."""
    count = len(state.players)
    order = [(state.current + ahead) % count for ahead in range(1, count + 1)]
    able = [index for index in order if state.can_move(state.players[index].id)]
    most = Counter(stack.seat for stack in state.position.stacks).most_common(2)
    has_sole_leader = len(most) < 2 or most[0][1] > most[1][1]
    if not able or (able == [state.current] and has_sole_leader):
        return replace(state, is_over=True, step=state.step + 1, turn_ends=None)
    return replace(state, current=able[0], turn_ends=turn_ends(ctx.now, state.turn_seconds))


GAME = Penguins()
