"""A room, as one immutable value."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from games.rooms.catalog import room_games
from games.rooms.game import HOST, AnyGame, Json, Strength

IDLE_LIFE = timedelta(hours=24)
# An idle room must not keep a community bot from playing elsewhere for long.
IDLE_LIFE_WITH_BOTS = timedelta(hours=1)

Status = Literal["lobby", "playing", "over", "closed"]


@dataclass(frozen=True, slots=True)
class Seat:
    """It has a `user`, a community `bot` or a house bot's `strength`."""

    id: int  # public
    name: str
    colour: str = ""
    user: str | None = None  # secret
    guest: bool = False
    given_name: str = ""  # in a hosted room, whose screens may show another
    bot: int | None = None
    strength: Strength | None = None
    left: bool = False
    had_finished: bool = False  # when it left, so it keeps its place
    away: bool = False
    moved_at: datetime | None = None  # a person's last move, which shows that they were here
    failures: int = 0  # the bot's, in a row
    turn: int | None = None  # the one that the bot is to take, at `due`
    due: datetime | None = None


@dataclass(frozen=True, slots=True)
class Notice:
    """A `kick` or `game_over` that a bot has yet to be sent."""

    event: Json
    due: datetime
    won: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    seat: int
    score: int
    rank: int
    is_out: bool = False  # left before the end, or was taken off a podium


@dataclass(frozen=True, slots=True)
class LastGame:
    number: int
    seats: tuple[Seat, ...]
    standings: tuple[Standing, ...]
    state: str  # JSON, which is decoded only for someone who asks to see the game


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    uuid: str  # the word-search routes' `game_id`
    number: int  # the bots' `game_id`, new for each rematch
    game: str
    options: Json
    active_at: datetime  # when a person last did something
    seats: tuple[Seat, ...] = ()
    owner: int = 0
    host: str | None = None  # the user who owns the room, while they have no seat in it
    status: Status = "lobby"
    starts_at: datetime | None = None
    state: Any = None
    preset: Json = field(default_factory=dict)
    sent_by: str | None = None  # the user whose challenge the preset is
    standings: tuple[Standing, ...] = ()
    last_game: LastGame | None = None  # only in the lobby
    removed_users: tuple[str, ...] = ()  # those who are barred
    removed_seats: tuple[Seat, ...] = ()  # of people who have not come back, barred or not
    pack_name: str | None = None  # of the pack that its options name
    locked: bool = False
    invents_names: bool = False
    notices: tuple[Notice, ...] = ()
    version: int = 0
    stamp: str = ""  # the store's: it changes with the status and with the state that seats share

    @property
    def rules(self) -> AnyGame:
        return room_games()[self.game]

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.left]

    @property
    def attending(self) -> list[int]:
        return [seat.id for seat in self.seats if not (seat.left or seat.away)]

    @property
    def awaited(self) -> list[int] | None:
        """Those whose moves a hosted game is waiting for. With no one here, its clock runs out."""
        if self.status == "playing" and self.rules.is_hosted and (attending := self.attending):
            return self.rules.yet_to_move(self.state, attending)
        return None

    @property
    def bots_in_service(self) -> list[Seat]:
        return [s for s in self.present if s.bot] if self.status in ("lobby", "playing") else []

    @property
    def is_owner_away(self) -> bool:
        """An owner who never had a seat is waited for."""
        seat = self.seat(self.owner)
        return seat.away if seat else bool(self.owner)

    @property
    def expires_at(self) -> datetime:
        return self.active_at + (IDLE_LIFE_WITH_BOTS if self.bots_in_service else IDLE_LIFE)

    @property
    def deadline(self) -> datetime | None:
        return self.rules.deadline(self.state) if self.status == "playing" else self.starts_at

    @property
    def due(self) -> datetime:
        """When a worker next has something to do here."""
        if self.status == "closed":
            return min((notice.due for notice in self.notices), default=self.active_at)
        if self.awaited == []:
            return self.active_at
        chores = (self.deadline, *(s.due for s in self.seats), *(n.due for n in self.notices))
        return min([self.expires_at, *filter(None, chores)])

    def seat(self, seat_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == seat_id and not seat.left), None)

    def seat_of(self, user: str | None) -> Seat | None:
        return next((s for s in self.seats if s.user == user and user and not s.left), None)

    def is_hosted_by(self, user: str | None) -> bool:
        return user is not None and user == self.host and self.rules.is_hosted

    def member(self, user: str | None) -> Seat | None:
        """The user's seat, or a stand-in for one if they are the host."""
        return Seat(HOST, "Host", user=user) if self.is_hosted_by(user) else self.seat_of(user)

    def with_seat(self, changed: Seat) -> "Room":
        return replace(self, seats=tuple(changed if s.id == changed.id else s for s in self.seats))
