"""The process that runs mongod: it restarts it after a crash, and stops it when no user is left.

mongod would outlive a killed parent, and the user that started it may not be the last to need it.

A launch that fails is noted in the keeper's lock file, and a user that is waiting then gives up.
For those that stay, such as a server whose disk has filled, the keeper goes on trying.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from store.embedded.failure import explain
from store.embedded.folder import Folder, read_note, try_lock, write_note
from store.embedded.open_files import allow_open_files

_TICK_SECONDS, _RETRY_SECONDS = 0.05, 3
_OPEN_FILES = 64_000  # as MongoDB advises
_RSEQ = "glibc.pthread.rseq"


class Keeper:
    def __init__(self, folder: Folder, program: str) -> None:
        self._folder = folder
        self._program = program
        self._mongod: subprocess.Popen[bytes] | None = None
        self._has_answered = False
        self._has_failed = False
        self._next_launch = 0.0

    def keep(self) -> None:
        with self._folder.open_lock("users") as users:
            # Once taken, the lock makes newcomers wait until mongod has gone.
            while not try_lock(users):
                self._look()
                time.sleep(_TICK_SECONDS)
            if self._mongod:
                self._mongod.terminate()
                self._mongod.wait()
            stop_mongod(self._folder)

    def _look(self) -> None:
        if self._mongod is None:
            if time.monotonic() >= self._next_launch:
                try:
                    self._launch()
                except OSError as error:
                    self._note_failure(f"{self._program} cannot be run: {error}.")
        elif (status := self._mongod.poll()) is not None:
            self._mongod = None
            if not self._has_answered:
                self._note_failure(explain(self._folder, status))
        elif not self._has_answered and self._folder.answers():
            self._has_answered, self._has_failed = True, False

    def _note_failure(self, why: str) -> None:
        self._has_failed, self._next_launch = True, time.monotonic() + _RETRY_SECONDS
        with self._folder.open_lock("keeper") as lock:
            # The time tells this failure from an earlier one with the same cause.
            write_note(lock, f"{datetime.now(UTC).isoformat()} {why}")

    def _launch(self) -> None:
        """Unless one is running: a second would replace the first one's socket before giving up."""
        folder = self._folder
        with folder.open_lock("mongod") as alive:
            if not try_lock(alive):
                return
            # The log of a crash must outlast the launches that fail after it.
            if not self._has_failed:
                with suppress(FileNotFoundError):
                    folder.log.replace(folder.log.with_suffix(".log.previous"))
            command = [
                *(self._program, "--dbpath", str(folder.db), "--quiet", "--slowms", "1000"),
                *("--bind_ip", str(folder.socket), "--nounixsocket"),
                *("--setParameter", "diagnosticDataCollectionEnabled=false"),
            ]
            with folder.log.open("wb") as log:
                self._mongod = subprocess.Popen(
                    command, stdout=log, stderr=log, pass_fds=[alive.fileno()], env=_environment()
                )
            self._has_answered = False
            write_note(alive, str(self._mongod.pid))


def stop_mongod(folder: Folder) -> None:
    """Stop the folder's mongod, whoever started it, and wait until it has gone."""
    with folder.open_lock("mongod") as alive:
        if try_lock(alive):
            return
        with suppress(ProcessLookupError, ValueError):
            os.kill(int(read_note(alive)), signal.SIGTERM)
        while not try_lock(alive):
            time.sleep(_TICK_SECONDS)


def _environment() -> dict[str, str]:
    """MongoDB's tuning guide and its image set `rseq=0`, which turns on its allocator's per-CPU
    caches. With those, MongoDB 8 crashes or refuses to start on Linux 6.19 and newer."""
    tunables = os.environ.get("GLIBC_TUNABLES", "").split(":")
    others = [each for each in tunables if each and not each.startswith(f"{_RSEQ}=")]
    return os.environ | {"GLIBC_TUNABLES": ":".join([*others, f"{_RSEQ}=1"])}


if __name__ == "__main__":
    allow_open_files(_OPEN_FILES)
    Keeper(Folder(Path(sys.argv[1])), sys.argv[2]).keep()
