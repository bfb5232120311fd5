"""Telling when the disk is the cause."""

import errno
import os
import shutil
from pathlib import Path

from pymongo.errors import OperationFailure

MB = 1_000_000
# With less than this free, MongoDB 7.1 and newer build no index, not even an empty one.
ROOM_FOR_INDEXES = 500 * 2**20
# Beside that, the journal takes 210 MB at once.
ROOM_FOR_A_FIRST_START = 750 * MB
# mongod makes its journal 100 MiB at a time, so it can fail with nearly that much left.
_ROOM_FOR_THE_JOURNAL = 100 * 2**20
_OUT_OF_DISK_SPACE = 14031
_SYSTEM_WORDS = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT)))


def free_bytes(path: Path) -> int:
    """On the disk that holds the path, or would."""
    return shutil.disk_usage(next(p for p in (path, *path.parents) if p.exists())).free


def full_disk_at(folder: Path) -> str | None:
    """A sentence for the host, if mongod has no room to work in this folder."""
    if (free := free_bytes(folder)) >= _ROOM_FOR_THE_JOURNAL:
        return None
    return f"The disk that holds {folder} is full: {free // MB} MB are free. Make room on it."


def is_disk_full(error: Exception) -> bool:
    """mongod mostly hands on the system's words, with no code of its own."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return isinstance(error, OperationFailure) and (
        error.code == _OUT_OF_DISK_SPACE
        or any(f": {words}" in str(error) for words in _SYSTEM_WORDS)
    )
