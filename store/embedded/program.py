"""Find a mongod program: on PATH, else in the user's cache, else by installing it there."""

import fcntl
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from store.disk import MB, free_bytes
from store.embedded.helper import module_command
from store.errors import NoServerError

# The download, and what it unpacks to.
_ROOM_TO_INSTALL = 600 * MB


def find_mongod() -> str:
    if on_path := shutil.which("mongod"):
        return on_path
    prefix = user_cache_path("acrosswords") / "mongodb"
    try:
        _install_once(prefix)
    except OSError as error:
        raise NoServerError(f"MongoDB could not be installed in {prefix}: {error}") from error
    return str(prefix / "bin" / "mongod")


def _install_once(prefix: Path) -> None:
    complete = prefix / "complete"
    if complete.exists():
        return
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with (prefix.parent / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if complete.exists():
            return
        print(
            f"No mongod found. Installing MongoDB from conda-forge into {prefix} "
            "(a download of about 110 MB, once).",
            file=sys.stderr,
        )
        shutil.rmtree(prefix, ignore_errors=True)
        # In a process of its own, because the installer's threads do not mix with gevent.
        command = module_command("store.embedded.install", str(prefix))
        if subprocess.run(command, stdout=sys.stderr.fileno(), check=False).returncode:
            shutil.rmtree(prefix, ignore_errors=True)
            raise NoServerError(
                f"MongoDB could not be installed. {_lack_of_room(prefix)}"
                "Put mongod on PATH, or set ACROSSWORDS_MONGO_URI."
            )
        complete.touch()


def _lack_of_room(prefix: Path) -> str:
    if (free := free_bytes(prefix)) >= _ROOM_TO_INSTALL:
        return ""
    return (
        f"It needs about {_ROOM_TO_INSTALL // MB} MB on the disk that holds {prefix.parent}, "
        f"and {free // MB} MB are free. "
    )
