"""How Summit results compare. A merit is one number, and the higher is the better."""

from collections.abc import Iterable
from typing import Literal

Medal = Literal["gold", "silver", "bronze"]
MEDALS: dict[int, Medal] = {3: "gold", 2: "silver", 1: "bronze"}
# More milliseconds than a lifetime of Summits takes, so time only ever breaks a tie.
ONE_POINT = 10**11


def day_merit(points: int, total_ms: int) -> int:
    """Solvers of the riddle above the rest, and then the quicker."""
    return period_merit(min(points, 1), total_ms)


def period_merit(points: int, total_ms: int) -> int:
    return (points + 1) * ONE_POINT - total_ms - 1


def tally(results: Iterable[tuple[int, int]]) -> tuple[int, int]:
    """Points and time. Only days with a medal add time, so that trying never costs a place."""
    medals = [(points, total_ms) for points, total_ms in results if points]
    return sum(points for points, _ in medals), sum(total_ms for _, total_ms in medals)
