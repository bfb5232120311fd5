"""The files of one embedded server, and the locks that say who is alive.

The system drops a file lock when its holder dies, even by kill -9, so no lock is ever stale.
"""

import fcntl
import os
import socket
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import IO

# macOS allows 103 bytes and Linux 107.
_LONGEST_SOCKET_PATH = 103
_NOTE_BYTES = 2048


@dataclass(frozen=True, slots=True)
class Folder:
    root: Path

    @property
    def db(self) -> Path:
        return self.root / "db"

    @property
    def log(self) -> Path:
        return self.root / "mongod.log"

    @property
    def socket(self) -> Path:
        beside_data = self.root / "run" / "m.sock"
        raw = os.fsencode(beside_data)
        # mongod reads a comma as a list of addresses.
        if len(raw) <= _LONGEST_SOCKET_PATH and b"," not in raw and raw.isascii():
            return beside_data
        # Not TMPDIR: every user of this folder must arrive at the same path.
        return Path("/tmp") / f"acrosswords-{sha256(raw).hexdigest()[:16]}" / "m.sock"

    def has_data(self) -> bool:
        return self.db.is_dir() and any(self.db.iterdir())

    def answers(self) -> bool:
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self.socket)) == 0

    def prepare(self) -> None:
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        for private in (self.db, self.root / "run", self.socket.parent):
            private.mkdir(mode=0o700, exist_ok=True)
            if private.lstat().st_uid != os.getuid():
                raise PermissionError(f"{private} belongs to another user")
            private.chmod(0o700)

    def open_lock(self, name: str) -> IO[str]:
        """`users` is shared by every user; `keeper` and `mongod` are held by those processes."""
        path = self.root / "run" / f"{name}.lock"
        return os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+")


def try_lock(lock: IO[str]) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def write_note(lock: IO[str], note: str) -> bool:
    """In place and at one size, so that it can be written again when the disk is full."""
    try:
        os.pwrite(lock.fileno(), os.fsencode(note)[:_NOTE_BYTES].ljust(_NOTE_BYTES), 0)
    except OSError:
        # An old note must not be taken for the new one.
        with suppress(OSError):
            lock.truncate(0)
        return False
    return True


def read_note(lock: IO[str]) -> str:
    return os.pread(lock.fileno(), _NOTE_BYTES, 0).decode(errors="replace").strip()
