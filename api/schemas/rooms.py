"""A room as one person sees it."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from api.schemas.accounts import Name
from api.schemas.common import Out
from games.rooms.catalog import room_games
from games.rooms.game import Json, Kit, Strength
from games.rooms.model import Room, Seat, Status


def _known_game(name: str) -> str:
    if name not in room_games():
        raise ValueError(f"The games are {', '.join(room_games())}.")
    return name


GameName = Annotated[
    str, AfterValidator(_known_game), Field(json_schema_extra={"enum": [*room_games()]})
]


class JoinIn(BaseModel):
    name: Name | None = Field(
        default=None, description="A guest's nickname. An account has its own."
    )


class NewRoomIn(JoinIn):
    game: GameName | None = None
    options: Json = Field(default_factory=dict)
    challenge: str | None = Field(default=None, max_length=64, description="In place of a game.")

    @model_validator(mode="after")
    def _game_or_challenge(self) -> Self:
        if bool(self.game) == bool(self.challenge):
            raise ValueError('Send either a "game" or a "challenge".')
        return self


class StartIn(BaseModel):
    countdown: int = Field(
        default=0, strict=True, ge=0, le=10, description="Seconds until it starts."
    )


class MoveIn(BaseModel, extra="allow"):
    """Its fields are the game's own."""


class AiIn(BaseModel):
    strength: Strength | None = Field(
        default=None, description="A house bot. Else a community bot."
    )
    bot_id: int | None = Field(default=None, description="One of your own bots, not a random one.")


class AiOut(Out):
    message: str
    room_id: str
    ai_player_id: int | None = None


class SeatOut(Out):
    id: int
    name: str
    colour: str
    kind: Literal["account", "guest", "house", "bot"]
    left: bool

    @classmethod
    def of(cls, seat: Seat) -> Self:
        kind = (
            "bot"
            if seat.bot
            else "house"
            if seat.strength
            else "guest"
            if seat.guest
            else "account"
        )
        return cls(id=seat.id, name=seat.name, colour=seat.colour, kind=kind, left=seat.left)


class StandingOut(Out):
    seat: int
    score: int
    rank: int


class RoomOut(Out):
    id: str = Field(description="The room's short code.")
    game_id: str | None = Field(description="For the word-search routes; shown to members.")
    game: str
    options: Json
    status: Status
    version: int
    round: int = Field(description="It changes with each rematch.")
    fewest_seats: int
    most_seats: int
    seats: list[SeatOut]
    owner: int
    you: int | None = Field(description="The caller's seat.")
    starts_in_ms: int | None
    state: Json | None = Field(description="The game as the caller's seat may know it.")
    standings: list[StandingOut]

    @classmethod
    def of(cls, room: Room, user: str | None, kit: Kit, **more: Json) -> Self:
        seat = room.seat_of(user)
        return cls(
            id=room.code,
            game_id=room.uuid if seat else None,
            game=room.game,
            options=room.options,
            status=room.status,
            version=room.version,
            round=room.number,
            fewest_seats=room.rules.seats[0],
            most_seats=room.rules.seats[-1],
            seats=list(map(SeatOut.of, room.seats)),
            owner=room.owner,
            you=seat.id if seat else None,
            starts_in_ms=kit.ms_until(room.starts_at),
            state=room.rules.view(room.state, seat.id, kit) if seat and room.state else None,
            standings=list(map(StandingOut.model_validate, room.standings)),
            **more,
        )


class RoomMoveOut(RoomOut):
    result: Json


class RoomSummaryOut(Out):
    id: str
    game: str
    status: Status


class RoomsOut(Out):
    rooms: list[RoomSummaryOut]


class RoomChallengeOut(Out):
    name: str
    score: int
    game: str
    options: Json
