"""Use the embedded server of a data folder, starting it if need be."""

import fcntl
import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from store.embedded.folder import Folder, try_lock
from store.embedded.helper import module_command
from store.embedded.keeper import stop_mongod
from store.embedded.program import find_mongod
from store.errors import NoServerError, StoreError

_START_SECONDS = 120
_TICK_SECONDS = 0.05


@contextmanager
def embedded_server(data_dir: Path) -> Iterator[str]:
    """Yield the server's URI. It runs until its last user leaves this block or dies.

    Raises NoServerError only while the folder holds no data, so a caller may then do without.
    """
    folder, owner = Folder(data_dir), os.getpid()
    try:
        folder.prepare()
        users = folder.open_lock("users")
    except OSError as error:
        raise StoreError(f"The data folder {data_dir} cannot be used: {error}") from error
    with users:
        fcntl.flock(users, fcntl.LOCK_SH)
        keeper = None
        try:
            keeper = _ensure_running(folder)
            yield f"mongodb://{quote(str(folder.socket), safe='')}"
        finally:
            # A forked worker leaves through this block too, but the lock is its parent's.
            if os.getpid() == owner:
                _leave(folder, users, keeper)


def _ensure_running(folder: Folder) -> subprocess.Popen[bytes] | None:
    """Returns the keeper if we had to start one."""
    keeper, deadline = None, time.monotonic() + _START_SECONDS
    while True:
        keeper = keeper or _start_keeper(folder)
        if _answers(folder.socket):
            return keeper
        if keeper and keeper.poll() is not None:
            raise StoreError(f"mongod did not start: {_last_complaint(folder)} (see {folder.log})")
        if time.monotonic() > deadline:
            raise StoreError(f"mongod did not answer in {_START_SECONDS} s (see {folder.log})")
        time.sleep(_TICK_SECONDS)


def _start_keeper(folder: Folder) -> subprocess.Popen[bytes] | None:
    """None if the folder has one already."""
    with folder.open_lock("keeper") as lock:
        if not try_lock(lock):
            return None
        try:
            program = find_mongod()
        except NoServerError as error:
            if folder.has_data():
                raise StoreError(f"{error} The data in {folder.root} needs it.") from error
            raise
        return subprocess.Popen(
            module_command("store.embedded.keeper", str(folder.root), program),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[lock.fileno()],
            # Ctrl-C must not stop the database before the requests that are using it.
            start_new_session=True,
        )


def _answers(path: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


def _leave(folder: Folder, users: IO[str], keeper: subprocess.Popen[bytes] | None) -> None:
    """The last user waits for the stop, so that nothing is running once its command returns."""
    if not try_lock(users):
        return
    users.close()
    deadline = time.monotonic() + _START_SECONDS
    with folder.open_lock("keeper") as keeper_lock, folder.open_lock("users") as vacancy:
        while not try_lock(keeper_lock):
            if _has_newcomer(vacancy) or time.monotonic() > deadline:
                return
            time.sleep(_TICK_SECONDS)
        # Only if the keeper was killed is there anything left to stop.
        if try_lock(vacancy):
            stop_mongod(folder)
    if keeper:
        keeper.wait()


def _has_newcomer(users: IO[str]) -> bool:
    """Users share the lock, whereas a keeper that is stopping holds it alone."""
    try:
        fcntl.flock(users, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    shared = not try_lock(users)
    fcntl.flock(users, fcntl.LOCK_UN)
    return shared


def _last_complaint(folder: Folder) -> str:
    complaint = "it gave no reason"
    with suppress(OSError):
        for line in folder.log.read_text(errors="replace").splitlines():
            try:
                entry = json.loads(line)
            except ValueError:
                complaint = line or complaint
            else:
                if entry.get("s") in ("E", "F"):
                    return f"{entry['msg']} {entry.get('attr', '')}"[:300]
    return complaint[:300]
