"""Community bots, as their owners send and see them."""

import datetime as dt
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, model_validator

from api.schemas.accounts import Name
from api.schemas.common import Out
from api.schemas.rooms import BotGameName

Url = Annotated[str, Field(max_length=2000)]
Places = Annotated[int, Field(ge=1, le=100)]
Games = Annotated[
    list[BotGameName],
    Field(min_length=1, max_length=20),
    AfterValidator(lambda games: list(dict.fromkeys(games))),
]


class _BareOrWrapped(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, body: object) -> object:
        """The protocol also sends {"bot": {...}}."""
        return body["bot"] if isinstance(body, dict) and isinstance(body.get("bot"), dict) else body


class BotIn(_BareOrWrapped):
    name: Name
    webhook_url: Url
    concurrent_number: Places = 1
    games: Games = ["penguins"]


class BotChangeIn(_BareOrWrapped):
    name: Name | None = None
    webhook_url: Url | None = None
    concurrent_number: Places | None = None
    games: Games | None = None


class BotOut(Out):
    id: int
    name: str
    webhook_url: str
    concurrent_number: int
    games: list[str]
    secret: str = Field(description="It signs our calls, as Standard Webhooks has it.")


class BotsOut(Out):
    bots: list[BotOut]


class CallOut(Out):
    at: dt.datetime
    event: str
    request: str
    status: int | None
    reply: str
    ms: int
    fault: str | None = Field(description="Why the call failed or its move was refused.")


class ActivityOut(Out):
    healthy: bool | None = Field(
        description="Whether its last call and its last turn both went well; null before any call."
    )
    turn_failed_at: dt.datetime | None = Field(description="Null unless its last turn failed.")
    checked_at: dt.datetime | None
    played: int
    won: int
    seats: int = Field(description="How many it holds now.")
    calls: list[CallOut]
