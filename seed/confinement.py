"""Work in a process of its own, so that a stranger's input cannot take our time or memory."""

import os
import resource
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import BoundedSemaphore

from puz_parser.limits import MEGABYTE

MEMORY_BYTES = 512 * MEGABYTE
CPU_SECONDS = 10
WALL_SECONDS = 25
AT_ONCE = 2  # for each worker
WAIT_SECONDS = 25  # for a turn
_NICENESS = 5  # players come first
_ROOT = Path(__file__).parents[1]


class TooCostlyError(Exception):
    """The process was stopped, or died. The message is for a log."""


class TooSlowError(TooCostlyError):
    """It had not used up its processor time, so the machine may be at fault."""


class BusyError(Exception):
    """Too much such work is under way."""


class Turns:
    """A worker's queue for confined processes."""

    def __init__(self) -> None:
        self._turns = BoundedSemaphore(AT_ONCE)

    def run(self, module: str, request: Callable[[], bytes]) -> bytes:
        """The request is made only in its turn, so that those who wait hold no copy."""
        if not self._turns.acquire(timeout=WAIT_SECONDS):
            raise BusyError
        try:
            return run_confined(module, request())
        finally:
            self._turns.release()


def run_confined(module: str, request: bytes) -> bytes:
    """The module's output. Under gevent, waiting for it lets other requests run."""
    no_secrets = {k: v for k, v in os.environ.items() if not k.startswith("ACROSSWORDS_")}
    try:
        return subprocess.run(
            [sys.executable, "-m", module],
            input=request,
            capture_output=True,
            check=True,
            cwd=_ROOT,
            env=no_secrets,
            timeout=WALL_SECONDS,
        ).stdout
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError) as error:
        kind = TooSlowError if isinstance(error, subprocess.TimeoutExpired) else TooCostlyError
        raise kind(f"{error} {(error.stderr or b'')[-300:]!r}") from None


def confine_this_process() -> None:
    """Such a module calls this before it reads its input."""
    limits = {
        resource.RLIMIT_AS: MEMORY_BYTES,
        resource.RLIMIT_CPU: CPU_SECONDS,
        resource.RLIMIT_CORE: 0,
    }
    for kind, most in limits.items():
        # The host's own limit may be lower already, and macOS has none on memory.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))
    with suppress(OSError):
        os.nice(_NICENESS)
