"""The process that runs mongod: it restarts it after a crash, and stops it when no user is left.

mongod would outlive a killed parent, and the user that started it may not be the last to need it.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from store.embedded.folder import Folder, try_lock

_TICK_SECONDS = 0.05


def keep(folder: Folder, program: str) -> int:
    """Returns mongod's exit status if it refuses to run, else 0."""
    mongod: subprocess.Popen[bytes] | None = None
    with folder.open_lock("users") as users:
        # Once taken, the lock makes newcomers wait until mongod has gone.
        while not try_lock(users):
            status = mongod.poll() if mongod else None
            if status and status > 0:
                return status
            if mongod is None or status is not None:
                mongod = _start(folder, program)
            time.sleep(_TICK_SECONDS)
        stop_mongod(folder)
        if mongod:
            mongod.wait()
    return 0


def stop_mongod(folder: Folder) -> None:
    """Stop the folder's mongod, whoever started it, and wait until it has gone."""
    with folder.open_lock("mongod") as alive:
        if try_lock(alive):
            return
        alive.seek(0)
        with suppress(ProcessLookupError, ValueError):
            os.kill(int(alive.read()), signal.SIGTERM)
        while not try_lock(alive):
            time.sleep(_TICK_SECONDS)


def _start(folder: Folder, program: str) -> subprocess.Popen[bytes] | None:
    """None if one is running: a second would replace the first one's socket before giving up."""
    with folder.open_lock("mongod") as alive:
        if not try_lock(alive):
            return None
        with suppress(FileNotFoundError):
            folder.log.replace(folder.log.with_suffix(".log.previous"))
        command = [
            *(program, "--dbpath", str(folder.db), "--quiet", "--slowms", "1000"),
            *("--bind_ip", str(folder.socket), "--nounixsocket"),
            *("--setParameter", "diagnosticDataCollectionEnabled=false"),
        ]
        with folder.log.open("ab") as log:
            mongod = subprocess.Popen(command, stdout=log, stderr=log, pass_fds=[alive.fileno()])
        alive.truncate(0)
        alive.write(str(mongod.pid))
        return mongod


if __name__ == "__main__":
    sys.exit(keep(Folder(Path(sys.argv[1])), sys.argv[2]))
