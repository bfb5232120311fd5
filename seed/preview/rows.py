"""An upload's rows, as they pass from the process that reads it to the server."""

from dataclasses import dataclass, field

from games.chain.row import Credit

MOST_ROWS = 2000


@dataclass(frozen=True, slots=True)
class PreviewRow:
    answer: str  # as written, if the row is skipped
    clue: str
    reason: str | None = None  # why it is skipped
    difficulty: int | None = None
    also: tuple[str, ...] = ()
    line: int | None = None
    source: Credit | None = None
    spelling: str | None = None


@dataclass(slots=True)
class Preview:
    rows: list[PreviewRow] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    title: str | None = None
    can_swap: bool = False
    encoding: str | None = None


@dataclass(frozen=True, slots=True)
class Refusal:
    code: str
    message: str
