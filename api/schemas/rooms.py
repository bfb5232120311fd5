"""A room as one person sees it."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self, Union

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    RootModel,
    create_model,
    model_validator,
)

from api.schemas.accounts import Name
from api.schemas.common import Out
from api.schemas.sent_boards import OwnAttemptOut
from games.rooms.catalog import bot_games, room_games
from games.rooms.game import AnyGame, Json, Strength
from games.rooms.model import Status


def _among(names: list[str]) -> AfterValidator:
    def known(name: str) -> str:
        if name not in names:
            raise ValueError(f"The games are {', '.join(names)}.")
        return name

    return AfterValidator(known)


GameName = Annotated[
    str, _among([*room_games()]), Field(json_schema_extra={"enum": [*room_games()]})
]
BotGameName = Annotated[str, _among(bot_games()), Field(json_schema_extra={"enum": [*bot_games()]})]


def _any_of(models: Iterable[type[BaseModel]]) -> Any:
    return Union[tuple(models)]  # noqa: UP007  # made at run time


def _checked_by_the_game(forms: Iterable[type[BaseModel]]) -> BeforeValidator:
    """The document lists every game's forms, but only the room knows which one applies."""
    return BeforeValidator(lambda body: body, json_schema_input_type=_any_of(forms))


_GAMES = room_games().values()
_Options = Annotated[Json, _checked_by_the_game(game.options_type for game in _GAMES)]
_Move = Annotated[Json, _checked_by_the_game(form for game in _GAMES for form in game.move_forms())]


class JoinIn(BaseModel):
    name: Name | None = Field(
        default=None, description="A guest's nickname. An account has its own."
    )


class NewRoomIn(JoinIn):
    game: GameName | None = None
    options: _Options = Field(default_factory=dict)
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


class MoveIn(RootModel[_Move]):
    """A move of the room's own game."""


class AiIn(BaseModel):
    strength: Strength | None = Field(
        default=None, description="A house bot. Else a community bot."
    )
    bot_id: int | None = Field(default=None, description="One of your own bots, not a random one.")


class AiOut(Out):
    message: str
    room_id: str
    ai_player_id: int | None = Field(default=None, exclude_if=lambda seat: seat is None)


class SeatOut(Out):
    id: int
    name: str
    colour: str
    kind: Literal["account", "guest", "house", "bot"]
    left: bool
    had_finished: bool = Field(description="When it left a game in play, so it keeps its place.")
    away: bool = Field(description="With no open stream and no request for 30 seconds.")


class RoomStandingOut(Out):
    seat: int
    score: int
    rank: int


class LastGameOut(Out):
    round: int
    winners: list[str]
    dropped_bots: list[str] = Field(description="Community bots, which serve for one game.")


class BarredOut(Out):
    seat: int = Field(description="The one that they had.")
    name: str


class RemovalIn(BaseModel):
    bar: bool | None = Field(
        default=None,
        description="Whether the person is kept out from now on. Left out, they are unless away.",
    )


class AnyRoom(Out):
    """Each game's room adds its `game`, `options` and `state`."""

    id: str = Field(description="The room's short code.")
    game_id: str | None = Field(description="For the word-search routes; shown to members.")
    status: Status
    version: int
    round: int = Field(description="It changes with each rematch.")
    fewest_seats: int
    most_seats: int
    seats: list[SeatOut]
    owner: int = Field(description="A seat, or 0 for the host of a class.")
    pack_name: str | None = Field(description="Of the pack that is played.")
    locked: bool = Field(description="Whether the host of a class lets no one new join.")
    invents_names: bool = Field(description="Whether a class's seats have invented names.")
    you: int | None = Field(description="The caller's seat, or 0 for the host of a class.")
    can_manage: bool = Field(
        description="Whether the caller may start, add a bot, call the rematch and remove a seat "
        "that is away: as the owner, or while the owner is away."
    )
    now: int = Field(description="The server's clock, in milliseconds since 1970.")
    starts_at: int | None = Field(description="When a countdown ends, on that clock.")
    starts_in_ms: int | None
    standings: list[RoomStandingOut] = Field(
        description="In a class, only the host gets all. Others get the top five and their own."
    )
    last_game: LastGameOut | None = Field(description="In the lobby of a rematch.")
    removal: Literal["removed", "away", "barred"] | None = Field(
        description="How the caller lost their seat: removed while here, while away, or for good."
    )
    barred: list[BarredOut] = Field(description="Shown to the owner alone.")


def _room_of(game: AnyGame) -> type[AnyRoom]:
    state = (game.view_type | None, Field(description="As the caller's seat may know it."))
    own: Json = {"game": Literal[game.name], "options": game.options_type, "state": state}
    return create_model(f"{type(game).__name__}Room", __base__=AnyRoom, **own)


_ROOM_OF = {game.name: _room_of(game) for game in _GAMES}
_ROOM_AFTER_MOVE_OF = {
    name: create_model(
        f"{room.__name__}AfterMove", __base__=room, result=room_games()[name].result_type
    )
    for name, room in _ROOM_OF.items()
}


def _by_game(name: str, rooms: dict[str, type[AnyRoom]]) -> type[BaseModel]:
    root = (_any_of(rooms.values()), Field(discriminator="game"))
    return create_model(name, __base__=RootModel, root=root)


RoomOut, RoomMoveOut = _by_game("RoomOut", _ROOM_OF), _by_game("RoomMoveOut", _ROOM_AFTER_MOVE_OF)


class ViewIn(BaseModel):
    view: Literal["room", "changes"] = Field(
        default="room",
        description="With `changes`, events after the first are `{version, now, changes}`, and a "
        "move's reply is `{version, now, result, state}` with the mover's `turn` and `current`.",
    )


class MoveQueryIn(ViewIn):
    round: int | None = Field(
        default=None,
        description="The room's `round` that the move is for. In another, it gets 409.",
    )


class PresenceOut(Out):
    version: int = Field(description="The room's, so that a client can tell if it is behind.")


class RoomSummaryOut(Out):
    id: str
    game: str
    status: Status
    others: list[str] = Field(description="The names of up to three other players.")
    other_count: int
    your_turn: bool
    to_move: str | None = Field(description="Whose turn it is, where seats take turns.")
    rank: int | None = Field(description="The caller's, once a game against others is over.")
    idle_ms: int = Field(description="Since a person last did something in it.")


class RoomsOut(Out):
    rooms: list[RoomSummaryOut]


class RoomChallengeOut(Out):
    name: str
    score: int
    game: str
    options: _Options
    yours: bool = Field(default=False, description="Whether the caller sent it.")
    attempt: OwnAttemptOut | None = Field(default=None, description="The caller's, by any road.")
