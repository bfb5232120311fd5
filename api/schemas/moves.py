"""What a player sends to a game."""

from typing import Literal

from pydantic import BaseModel, Field

from games.chain.row import LONGEST_ANSWER
from games.chain.views import Turn


class HintIn(BaseModel):
    turn: Turn
    count: int | None = Field(
        default=None,
        strict=True,
        ge=1,
        le=LONGEST_ANSWER,
        description="How many letters to have shown in all, which makes a retry safe.",
    )


class ReportIn(BaseModel):
    turn: Turn
    reason: Literal["wrong", "ambiguous", "obscure", "offensive", "other"] = "other"
    note: str = Field(default="", max_length=300)
