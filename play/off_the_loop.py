"""Keep long work from stalling every other player on gevent's one thread."""

from collections.abc import Callable
from typing import TypeVar

from gevent import get_hub, monkey

T = TypeVar("T")


def off_the_loop(work: Callable[[], T]) -> T:
    """Run it in a real thread. It must not touch the database or any other socket."""
    if not monkey.is_module_patched("socket"):
        return work()

    def caught() -> tuple[T] | Exception:
        # The pool would print every exception as a crash.
        try:
            return (work(),)
        except Exception as error:
            return error

    result: tuple[T] | Exception = get_hub().threadpool.apply(caught)
    if isinstance(result, Exception):
        raise result
    return result[0]
