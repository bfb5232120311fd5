"""Clocks in views.

A view gives a running clock as a moment, which stays true however long the view is kept and
however late it arrives. The time that is left is worked out as the view is sent.
"""

from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import BaseModel, Field

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class TimedView(BaseModel):
    ends_at: int | None = Field(
        description="When `remaining_ms` runs out, on the clock of `now`. Null if it stands still."
    )


def epoch_ms(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def countdown(ends_at: datetime | None, stopped_at_ms: int | None = None) -> dict[str, Any]:
    """A view's fields for a clock that runs until `ends_at`, or else stands still."""
    if ends_at:
        return {"ends_at": epoch_ms(ends_at)}
    return {"ends_at": None, "remaining_ms": stopped_at_ms}


def clocks_read(view: dict[str, Any], now: datetime) -> dict[str, int]:
    """What the running clocks of a view show."""
    read = {}
    if ends_at := view.get("ends_at"):
        read["remaining_ms"] = max(ends_at - epoch_ms(now), 0)
    if since := view.get("running_since"):
        read["elapsed_ms"] = epoch_ms(now) - since
    return read


def with_clocks_read(view: dict[str, Any], now: datetime) -> dict[str, Any]:
    return view | clocks_read(view, now)
