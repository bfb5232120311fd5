"""The class game in a room. Its owner hosts, and has no seat."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from pydantic import Field

from games.chain.row import ROWS
from games.chain.views import GuessIn
from games.classroom import rules, views
from games.classroom.lesson import Lesson, Slip
from games.classroom.rules import State
from games.classroom.views import ClassView, SentView
from games.errors import OutOfTurnError
from games.rooms.game import HOST, Json, Player, RoomGame, RuleContext, SideBySide
from games.rooms.pack_options import PackOptions


class ClassOptions(PackOptions):
    rows: int = Field(
        default=15, strict=True, ge=1, le=ROWS, description="Fewer if the pack has fewer words."
    )
    seconds: int = Field(default=20, strict=True, ge=1, le=300, description="For each row.")


class Class(RoomGame[State, ClassOptions, GuessIn]):
    name = "class"
    seats = range(1, 201)
    is_hosted = True
    state_type, part_type, options_type, move_type = Lesson, Slip, ClassOptions, GuessIn
    result_type, view_type = SentView, ClassView

    def start(
        self, players: Sequence[Player], options: ClassOptions, preset: Json, ctx: RuleContext
    ) -> State:
        pack, count = options.pack, options.rows
        rows = ctx.deal_pack(pack, count) if pack else ctx.deal_gentle(count)
        if not rows:
            raise OutOfTurnError("no_clues", "There are no clues to deal.")
        lesson = Lesson(tuple(rows), options.seconds, started_at=ctx.now, running_since=ctx.now)
        return SideBySide(lesson, {player.id: Slip() for player in players})

    def apply(
        self, state: State, seat: int, move: GuessIn, ctx: RuleContext
    ) -> tuple[State, SentView]:
        if earlier := rules.repeated(state, seat, move.turn, move.guess):
            return state, SentView.of(earlier)
        slip = rules.answer(state.shared, state.parts[seat], move.turn, move.guess, ctx.now)
        return state.with_part(seat, slip), SentView.of(slip)

    def to_move(self, state: State) -> Mapping[int, int]:
        return {} if state.shared.is_over else dict.fromkeys(state.parts, state.shared.turn)

    def scores(self, state: State, ctx: RuleContext) -> Mapping[int, tuple[int, ...]]:
        return {seat: (state.shared.scores[seat],) for seat in state.parts}

    def deadline(self, state: State) -> datetime | None:
        return state.shared.deadline

    def yet_to_move(self, state: State, seats: Collection[int]) -> list[int] | None:
        if state.shared.phase != "open":
            return None
        return [seat for seat in seats if state.parts[seat].turn != state.shared.turn]

    def at_deadline(self, state: State, ctx: RuleContext) -> State:
        return rules.close_row(state, ctx)

    def admit(self, state: State, seat: int) -> State:
        if seat not in state.parts:
            return state.with_part(seat, Slip())
        gone = tuple(other for other in state.shared.gone if other != seat)
        return replace(state, shared=replace(state.shared, gone=gone))

    def leave(self, state: State, seat: int, ctx: RuleContext) -> State:
        return replace(state, shared=replace(state.shared, gone=(*state.shared.gone, seat)))

    def shared_view(self, state: State, ctx: RuleContext) -> Json:
        return views.shared_view(state.shared)

    def own_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        if seat == HOST:
            return views.host_view(state)
        return views.pupil_view(state.shared, seat, state.parts[seat])

    def mover_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return views.open_row_view(state.shared)


GAME = Class()
