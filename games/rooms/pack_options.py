"""The options of a game that can be played on a pack's words."""

from pydantic import BaseModel, Field


class PackOptions(BaseModel, extra="forbid"):
    pack: str | None = Field(
        default=None,
        min_length=1,
        max_length=200,
        exclude_if=lambda pack: pack is None,
        description="A listed pack's name or any pack's id. Without it, the built-in clues.",
    )
