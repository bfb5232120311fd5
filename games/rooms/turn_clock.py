"""The clock of a game that is taken in turns."""

from datetime import datetime, timedelta

from pydantic import BaseModel, Field


class TurnOptions(BaseModel, extra="forbid"):
    turn_seconds: int | None = Field(default=60, ge=10, le=3600, description="Null for no clock.")


def turn_ends(now: datetime, seconds: int | None) -> datetime | None:
    return now + timedelta(seconds=seconds) if seconds else None
