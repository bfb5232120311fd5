"""What every use case is handed."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from random import Random, SystemRandom
from threading import Lock

from games.words.dictionary import Dictionary
from play.bots.webhooks import Webhooks
from play.dictionary import default_dictionary
from play.off_the_loop import off_the_loop
from store.store import Store
from store.word_counts import common_words

_LOADING = Lock()


def system_time() -> datetime:
    """To the millisecond, as MongoDB stores it."""
    return datetime.fromtimestamp(time.time_ns() // 1_000_000 / 1000, UTC)


@cache
def shared_dictionary() -> Dictionary:
    with _LOADING:
        common_words()  # it gives way by itself, which only the loop's thread can
        return off_the_loop(default_dictionary)


@dataclass(frozen=True, slots=True)
class Context:
    store: Store
    now: Callable[[], datetime] = system_time
    rng: Random = field(default_factory=SystemRandom)
    words: Callable[[], Dictionary] = shared_dictionary
    webhooks: Webhooks = field(default_factory=Webhooks)
