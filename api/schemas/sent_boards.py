"""How people did on a sent board."""

from pydantic import BaseModel, Field

from api.schemas.common import Out

TAKERS_A_PAGE = 100


class OwnAttemptOut(Out):
    room: str | None = Field(description="Its code, while the caller's seat in that round lasts.")
    score: int | None = Field(description="Null until the round ends.")
    words: list[str]


class BoardTakersIn(BaseModel):
    page: int = Field(default=0, ge=0, le=10_000, description=f"Of {TAKERS_A_PAGE} takers each.")


class BoardTakerOut(Out):
    name: str
    score: int | None = Field(description="Null until their round ends.")
    words: list[str]


class BoardTakersOut(Out):
    takers: list[BoardTakerOut]
    count: int = Field(description="On all pages.")


class SentBoardOut(Out):
    id: str
    path: str
    round: int | None = Field(description="The room's `round` in which the caller played it.")
    score: int
    takers: int
    best: BoardTakerOut | None


class SentBoardsOut(Out):
    boards: list[SentBoardOut]
