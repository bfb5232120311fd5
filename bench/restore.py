"""Restores that go wrong, on real servers. It prints what the next start found, and fails if that
is ever neither the old data nor the new.

\b
    python -m bench.restore cuts [--every N]    cut at every Nth write, and at each of the switch
    python -m bench.restore kills [--times N]   kill -9, every other time with mongod too
    python -m bench.restore full-disk FOLDER    fills the small disk that FOLDER is on

`--on replica-set` or `--on sharded` runs the cuts on a cluster. A sharded one takes minutes.
"""

import os
import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile, TemporaryDirectory
from urllib.parse import quote

import click

from bench.harness import scratch_uri
from store.connection import connect, database_at
from store.disk import MB
from store.embedded.folder import Folder
from store.embedded.server import embedded_server
from store.migrations import STEPS
from store.restore import restore_backup
from store.state import state_of
from store.types import Database, Document
from tests.support import clusters
from tests.support.processes import ACROSSWORDS, ROOT, Server, environment, run, wait_for
from tests.support.restores import Killed, after_the_next_start, contents, indexes, killed_after

BACKUP = ROOT / "tests/released/format-4/database.gz"
_LARGEST_DISK_FILLED = 2000 * MB


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option("--every", default=10)
@click.option("--on", type=click.Choice(["embedded", "replica-set", "sharded"]), default="embedded")
def cuts(every: int, on: str) -> None:
    with _deployment(on) as uri, database_at(uri) as database:
        print(state_of(database))
        restore_backup(database, BACKUP)
        new, found = _timeless(contents(database), indexes(database)), Counter[str]()
        _move_on(database)
        with killed_after(10**9) as made:
            restore_backup(database, BACKUP)
        writes, switch = next(made), len(database.list_collection_names()) + 3
        for cut in sorted({*range(0, writes, every), *range(writes - switch, writes)}):
            _move_on(database)
            old = contents(database), indexes(database)
            with suppress(Killed), killed_after(cut):
                restore_backup(database, BACKUP)
            after = after_the_next_start(database, uri)
            assert after == old or _timeless(*after) == new, f"cut after {cut} writes"
            found["old" if after == old else "new"] += 1
        print(f"{writes} writes, {found.total()} cuts: {dict(found)}")
        if on == "sharded":
            keys = database.client.config.collections.find({"_id": {"$regex": "^acrosswords"}})
            print("Sharded:", {each["_id"]: each["key"] for each in keys})


@main.command()
@click.option("--times", default=8)
def kills(times: int) -> None:
    rng, found = Random(1), Counter[str]()
    with TemporaryDirectory() as name, embedded_server(Path(name)) as uri:
        env, database = environment(data_dir=name), connect(uri)
        assert run(*ACROSSWORDS, "restore", BACKUP, env=env).returncode == 0
        new = _sizes(database)
        for turn in range(times):
            _move_on(database)
            old = _sizes(database)
            with subprocess.Popen([*ACROSSWORDS, "restore", BACKUP, "-y"], env=env) as process:
                wait_for(lambda: database.meta.find_one({"aside": {"$exists": True}}))
                if turn % 4 < 2:
                    time.sleep(rng.random())
                else:
                    building = {"version": {"$lte": len(STEPS)}}
                    while process.poll() is None and database.meta.find_one(building):
                        pass
                    time.sleep(rng.random() / 50)
                process.kill()
            if turn % 2:
                os.kill(int((Path(name) / "run/mongod.lock").read_text()), 9)
            next_command = run(*ACROSSWORDS, "scores", "list", env=env)
            assert next_command.returncode == 0, next_command.stderr
            after = _sizes(database)
            assert after in (old, new)
            found["old" if after == old else "new"] += 1
        database.client.close()
    print(f"{times} kills: {dict(found)}")


@main.command("full-disk")
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def full_disk(folder: Path) -> None:
    if not 1000 * MB <= shutil.disk_usage(folder).total <= _LARGEST_DISK_FILLED:
        raise click.ClickException("Give a folder on a disk of 1 to 2 GB, such as a tmpfs.")
    env = environment(data_dir=folder / "data", rate_limits="off", request_log="off")

    def show(what: str, *arguments: object) -> None:
        result = run(*ACROSSWORDS, *map(str, arguments), env=env)
        print(f"{what}: status {result.returncode}. {(result.stderr or result.stdout).strip()}")

    with _leaving_free(folder, 740):
        show("A first start with 740 MB", "serve", "--port", 0)
    with _leaving_free(folder, 751), Server(env, workers=1) as server:
        print("A first start with 751 MB: it serves")
        token = server.call("POST", "/users", name="ann", password="12345678").json()["token"]
        show("A backup", "backup", folder / "backup")
        with _leaving_free(folder, 0):
            show("A backup to a full disk", "backup", folder / "backup")
            with database_at(f"mongodb://{_socket_in(folder)}") as database, suppress(Exception):
                for _ in count():  # until the journal's spare room has gone too
                    database.chains.insert_one({"bytes": os.urandom(MB)})
            reply = server.call("POST", "/games", token)
            print(f"A new game on a full disk: {reply.status_code} {reply.text.strip()}")
            show("A command on a full disk", "packs", "list")
        wait_for(lambda: server.call("POST", "/games", token).ok)
        print("With room again, and no restart: it serves")
    with _leaving_free(folder, 0):
        show("After a clean stop, a command on a full disk", "packs", "list")
    with _leaving_free(folder, 450):
        show("A restore with 450 MB", "restore", BACKUP, "--yes")
    with Server(env, workers=1) as server:
        assert server.call("POST", "/sessions", name="ann", password="12345678").ok
        print("The account is still there")


@contextmanager
def _deployment(kind: str) -> Iterator[str]:
    if kind == "embedded":
        with scratch_uri() as uri:
            yield uri
    else:
        with clusters.sharded() if kind == "sharded" else clusters.replica_set() as cluster:
            yield cluster.uri


def _move_on(database: Database) -> None:
    """So that every collection tells the old data from the new."""
    for name in database.list_collection_names():
        database[name].replace_one({"_id": "since the backup"}, {}, upsert=True)


def _timeless(documents: dict[str, list[Document]], indexed: object) -> object:
    """A migration gives each seat's presence an end that depends on when it runs."""
    seats = [found["_id"] for found in documents.get("room_presence", ())]
    return documents | {"room_presence": seats}, indexed


def _sizes(database: Database) -> dict[str, int]:
    return {name: len(documents) for name, documents in contents(database).items()}


def _socket_in(folder: Path) -> str:
    return quote(str(Folder(folder / "data").socket), safe="")


@contextmanager
def _leaving_free(folder: Path, megabytes: int) -> Iterator[None]:
    with NamedTemporaryFile(dir=folder) as filler:
        if (spare := shutil.disk_usage(folder).free - megabytes * MB) > 0:
            os.posix_fallocate(filler.fileno(), 0, spare)
        yield


if __name__ == "__main__":
    main()
