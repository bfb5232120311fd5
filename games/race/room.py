"""A chain race: one dealt chain, and for each player a game of their own on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import BaseModel

from games.chain import game as rules
from games.chain.clock import NETWORK_GRACE
from games.chain.game import Game
from games.chain.row import Row
from games.chain.views import GuessIn, PlayView, ResultView, RevealedView, RivalView
from games.errors import OutOfTurnError
from games.rooms.game import Json, Kit, Player, RoomGame, Strength

_HOUSE_SECONDS = {"easy": 11.0, "medium": 8.0, "hard": 5.5}
# The chance that a house bot knows a clue of difficulty 1, 2 and 3.
_HOUSE_KNOWS = {"easy": (0.7, 0.45, 0.2), "medium": (0.88, 0.68, 0.42), "hard": (0.98, 0.9, 0.72)}


class RaceOptions(BaseModel, extra="forbid"):
    pass


@dataclass(frozen=True, slots=True)
class State:
    chain: tuple[Row, ...]
    games: dict[int, Game]


class RacerView(RivalView):
    seat: int


class RaceView(PlayView):
    rows: list[ResultView]
    unanswered: RevealedView | None
    players: list[RacerView]


class Race(RoomGame[State, RaceOptions, GuessIn]):
    name = "race"
    seats = range(2, 9)
    state_type, options_type, move_type = State, RaceOptions, GuessIn
    result_type, view_type = ResultView, RaceView

    def start(
        self, players: Sequence[Player], options: RaceOptions, preset: Json, kit: Kit
    ) -> State:
        chain = tuple(kit.deal_chain())
        if not chain:
            raise OutOfTurnError("no_clues", "There are no clues to deal.")
        return State(chain, {player.id: rules.start(chain[0], kit.now) for player in players})

    def apply(self, state: State, seat: int, move: GuessIn, kit: Kit) -> tuple[State, ResultView]:
        game = state.games[seat]
        if not rules.is_repeat(game, move.turn, move.guess):
            game = rules.move(game, move.turn, move.guess, kit.now)
            if not game.is_over:
                game = rules.open_row(game, next(iter(state.chain[game.turn :]), None), kit.now)
            state = replace(state, games=state.games | {seat: game})
        return state, ResultView.at(game, move.turn)

    def deadline(self, state: State) -> datetime | None:
        deadlines = [game.clock.deadline for game in state.games.values() if not game.is_over]
        return min((deadline + NETWORK_GRACE for deadline in deadlines if deadline), default=None)

    def at_deadline(self, state: State, kit: Kit) -> State:
        return replace(
            state, games={s: rules.expire(game, kit.now) for s, game in state.games.items()}
        )

    def without(self, state: State, seat: int, kit: Kit) -> State:
        return replace(state, games=state.games | {seat: rules.stop(state.games[seat], kit.now)})

    def to_move(self, state: State) -> Mapping[int, int]:
        return {seat: game.turn for seat, game in state.games.items() if not game.is_over}

    def scores(self, state: State, kit: Kit) -> Mapping[int, tuple[int, ...]]:
        return {seat: (game.score,) for seat, game in state.games.items()}

    def view(self, state: State, seat: int, kit: Kit) -> RaceView:
        """The row that a clock cut off stays hidden until the race is over: others may be on it."""
        own = state.games[seat]
        cut_off = None if self.to_move(state) else own.current
        return RaceView.at(
            own,
            kit.now,
            rows=[ResultView.at(own, turn) for turn in range(own.turn)],
            unanswered=cut_off and RevealedView.of(cut_off),
            players=[RacerView.of(game, seat=s) for s, game in state.games.items()],
        )

    def default_move(self, state: State, seat: int, kit: Kit) -> Json:
        return {"turn": state.games[seat].turn, "pass": True}

    def house_move(self, state: State, seat: int, strength: Strength, kit: Kit) -> Json:
        turn = state.games[seat].turn
        clue = state.chain[turn].clue
        if kit.rng.random() < _HOUSE_KNOWS[strength][clue.difficulty - 1]:
            return {"turn": turn, "guess": clue.answer}
        return self.default_move(state, seat, kit)

    def house_seconds(self, strength: Strength) -> float:
        return _HOUSE_SECONDS[strength]

    def bot_move(self, state: State, seat: int, reply: Json) -> Json:
        return reply | {"turn": state.games[seat].turn}


GAME = Race()
