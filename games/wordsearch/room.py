"""Word search in a room. A word scores its length, once; a refused word keeps the turn."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import ClassVar, Self

from pydantic import BaseModel, Field, TypeAdapter, model_validator

from games.errors import IllegalMoveError, OutOfTurnError
from games.letters import fold_accents
from games.rooms.clocks import countdown
from games.rooms.game import Json, Player, RoomGame, RuleContext, Strength
from games.rooms.turn_clock import TurnOptions, turn_ends
from games.words.dictionary import SHORTEST_WORD
from games.wordsearch import views
from games.wordsearch.generator import generate
from games.wordsearch.grid import Cell, Line, lines_of, lines_spelling

_HOUSE_SPOTS_A_PLANTED_WORD = {"easy": 0.2, "medium": 0.55, "hard": 0.95}


class WordSearchMove(BaseModel):
    word: str = Field(default="", max_length=100)
    passes: bool = Field(default=False, alias="pass")
    start: Cell | None = Field(default=None, description="Which of several places is meant.")
    turn: int | None = Field(default=None, description="If given, a late repeat is refused.")

    @model_validator(mode="after")
    def _word_or_pass(self) -> Self:
        if self.passes == bool(self.word):
            raise ValueError('Send either a "word" or "pass": true')
        return self


@dataclass(frozen=True, slots=True)
class Find:
    line: Line
    seat: int
    as_sent: str


@dataclass(frozen=True, slots=True)
class State:
    grid: tuple[str, ...]
    planted: tuple[Line, ...]
    seats: tuple[int, ...]
    order: tuple[int, ...]  # of those still playing, from the one whose turn it is
    turn_seconds: int | None
    turn_ends: datetime | None
    turn: int = 0
    finds: tuple[Find, ...] = ()
    passed: frozenset[int] = frozenset()  # since the last word

    @property
    def hidden(self) -> list[Line]:
        found = {find.line.word for find in self.finds}
        return [line for line in self.planted if line.word not in found]

    @property
    def is_over(self) -> bool:
        return not self.hidden or self.passed >= set(self.order)

    @property
    def scores(self) -> Counter[int]:
        scores = Counter(dict.fromkeys(self.seats, 0))
        for find in self.finds:
            scores[find.seat] += len(find.line.word)
        return scores


_PRESET = TypeAdapter(tuple[list[str], list[Line]])


class WordSearch(RoomGame[State, TurnOptions, WordSearchMove]):
    name = "wordsearch"
    seats = range(1, 101)
    state_type, options_type, move_type = State, TurnOptions, WordSearchMove
    result_type, view_type = views.WordSearchResult, views.WordSearchView
    house_seconds: ClassVar = {"easy": 6.5, "medium": 5.0, "hard": 4.0}

    def start(
        self, players: Sequence[Player], options: TurnOptions, preset: Json, ctx: RuleContext
    ) -> State:
        if preset:
            grid, planted = _PRESET.validate_python((preset["grid"], preset["planted"]))
        else:
            grid, planted = generate(ctx.words(), ctx.rng, ctx.yield_cpu)
        seats, seconds = tuple(player.id for player in players), options.turn_seconds
        return State(
            tuple(grid), tuple(planted), seats, seats, seconds, turn_ends(ctx.now, seconds)
        )

    def apply(
        self, state: State, seat: int, move: WordSearchMove, ctx: RuleContext
    ) -> tuple[State, BaseModel]:
        if seat != state.order[0] or move.turn not in (None, state.turn):
            raise OutOfTurnError("not_your_turn", "It is not your turn.")
        if move.passes:
            return self.at_deadline(state, ctx), views.WordSearchResult(score=0)
        find = Find(_line_for(state, move, ctx), seat, move.word)
        state = replace(state, finds=(*state.finds, find), passed=frozenset())
        result = views.WordSearchResult(score=len(find.line.word))
        return _next_turn(state, ctx) if state.hidden else state, result

    def deadline(self, state: State) -> datetime | None:
        return state.turn_ends

    def at_deadline(self, state: State, ctx: RuleContext) -> State:
        return _next_turn(replace(state, passed=state.passed | {state.order[0]}), ctx)

    def leave(self, state: State, seat: int, ctx: RuleContext) -> State:
        state = _next_turn(state, ctx) if seat == state.order[0] else state
        return replace(state, order=tuple(other for other in state.order if other != seat))

    def to_move(self, state: State) -> Mapping[int, int]:
        return {} if state.is_over else {state.order[0]: state.turn}

    def scores(self, state: State, ctx: RuleContext) -> Mapping[int, tuple[int, ...]]:
        return {seat: (score,) for seat, score in state.scores.items()}

    def shared_view(self, state: State, ctx: RuleContext) -> Json:
        is_over, hidden = state.is_over, state.hidden
        return countdown(None if is_over else state.turn_ends) | {
            "grid": [row.upper() for row in state.grid],
            "turn": state.turn,
            "to_move": None if is_over else state.order[0],
            "found": [views.line_view(find.line) | {"seat": find.seat} for find in state.finds],
            "hidden": len(hidden),
            "missed": list(map(views.line_view, hidden)) if is_over else [],
            "players": [
                {"seat": seat, "score": score, "passed": seat in state.passed}
                for seat, score in state.scores.items()
            ],
        }

    def mover_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return {"turn": state.turn, "current": None}

    def default_move(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return {"pass": True}

    def house_move(self, state: State, seat: int, strength: Strength, ctx: RuleContext) -> Json:
        """A planted word if it spots one, else a common word that happens to be there."""
        if ctx.rng.random() < _HOUSE_SPOTS_A_PLANTED_WORD[strength]:
            hidden = [line.word for line in state.hidden]
            return {"word": max(hidden, key=len) if strength == "hard" else ctx.rng.choice(hidden)}
        taken = {find.line.word for find in state.finds} | {line.word for line in state.planted}
        spelled = {line.word for line in lines_spelling(state.grid, ctx.words().lexicon)} - taken
        words = sorted(w for w in spelled if len(w) >= SHORTEST_WORD and ctx.words().is_common(w))
        # Passing after everyone else lets a game that the people have given up on end.
        others_passed = state.passed >= set(state.order[1:])
        return {"word": ctx.rng.choice(words)} if words and not others_passed else {"pass": True}


def _line_for(state: State, move: WordSearchMove, ctx: RuleContext) -> Line:
    word = fold_accents(move.word.strip()).lower()
    if len(word) < SHORTEST_WORD:
        raise IllegalMoveError("too_short", f"Words need {SHORTEST_WORD} letters.")
    if any(find.line.word == word for find in state.finds):
        raise IllegalMoveError("already_played", "That word has been played.")
    if planted := next((line for line in state.planted if line.word == word), None):
        return planted
    lines = list(lines_of(word, state.grid))
    if not lines:
        raise IllegalMoveError("not_in_grid", "That word is not in the grid.")
    if word not in ctx.words().lexicon:
        raise IllegalMoveError("not_a_word", "That is not in the word list.")
    return max(lines, key=lambda line: line.start == move.start)


def _next_turn(state: State, ctx: RuleContext) -> State:
    order = (*state.order[1:], state.order[0])
    return replace(
        state, order=order, turn=state.turn + 1, turn_ends=turn_ends(ctx.now, state.turn_seconds)
    )


GAME = WordSearch()
