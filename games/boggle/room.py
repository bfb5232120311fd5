"""Boggle in a room: everyone plays the same board at once."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, Field, TypeAdapter

from games.boggle import views
from games.boggle.board import Path
from games.boggle.dealing import bonus_tiles, fair_board
from games.boggle.round import MOST_GUESSES, SECONDS, VERDICT_WORDS, Round, Sheet
from games.boggle.scoring import Scoring, tile_value
from games.chain.clock import NETWORK_GRACE
from games.errors import OutOfTurnError
from games.rooms.clocks import countdown
from games.rooms.game import Json, Player, RoomGame, RuleContext, SideBySide, Strength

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
    score: int | None = None  # None in a room made before a sender's score was fixed
    rivals: tuple[Sheet, ...] = ()  # those that the sender was scored against


@dataclass(frozen=True, slots=True)
class Table:
    round: Round
    ends_at: datetime
    sender: Sent | None = None


@dataclass(frozen=True, slots=True)
class Hand:
    """One seat's part."""

    sheet: Sheet = Sheet()  # noqa: RUF009  # it is immutable
    turn: int = 0  # the moves that it has made
    done: bool = False


State = SideBySide[Table, Hand]
_SENT = TypeAdapter(Sent)


class Boggle(RoomGame[State, BoggleOptions, BoggleMove]):
    name = "boggle"
    seats = range(1, 9)
    state_type, part_type, options_type, move_type = Table, Hand, BoggleOptions, BoggleMove
    result_type, view_type = views.BoggleResult, views.BoggleView
    house_seconds: ClassVar = {"easy": 9.0, "medium": 5.5, "hard": 3.2}

    def start(
        self, players: Sequence[Player], options: BoggleOptions, preset: Json, ctx: RuleContext
    ) -> State:
        sender = _SENT.validate_python(preset) if preset else None
        played = sender.round if sender else _deal(options, ctx)
        table = Table(played, ctx.now + timedelta(seconds=SECONDS), sender)
        return SideBySide(table, {player.id: Hand() for player in players})

    def apply(
        self, state: State, seat: int, move: BoggleMove, ctx: RuleContext
    ) -> tuple[State, BaseModel]:
        played, hand = state.shared.round, state.parts[seat]
        if hand.done:
            raise OutOfTurnError("done", "You have finished this round.")
        sheet, verdicts = hand.sheet, []
        for typed in move.words:
            sheet, word, verdict = played.guess(sheet, typed, ctx.words())
            points = _sure_worth(state, word, ctx)[0] if verdict == "found" else 0
            why = VERDICT_WORDS.get(verdict)
            verdicts.append(views.WordVerdict(word=word, verdict=verdict, points=points, why=why))
            ctx.yield_cpu()
        moved = Hand(sheet, hand.turn + 1, move.done)
        return state.with_part(seat, moved), views.BoggleResult(words=verdicts)

    def to_move(self, state: State) -> Mapping[int, int]:
        return {seat: hand.turn for seat, hand in state.parts.items() if not hand.done}

    def scores(self, state: State, ctx: RuleContext) -> Mapping[int, tuple[int, ...]]:
        return {seat: (_score(state, seat, ctx),) for seat in state.parts}

    def deadline(self, state: State) -> datetime:
        return state.shared.ends_at + NETWORK_GRACE

    def at_deadline(self, state: State, ctx: RuleContext) -> State:
        return replace(state, parts={s: replace(h, done=True) for s, h in state.parts.items()})

    def leave(self, state: State, seat: int, ctx: RuleContext) -> State:
        return state.with_part(seat, replace(state.parts[seat], done=True))

    def has_finished(self, state: State, seat: int) -> bool:
        return state.parts[seat].done

    def shared_view(self, state: State, ctx: RuleContext) -> Json:
        played = state.shared.round
        is_blitz = played.scoring == "blitz"
        return countdown(state.shared.ends_at if self.to_move(state) else None, 0) | {
            "board": played.board.rows,
            "scoring": played.scoring,
            "values": list(map(tile_value, played.board.tiles)) if is_blitz else None,
            "bonuses": {str(cell): bonus for cell, bonus in played.bonuses.items()},
        }

    def own_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        hand = state.parts[seat]
        is_over = hand.done and not self.to_move(state)
        return {
            "turn": hand.turn,
            "done": hand.done,
            "found": [_word_view(w, *_sure_worth(state, w, ctx)) for w in hand.sheet.found],
            "guesses": hand.sheet.guesses,
            "results": _results(state, seat, ctx) if is_over else None,
        }

    def mover_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return {"turn": state.parts[seat].turn, "current": None}

    def part_view(self, state: State, seat: int) -> Json:
        """Until the end, of the others only how many words they have."""
        return {"seat": seat, "words": len(state.parts[seat].sheet.found)}

    def default_move(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return {"words": [], "done": True}

    def house_move(self, state: State, seat: int, strength: Strength, ctx: RuleContext) -> Json:
        words, own = ctx.words(), state.parts[seat].sheet
        known = [
            word
            for word in state.shared.round.possible(words)
            if words.is_common(word)
            and len(word) <= _HOUSE_LONGEST[strength]
            and word not in own.found
        ]
        return {"words": ctx.rng.sample(known, min(len(known), 1))}

    def bot_move(self, state: State, seat: int, reply: Json) -> Json:
        return reply | {"done": True}

    def challenge(self, state: State, seat: int, name: str) -> Json:
        own, *rivals = (Sheet(sheet.found) for sheet in _compared(state, seat))
        played = state.shared.round
        sent = Sent(played, name, own, rivals=tuple(rivals) if played.scoring == "dynamic" else ())
        return dict(_SENT.dump_python(sent, mode="json"))

    def board_of(self, preset: Json) -> Json:
        return dict(preset["round"])

    def words_found(self, state: State, seat: int, ctx: RuleContext) -> Sequence[str]:
        return [w for w in state.parts[seat].sheet.found if w not in ctx.words().offensive]

    def with_sender_named(
        self, preset: Json, state: State | None, name: str
    ) -> tuple[Json, State | None]:
        if state and (sender := state.shared.sender):
            state = replace(state, shared=replace(state.shared, sender=replace(sender, name=name)))
        return preset | {"name": name}, state


def _deal(options: BoggleOptions, ctx: RuleContext) -> Round:
    board = fair_board(options.size, ctx.words(), ctx.rng, ctx.yield_cpu)
    return Round(
        board, options.scoring, bonus_tiles(board, ctx.rng) if options.scoring == "blitz" else {}
    )


def _fixed_rivals(state: State) -> tuple[Sheet, ...] | None:
    """On a sent board each player takes the sender's place, so the same words score the same."""
    sender = state.shared.sender
    return sender.rivals if sender and sender.score is not None else None


def _compared(state: State, seat: int) -> list[Sheet]:
    """The seat's sheet, then those that it is scored against."""
    own, sender = state.parts[seat].sheet, state.shared.sender
    if (rivals := _fixed_rivals(state)) is not None:
        return [own, *rivals]
    others = (hand.sheet for other, hand in state.parts.items() if other != seat)
    return [own, *others, *([sender.sheet] if sender else [])]


def _score(state: State, seat: int, ctx: RuleContext) -> int:
    ctx.yield_cpu()
    return state.shared.round.scores(_compared(state, seat), ctx.words())[0]


def _sure_worth(state: State, word: str, ctx: RuleContext) -> tuple[int, Path]:
    """What a word is worth whatever the other seats go on to find."""
    ctx.yield_cpu()
    rivals = _fixed_rivals(state) or ()
    finders = 1 + sum(word in rival.found for rival in rivals)
    return state.shared.round.worth(word, ctx.words(), finders, 1 + len(rivals))


def _word_view(word: str, points: int, path: Path) -> Json:
    return {"word": word, "points": points, "path": list(path)}


def _results(state: State, seat: int, ctx: RuleContext) -> Json:
    words, played, sheets = ctx.words(), state.shared.round, _compared(state, seat)
    finders = Counter(word for sheet in sheets for word in sheet.found)
    found = {other: set(hand.sheet.found) for other, hand in state.parts.items()}

    def describe(word: str) -> Json:
        ctx.yield_cpu()
        worth = played.worth(word, words, finders[word], len(sheets))
        return _word_view(word, *worth) | {"finders": [s for s in found if word in found[s]]}

    own, sender = sheets[0], None
    possible = sorted(played.possible(words, own.found), key=lambda word: (-len(word), word))
    if sent := state.shared.sender:
        score = played.scores(sheets, words)[-1] if sent.score is None else sent.score
        sender = {"name": sent.name, "score": score}
    return {
        "words": list(map(describe, possible)),
        "best_missed": played.best_missed(own, words),
        "sender": sender,
    }


GAME = Boggle()
