"""A chain race: one dealt chain, and for each player a game of their own on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import ClassVar

from pydantic import Field

from games.chain import game as rules
from games.chain.clock import NETWORK_GRACE, Clock
from games.chain.game import Game
from games.chain.row import ROWS, Row
from games.chain.views import (
    CurrentView,
    GuessIn,
    PlayView,
    ResultView,
    RevealedView,
    RivalView,
    milliseconds,
)
from games.errors import OutOfTurnError
from games.race.racer import Racer
from games.rooms.clocks import TimedView, countdown, epoch_ms
from games.rooms.game import Json, Player, RoomGame, RuleContext, SideBySide, Strength
from games.rooms.pack_options import PackOptions

# The chance that a house bot knows a clue of difficulty 1, 2 and 3.
_HOUSE_KNOWS = {"easy": (0.7, 0.45, 0.2), "medium": (0.88, 0.68, 0.42), "hard": (0.98, 0.9, 0.72)}


class RaceOptions(PackOptions):
    pass


@dataclass(frozen=True)
class Course:
    chain: tuple[Row, ...]
    is_pack: bool = False

    @cached_property
    def revealed(self) -> list[Json]:
        return [RevealedView.of(row).model_dump(mode="json") for row in self.chain]


State = SideBySide[Course, Racer]


class RacerView(RivalView):
    seat: int
    total_ms: int | None = Field(
        description="Of a run that reached a pack's last word with points. It settles a tie."
    )


class RaceView(PlayView, TimedView):
    running_since: int | None = Field(description="When `elapsed_ms` was 0. Null once it stops.")
    total: int | None = Field(description="How many of a pack's words are asked.")
    rows: list[ResultView]
    unanswered: RevealedView | None
    players: list[RacerView]


class Race(RoomGame[State, RaceOptions, GuessIn]):
    name = "race"
    seats = range(2, 41)
    state_type, part_type, options_type, move_type = Course, Racer, RaceOptions, GuessIn
    result_type, view_type = ResultView, RaceView
    house_seconds: ClassVar = {"easy": 11.0, "medium": 8.0, "hard": 5.5}

    def start(
        self, players: Sequence[Player], options: RaceOptions, preset: Json, ctx: RuleContext
    ) -> State:
        chain = tuple(ctx.deal_pack(options.pack, ROWS) if options.pack else ctx.deal_chain())
        if not chain:
            raise OutOfTurnError("no_clues", "There are no clues to deal.")
        racer = Racer(Clock.start(ctx.now), ctx.now)
        return SideBySide(
            Course(chain, bool(options.pack)), {player.id: racer for player in players}
        )

    def apply(
        self, state: State, seat: int, move: GuessIn, ctx: RuleContext
    ) -> tuple[State, ResultView]:
        chain, racer = state.shared.chain, state.parts[seat]
        game = racer.game_on(chain)
        if not rules.is_repeat(game, move.turn, move.guess):
            game = rules.move(game, move.turn, move.guess, ctx.now)
            if not game.is_over:
                game = rules.open_row(game, next(iter(chain[game.turn :]), None), ctx.now)
            state = state.with_part(seat, racer := racer.after(game))
        return state, ResultView.of(chain[move.turn], **racer.answers[move.turn]._asdict())

    def to_move(self, state: State) -> Mapping[int, int]:
        return {seat: racer.turn for seat, racer in state.parts.items() if not racer.ended_at}

    def scores(self, state: State, ctx: RuleContext) -> Mapping[int, tuple[int, ...]]:
        times = {seat: _total_ms(state, seat) for seat in state.parts}
        return {
            seat: (state.parts[seat].score, time is not None, -(time or 0))
            for seat, time in times.items()
        }

    def deadline(self, state: State) -> datetime | None:
        deadlines = [racer.clock.deadline for racer in state.parts.values() if not racer.ended_at]
        return min((deadline + NETWORK_GRACE for deadline in deadlines if deadline), default=None)

    def at_deadline(self, state: State, ctx: RuleContext) -> State:
        parts = {seat: _ended(racer, rules.expire, ctx) for seat, racer in state.parts.items()}
        return replace(state, parts=parts)

    def leave(self, state: State, seat: int, ctx: RuleContext) -> State:
        return state.with_part(seat, _ended(state.parts[seat], rules.stop, ctx))

    def has_finished(self, state: State, seat: int) -> bool:
        return state.parts[seat].ended_at is not None

    def shared_view(self, state: State, ctx: RuleContext) -> Json:
        return {"total": len(state.shared.chain) if state.shared.is_pack else None}

    def own_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        """The row that a clock cut off stays hidden until the race is over: others may be on it."""
        racer, revealed = state.parts[seat], state.shared.revealed
        shows_cut_off = racer.ended_at and racer.has_open_row and not self.to_move(state)
        return self.mover_view(state, seat, ctx) | {
            "rows": [
                row | own._asdict() for row, own in zip(revealed, racer.answers, strict=False)
            ],
            "unanswered": revealed[racer.turn] if shows_cut_off else None,
        }

    def mover_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        racer = state.parts[seat]
        row = None if racer.ended_at else CurrentView.of(state.shared.chain[racer.turn])
        return _clocks(racer) | {
            "status": "over" if racer.ended_at else "playing",
            "turn": racer.turn,
            "score": racer.score,
            "streak": racer.streak,
            "current": row and row.model_dump(mode="json"),
            "finishing_points": racer.finishing_points,
        }

    def part_view(self, state: State, seat: int) -> Json:
        """Verdicts and times only, so that a rival gives no answer away."""
        racer = state.parts[seat]
        return {
            "seat": seat,
            "status": "over" if racer.ended_at else "playing",
            "score": racer.score,
            "rows": [
                {"correct": correct, "passed": guess is None, "points": points, "time_ms": time_ms}
                for guess, correct, points, _, time_ms, _ in racer.answers
            ],
            "total_ms": _total_ms(state, seat),
        }

    def default_move(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return {"turn": state.parts[seat].turn, "pass": True}

    def house_move(self, state: State, seat: int, strength: Strength, ctx: RuleContext) -> Json:
        turn = state.parts[seat].turn
        clue = state.shared.chain[turn].clue
        if ctx.rng.random() < _HOUSE_KNOWS[strength][clue.difficulty - 1]:
            return {"turn": turn, "guess": clue.answer}
        return self.default_move(state, seat, ctx)

    def bot_move(self, state: State, seat: int, reply: Json) -> Json:
        return reply | {"turn": state.parts[seat].turn}


def _total_ms(state: State, seat: int) -> int | None:
    """It settles a tie on a pack, whose few rows earn too few finishing points to reward speed."""
    course, racer = state.shared, state.parts[seat]
    if course.is_pack and racer.turn == len(course.chain) and racer.score:
        return milliseconds(racer.moved_at - racer.clock.started_at)
    return None


def _ended(racer: Racer, end: Callable[[Game, datetime], Game], ctx: RuleContext) -> Racer:
    ended_at = end(Game(racer.clock, None, ended_at=racer.ended_at), ctx.now).ended_at
    return racer if ended_at == racer.ended_at else replace(racer, ended_at=ended_at)


def _clocks(racer: Racer) -> Json:
    clock, ended_at = racer.clock, racer.ended_at
    if ended_at is None:
        return countdown(clock.deadline) | {"running_since": epoch_ms(clock.started_at)}
    stopped = {"running_since": None, "elapsed_ms": milliseconds(ended_at - clock.started_at)}
    return countdown(None, milliseconds(clock.remaining(ended_at))) | stopped


GAME = Race()
