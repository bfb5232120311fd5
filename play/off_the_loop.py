"""Keep long work from stalling every other player on gevent's one thread."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from functools import cache, partial
from typing import TypeVar

from gevent import get_hub, monkey
from gevent.threadpool import ThreadPool

T = TypeVar("T")

_MODEST_THREADS = 2
# On a busy core such a thread gets a tenth of the time: slow, but never starved.
_MODEST_NICENESS = 10


def off_the_loop(work: Callable[[], T]) -> T:
    """Run it in a real thread. It must not touch the database or any other socket.

    One long call into C that keeps the GIL still stops the loop, and a busy thread slows every
    request. So work on a player's data is better done in pieces (`store.pacing`) or in a process.
    """
    return _run_in(lambda: get_hub().threadpool, partial(copy_context().run, work))


def after_players(work: Callable[[], T]) -> T:
    """As `off_the_loop`, giving way to other work. Only for what lets go of the GIL."""

    def modestly() -> T:
        # Elsewhere this would lower the whole process, and without gevent the caller, for good.
        if sys.platform == "linux" and monkey.is_module_patched("socket"):
            with suppress(PermissionError):
                os.setpriority(os.PRIO_PROCESS, 0, _MODEST_NICENESS)
        return work()

    return _run_in(lambda: _modest_pool(os.getpid()), modestly)


@cache
def _modest_pool(_process: int) -> ThreadPool:
    return ThreadPool(_MODEST_THREADS)


def _run_in(pool: Callable[[], ThreadPool], work: Callable[[], T]) -> T:
    if not monkey.is_module_patched("socket"):
        return work()

    def caught() -> tuple[T] | Exception:
        # The pool would print every exception as a crash.
        try:
            return (work(),)
        except Exception as error:
            return error

    result: tuple[T] | Exception = pool().apply(caught)
    if isinstance(result, Exception):
        raise result
    return result[0]
