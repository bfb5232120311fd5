"""What a game supplies to be played in rooms. The engine does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel

from games.chain.row import Row
from games.errors import IllegalMoveError
from games.words.dictionary import Dictionary

Json = dict[str, Any]
Strength = Literal["easy", "medium", "hard"]
State = TypeVar("State")
Options = TypeVar("Options", bound=BaseModel)
Move = TypeVar("Move", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Kit:
    """All that a rule may use from outside."""

    now: datetime
    rng: Random
    words: Callable[[], Dictionary]
    deal_chain: Callable[[], Sequence[Row]]
    breathe: Callable[[], None] = lambda: None  # long work calls it, to let other requests run

    def ms_until(self, moment: datetime | None) -> int | None:
        return max((moment - self.now) // timedelta(milliseconds=1), 0) if moment else None


class Player(NamedTuple):
    id: int
    colour: str


class RoomGame(ABC, Generic[State, Options, Move]):
    """Pure functions over an immutable state. Each game's `room.py` offers one as `GAME`."""

    name: ClassVar[str]
    seats: ClassVar[range]  # how many may play
    state_type: type[State]
    options_type: type[Options]
    move_type: type[Move]
    result_type: ClassVar[type[BaseModel]]  # what `apply` tells the mover
    view_type: ClassVar[type[BaseModel]]

    @abstractmethod
    def start(self, players: Sequence[Player], options: Options, preset: Json, kit: Kit) -> State:
        """`preset` is secret: what `challenge` returned, or empty."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move, kit: Kit) -> tuple[State, BaseModel]:
        """The new state and what to tell the mover. Raises a RefusalError for a bad move."""

    @abstractmethod
    def deadline(self, state: State) -> datetime | None: ...

    @abstractmethod
    def at_deadline(self, state: State, kit: Kit) -> State: ...

    @abstractmethod
    def without(self, state: State, seat: int, kit: Kit) -> State:
        """The game goes on after a player has left."""

    @abstractmethod
    def to_move(self, state: State) -> Mapping[int, int]:
        """The seats that may move, each with a number that its move changes. Empty at the end."""

    @abstractmethod
    def scores(self, state: State, kit: Kit) -> Mapping[int, tuple[int, ...]]:
        """Each seat's final score, then its tie-breaks."""

    @abstractmethod
    def view(self, state: State, seat: int, kit: Kit) -> BaseModel:
        """What that seat may know."""

    @abstractmethod
    def default_move(self, state: State, seat: int, kit: Kit) -> Json:
        """A legal move, made for a bot that gave none."""

    @abstractmethod
    def house_move(self, state: State, seat: int, strength: Strength, kit: Kit) -> Json: ...

    @abstractmethod
    def house_seconds(self, strength: Strength) -> float:
        """About how long a house bot thinks."""

    def move_forms(self) -> tuple[type[BaseModel], ...]:
        """For the OpenAPI document, where `move_type` leaves some fields to `apply`."""
        return (self.move_type,)

    def bot_event(self, state: State) -> str:
        return "to_play"

    def bot_view(self, state: State, seat: int, kit: Kit) -> Json:
        return self.view(state, seat, kit).model_dump(mode="json")

    def bot_move(self, state: State, seat: int, reply: Json) -> Json:
        """The move that a webhook's reply stands for."""
        return reply

    def challenge(self, state: State, seat: int, name: str) -> Json:
        """The preset with which a friend plays this finished game's board."""
        raise IllegalMoveError("no_challenge", "This game cannot be sent as a challenge.")

    def with_sender_named(
        self, preset: Json, state: State | None, name: str
    ) -> tuple[Json, State | None]:
        """A game with a `challenge` keeps its sender's name, which may change."""
        return preset, state


AnyGame = RoomGame[Any, Any, Any]
