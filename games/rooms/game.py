"""What a game supplies to be played in rooms. The engine does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel

from games.chain.row import Row
from games.errors import IllegalMoveError
from games.rooms.clocks import with_clocks_read
from games.words.dictionary import Dictionary

Json = dict[str, Any]
Strength = Literal["easy", "medium", "hard"]
State = TypeVar("State")
Shared = TypeVar("Shared")
Part = TypeVar("Part")
Options = TypeVar("Options", bound=BaseModel)
Move = TypeVar("Move", bound=BaseModel)

HOST = 0  # stands for a seat's id, for an owner who hosts and has none
SHOWN_PLACES = 5  # of a hosted game, to all but its host


@dataclass(frozen=True, slots=True)
class RuleContext:
    """All that a rule may use from outside."""

    now: datetime
    rng: Random
    words: Callable[[], Dictionary]
    deal_chain: Callable[[], Sequence[Row]]
    yield_cpu: Callable[[], None] = lambda: None  # long work calls it, to let other requests run
    # So many rows: of a pack, with bridges between them, and of easy built-in clues.
    deal_pack: Callable[[str, int], Sequence[Row]] = lambda pack, count: ()
    deal_gentle: Callable[[int], Sequence[Row]] = lambda count: ()
    is_offensive_name: Callable[[str], bool] = lambda name: False


class Player(NamedTuple):
    id: int
    colour: str


@dataclass(frozen=True, slots=True)
class SideBySide(Generic[Shared, Part]):
    """The state of a game in which seats move at the same time, each in a part of its own.

    `apply` is handed only the mover's part, and only that part is saved, so seats never conflict.
    """

    shared: Shared
    parts: dict[int, Part]

    def with_part(self, seat: int, part: Part) -> Self:
        return type(self)(self.shared, self.parts | {seat: part})

    def only(self, seat: int) -> Self:
        return type(self)(self.shared, {seat: self.parts[seat]})


class RoomGame(ABC, Generic[State, Options, Move]):
    """Pure functions over an immutable state. Each game's `room.py` offers one as `GAME`.

    Only the five abstract methods are required.
    """

    name: ClassVar[str]
    seats: ClassVar[range]  # how many may play
    is_hosted: ClassVar[bool] = False  # see `hosting.py`
    state_type: ClassVar[type]  # of a `SideBySide`, its `shared`
    part_type: ClassVar[type | None] = None  # only with a `SideBySide`
    options_type: type[Options]
    move_type: type[Move]
    result_type: ClassVar[type[BaseModel]]  # what `apply` tells the mover
    view_type: ClassVar[type[BaseModel]]  # describes `view` in the OpenAPI document
    # About how long a house bot thinks. A game that leaves it empty seats no bots.
    house_seconds: ClassVar[Mapping[Strength, float]] = {}

    @abstractmethod
    def start(
        self, players: Sequence[Player], options: Options, preset: Json, ctx: RuleContext
    ) -> State:
        """`preset` is secret: what `challenge` returned, or empty."""

    @abstractmethod
    def apply(
        self, state: State, seat: int, move: Move, ctx: RuleContext
    ) -> tuple[State, BaseModel]:
        """The new state and what to tell the mover. Raises a RefusalError for a bad move."""

    @abstractmethod
    def to_move(self, state: State) -> Mapping[int, int]:
        """The seats that may move, each with a number that its move changes. Empty at the end."""

    @abstractmethod
    def scores(self, state: State, ctx: RuleContext) -> Mapping[int, tuple[int, ...]]:
        """Each seat's final score, then its tie-breaks."""

    def deadline(self, state: State) -> datetime | None:
        return None

    def at_deadline(self, state: State, ctx: RuleContext) -> State:
        return state

    def leave(self, state: State, seat: int, ctx: RuleContext) -> State:
        """The game goes on after a player has left."""
        return state

    def has_finished(self, state: State, seat: int) -> bool:
        """Whether the seat will never move again, so that leaving does not cost it its place."""
        return False

    # Views are kept and compared, so they do not depend on the time: see `clocks.py`. In a
    # `SideBySide`, a seat's are built anew only when its part or `shared` changes, and its own
    # view also when the status does.

    @abstractmethod
    def shared_view(self, state: State, ctx: RuleContext) -> Json:
        """What every seat may know."""

    def own_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        """What only that seat may know."""
        return {}

    def part_view(self, state: State, seat: int) -> Json:
        """What every seat may know of one part of a `SideBySide`: its entry in `players`."""
        return {"seat": seat}

    def mover_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        """The `state` in the short reply to a move."""
        own = self.own_view(state, seat, ctx)
        return {"turn": own.get("turn"), "current": own.get("current")}

    def view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        """All that a seat may know, at this moment."""
        view = self.shared_view(state, ctx) | self.own_view(state, seat, ctx)
        if isinstance(state, SideBySide):
            view["players"] = [self.part_view(state, other) for other in state.parts]
        return with_clocks_read(view, ctx.now)

    # For a hosted game.

    def admit(self, state: State, seat: int) -> State:
        """With a seat that has joined in mid-game, or come back."""
        raise NotImplementedError

    def yet_to_move(self, state: State, seats: Collection[int]) -> list[int] | None:
        """Once none of the seats is, `at_deadline` comes early. None if no move is awaited."""
        return None

    # For a game that seats bots.

    def default_move(self, state: State, seat: int, ctx: RuleContext) -> Json:
        """A legal move, made for a bot that gave none."""
        raise NotImplementedError

    def house_move(self, state: State, seat: int, strength: Strength, ctx: RuleContext) -> Json:
        return self.default_move(state, seat, ctx)

    def bot_event(self, state: State) -> str:
        return "to_play"

    def bot_view(self, state: State, seat: int, ctx: RuleContext) -> Json:
        return self.view(state, seat, ctx)

    def bot_move(self, state: State, seat: int, reply: Json) -> Json:
        """The move that a webhook's reply stands for."""
        return reply

    def move_forms(self) -> tuple[type[BaseModel], ...]:
        """For the OpenAPI document, where `move_type` leaves some fields to `apply`."""
        return (self.move_type,)

    # For a game that can be sent to a friend.

    def challenge(self, state: State, seat: int, name: str) -> Json:
        """The preset with which a friend plays this finished game's board."""
        raise IllegalMoveError("no_challenge", "This game cannot be sent as a challenge.")

    def board_of(self, preset: Json) -> Json:
        """The part of such a preset that is the same whoever sends it."""
        raise NotImplementedError

    def words_found(self, state: State, seat: int, ctx: RuleContext) -> Sequence[str]:
        """What the sender is shown of a friend's game."""
        return ()

    def with_sender_named(
        self, preset: Json, state: State | None, name: str
    ) -> tuple[Json, State | None]:
        """A game with a `challenge` keeps its sender's name, which may change."""
        return preset, state


AnyGame = RoomGame[Any, Any, Any]
