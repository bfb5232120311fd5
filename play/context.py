"""What every use case is handed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random, SystemRandom

from store.store import Store


def system_time() -> datetime:
    """To the millisecond, as MongoDB stores it."""
    now = datetime.now(UTC)
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


@dataclass(frozen=True, slots=True)
class Context:
    store: Store
    now: Callable[[], datetime] = system_time
    rng: Random = field(default_factory=SystemRandom)
