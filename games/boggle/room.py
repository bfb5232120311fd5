"""Boggle in a room: everyone plays the same board at once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from games.boggle import views
from games.boggle.dealing import bonus_tiles, fair_board
from games.boggle.round import MOST_GUESSES, SECONDS, VERDICT_WORDS, Round, Sheet
from games.boggle.scoring import Scoring, tile_value
from games.chain.clock import NETWORK_GRACE
from games.errors import OutOfTurnError
from games.rooms.game import Json, Kit, Player, RoomGame, Strength

_HOUSE_SECONDS = {"easy": 9.0, "medium": 5.5, "hard": 3.2}
_HOUSE_LONGEST = {"easy": 4, "medium": 5, "hard": 8}


class BoggleOptions(BaseModel, extra="forbid"):
    size: Literal[4, 5] = 4
    scoring: Scoring = "classic"


class BoggleMove(BaseModel):
    words: list[Annotated[str, Field(max_length=40)]] = Field(max_length=MOST_GUESSES)
    done: bool = False


@dataclass(frozen=True, slots=True)
class Sent:
    """A finished board, sent as a challenge."""

    round: Round
    name: str
    sheet: Sheet


@dataclass(frozen=True, slots=True)
class State:
    round: Round
    ends_at: datetime
    sheets: dict[int, Sheet]
    playing: dict[int, int]  # the seats that are not done, with the moves that each has made
    sender: Sent | None = None

    @property
    def all_sheets(self) -> list[Sheet]:
        return [*self.sheets.values(), *([self.sender.sheet] if self.sender else [])]


_SENT = TypeAdapter(Sent)


class Boggle(RoomGame[State, BoggleOptions, BoggleMove]):
    name = "boggle"
    seats = range(1, 9)
    state_type, options_type, move_type = State, BoggleOptions, BoggleMove
    result_type, view_type = views.BoggleResult, views.BoggleView

    def start(
        self, players: Sequence[Player], options: BoggleOptions, preset: Json, kit: Kit
    ) -> State:
        sender = _SENT.validate_python(preset) if preset else None
        return State(
            round=sender.round if sender else _deal(options, kit),
            ends_at=kit.now + timedelta(seconds=SECONDS),
            sheets={player.id: Sheet() for player in players},
            playing={player.id: 0 for player in players},
            sender=sender,
        )

    def apply(self, state: State, seat: int, move: BoggleMove, kit: Kit) -> tuple[State, BaseModel]:
        if seat not in state.playing:
            raise OutOfTurnError("done", "You have finished this round.")
        sheet, verdicts = state.sheets[seat], []
        for typed in move.words:
            sheet, word, verdict = state.round.guess(sheet, typed, kit.words())
            points = state.round.worth(word, kit.words())[0] if verdict == "found" else 0
            why = VERDICT_WORDS.get(verdict)
            verdicts.append(views.WordVerdict(word=word, verdict=verdict, points=points, why=why))
        playing = state.playing | {seat: state.playing[seat] + 1}
        state = replace(state, sheets=state.sheets | {seat: sheet}, playing=playing)
        state = self.without(state, seat, kit) if move.done else state
        return state, views.BoggleResult(words=verdicts)

    def deadline(self, state: State) -> datetime:
        return state.ends_at + NETWORK_GRACE

    def at_deadline(self, state: State, kit: Kit) -> State:
        return replace(state, playing={})

    def without(self, state: State, seat: int, kit: Kit) -> State:
        return replace(state, playing={s: n for s, n in state.playing.items() if s != seat})

    def to_move(self, state: State) -> Mapping[int, int]:
        return state.playing

    def scores(self, state: State, kit: Kit) -> Mapping[int, tuple[int, ...]]:
        scores = state.round.scores(state.all_sheets, kit.words())
        return {seat: (score,) for seat, score in zip(state.sheets, scores, strict=False)}

    def view(self, state: State, seat: int, kit: Kit) -> views.BoggleView:
        """Until the end, of the others only how many words they have."""
        played, own = state.round, state.sheets[seat]
        worths = ((word, *played.worth(word, kit.words())) for word in own.found)
        is_blitz = played.scoring == "blitz"
        return views.BoggleView(
            board=played.board.rows,
            scoring=played.scoring,
            values=list(map(tile_value, played.board.tiles)) if is_blitz else None,
            bonuses={str(cell): bonus for cell, bonus in played.bonuses.items()},
            remaining_ms=kit.ms_until(state.ends_at) if state.playing else 0,
            done=seat not in state.playing,
            found=[views.FoundWord(word=word, points=n, path=path) for word, n, path in worths],
            guesses=own.guesses,
            players=[
                views.WordCount(seat=s, words=len(of.found)) for s, of in state.sheets.items()
            ],
            results=None if state.playing else _results(state, own, kit),
        )

    def default_move(self, state: State, seat: int, kit: Kit) -> Json:
        return {"words": [], "done": True}

    def house_move(self, state: State, seat: int, strength: Strength, kit: Kit) -> Json:
        words, own = kit.words(), state.sheets[seat]
        known = [
            word
            for word in state.round.possible(words)
            if words.is_common(word)
            and len(word) <= _HOUSE_LONGEST[strength]
            and word not in own.found
        ]
        return {"words": kit.rng.sample(known, min(len(known), 1))}

    def house_seconds(self, strength: Strength) -> float:
        return _HOUSE_SECONDS[strength]

    def bot_move(self, state: State, seat: int, reply: Json) -> Json:
        return reply | {"done": True}

    def challenge(self, state: State, seat: int, name: str) -> Json:
        sent = Sent(state.round, name, Sheet(state.sheets[seat].found))
        return dict(_SENT.dump_python(sent, mode="json"))

    def with_sender_named(
        self, preset: Json, state: State | None, name: str
    ) -> tuple[Json, State | None]:
        if state and state.sender:
            state = replace(state, sender=replace(state.sender, name=name))
        return preset | {"name": name}, state


def _deal(options: BoggleOptions, kit: Kit) -> Round:
    board = fair_board(options.size, kit.words(), kit.rng, kit.breathe)
    return Round(
        board, options.scoring, bonus_tiles(board, kit.rng) if options.scoring == "blitz" else {}
    )


def _results(state: State, own: Sheet, kit: Kit) -> views.RoundResults:
    words, played, sheets = kit.words(), state.round, state.all_sheets
    finders = Counter(word for sheet in sheets for word in sheet.found)

    def describe(word: str) -> views.PossibleWord:
        points, path = played.worth(word, words, finders[word], len(sheets))
        seats = [seat for seat, sheet in state.sheets.items() if word in sheet.found]
        return views.PossibleWord(word=word, points=points, path=path, finders=seats)

    possible = sorted(played.possible(words, own.found), key=lambda word: (-len(word), word))
    sent, score = state.sender, played.scores(sheets, words)[-1]
    return views.RoundResults(
        words=list(map(describe, possible)),
        best_missed=played.best_missed(own, words),
        sender=views.BoardSender(name=sent.name, score=score) if sent else None,
    )


GAME = Boggle()
