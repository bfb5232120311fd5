"""Use the embedded server of a data folder, starting it if need be."""

import fcntl
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO
from urllib.parse import quote

from store.disk import MB, ROOM_FOR_A_FIRST_START, free_bytes, full_disk_at, is_disk_full
from store.embedded.folder import Folder, read_note, try_lock, write_note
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
        cause = "its disk is full." if is_disk_full(error) else error
        raise StoreError(f"The data folder {data_dir} cannot be used: {cause}") from error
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
    earlier_failure = _last_failure(folder)
    while True:
        keeper = keeper or _start_keeper(folder)
        if folder.answers():
            return keeper
        if (failure := _last_failure(folder)) not in ("", earlier_failure):
            raise StoreError(f"mongod did not start: {failure.partition(' ')[2]}")
        if keeper and keeper.poll() is not None:
            raise StoreError(f"mongod's keeper ended with status {keeper.returncode}.")
        if time.monotonic() > deadline:
            cause = full_disk_at(folder.root) or f"See {folder.log}"
            raise StoreError(f"mongod does not answer. {cause}")
        time.sleep(_TICK_SECONDS)


def _last_failure(folder: Folder) -> str:
    with folder.open_lock("keeper") as lock:
        return read_note(lock)


def _check_room(folder: Folder) -> None:
    if not folder.has_data() and (free := free_bytes(folder.root)) < ROOM_FOR_A_FIRST_START:
        raise StoreError(
            f"There is too little room on the disk that holds {folder.root}: a first start needs "
            f"{ROOM_FOR_A_FIRST_START // MB} MB, and {free // MB} MB are free. "
            "Make room, or set ACROSSWORDS_DATA_DIR to a folder on another disk."
        )


def _start_keeper(folder: Folder) -> subprocess.Popen[bytes] | None:
    """None if the folder has one already."""
    with folder.open_lock("keeper") as lock:
        if not try_lock(lock):
            return None
        _check_room(folder)
        if not write_note(lock, ""):
            raise StoreError(full_disk_at(folder.root) or f"{folder.root} cannot be written.")
        try:
            program = find_mongod()
        except NoServerError as error:
            if folder.has_data():
                raise StoreError(f"{error} The data in {folder.root} needs it.") from error
            raise
        # Installing mongod may have taken the room.
        _check_room(folder)
        return subprocess.Popen(
            module_command("store.embedded.keeper", str(folder.root), program),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[lock.fileno()],
            # Ctrl-C must not stop the database before the requests that are using it.
            start_new_session=True,
        )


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
