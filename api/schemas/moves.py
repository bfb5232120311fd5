"""What a player sends to a game."""

from typing import Literal, Self

from pydantic import BaseModel, Field, StrictBool, model_validator

from api.schemas.accounts import TypedName
from api.schemas.common import Day, InZone
from games.chain.row import LONGEST_ANSWER
from games.chain.views import Turn
from store.games import Mode

_MODES_TAKING = {
    "pack": ("classic", "practice"),
    "date": ("daily",),
    "difficulty": ("practice",),
    "missed": ("practice",),
    "challenge": ("challenge",),
}


class NewGameIn(InZone):
    mode: Mode = "classic"
    pack: TypedName | None = Field(default=None, description="Classic or practice: a pack's name.")
    date: Day | None = Field(default=None, description="Daily: a day from the archive.")
    difficulty: int | None = Field(default=None, strict=True, ge=1, le=3, description="Practice.")
    missed: StrictBool = Field(default=False, description="Practice: bring back missed clues.")
    challenge: str | None = Field(default=None, max_length=64, description="Challenge: its id.")

    @model_validator(mode="after")
    def _options_fit_the_mode(self) -> Self:
        for option, modes in _MODES_TAKING.items():
            if getattr(self, option) not in (None, False) and self.mode not in modes:
                raise ValueError(f'"{option}" goes only with the mode {" or ".join(modes)}.')
        if self.mode == "challenge" and not self.challenge:
            raise ValueError('The mode challenge needs a "challenge" id.')
        if self.missed and (self.pack or self.difficulty):
            raise ValueError('"missed" cannot be combined with a pack or a difficulty.')
        return self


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
