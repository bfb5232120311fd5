"""Whenever a restore stops, the old data or the new is whole."""

import os
import subprocess
import threading
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from pymongo.errors import WriteError

from store import backup, connection, disk, meta, migrations, restore
from store.backup import write_backup
from store.connection import connect, store_at
from store.errors import StoreError
from store.presence import announce_worker
from store.restore import restore_backup
from tests.support.processes import ACROSSWORDS, ROOT, environment, wait_for
from tests.support.restores import Killed, after_the_next_start, contents, indexes, killed_after


def _index(database):
    database.users.create_index("name_key", unique=True)


def _mark(database):
    database.games.update_many({}, {"$set": {"migrated": True}})


@pytest.fixture
def database(real_uri, monkeypatch):
    """Two steps stand in for the real ones, whose 60 indexes take a second to build.

    `python -m bench.restore` cuts the real thing.
    """
    steps = (_index, _mark)
    for module in (backup, restore):
        monkeypatch.setattr(module, "STEPS", steps)
    monkeypatch.setattr(migrations.migrate, "__defaults__", (steps,))
    database = connect(real_uri)
    with database.client:
        yield database


@pytest.fixture
def file(database, tmp_path):
    """A backup in an earlier format. The database has moved on since."""
    migrations.migrate(database, (_index,))
    database.users.insert_one({"_id": "a", "name_key": "ann"})
    database.games.insert_one({"_id": "first"})
    write_backup(database, tmp_path / "backup")
    migrations.migrate(database)
    move_on(database)
    return tmp_path / "backup"


def move_on(database):
    database.users.replace_one({"_id": "a"}, {"name_key": "anne"})
    database.games.replace_one({"_id": "second"}, {}, upsert=True)
    database.added_since.replace_one({"_id": 1}, {}, upsert=True)


NEW = {
    "meta": [{"_id": "format", "version": 2}],
    "users": [{"_id": "a", "name_key": "ann"}],
    "games": [{"_id": "first", "migrated": True}],
}


def test_killed_at_any_write_the_next_start_has_the_old_data_or_the_new(database, file, real_uri):
    old, outcomes = (contents(database), indexes(database)), ""
    new = NEW, {name: old[1][name] for name in NEW}
    for writes in count():
        try:
            with killed_after(writes):
                restore_backup(database, file)
            break
        except Killed:
            found = after_the_next_start(database, real_uri)
        assert found in (old, new), writes
        outcomes += "o" if found == old else "n"
        move_on(database)
    assert contents(database) == NEW
    assert (outcomes.lstrip("o"), outcomes.count("o") > 15) == ("nnnnn", True)


def half_switched(database, file):
    rename = type(database.users).rename

    def until_the_users(collection, name, **options):
        if name == "users":
            raise Killed
        return rename(collection, name, **options)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        patch.setattr(type(database.users), "rename", until_the_users)
        restore_backup(database, file)


def test_a_start_that_is_killed_as_it_finishes_the_switch_leaves_it_to_the_next(
    database, file, real_uri
):
    half_switched(database, file)
    with pytest.raises(Killed), killed_after(1), store_at(real_uri):
        pass
    assert after_the_next_start(database, real_uri)[0] == NEW


def test_an_earlier_release_refuses_a_half_switched_database_and_a_backup_finishes_it(
    database, file
):
    half_switched(database, file)
    with pytest.raises(StoreError, match="Nothing was changed"):
        migrations.migrate(database)
    assert write_backup(database, file) == {"meta": 1, "users": 1, "games": 1}
    assert contents(database) == NEW


def test_too_little_room_or_a_full_disk_is_named_and_changes_nothing(database, file, monkeypatch):
    def fill_up(_):
        raise WriteError("28: No space left on device", 8)

    old = contents(database)
    with pytest.raises(StoreError, match=r"disk is full.*Nothing was replaced"):
        restore_backup(database, file, fill_up)
    free = iter([10**9, 450 * 10**6])
    monkeypatch.setattr(restore, "free_bytes_of", lambda _: next(free))
    monkeypatch.setattr(restore, "_BYTES_BETWEEN_LOOKS_AT_THE_DISK", 1)
    monkeypatch.setattr(restore, "flush_to_disk", lambda _: True)
    with pytest.raises(StoreError, match=r"disk is too full.*450 MB.*Nothing was replaced"):
        restore_backup(database, file)
    assert contents(database) == old


@pytest.mark.parametrize("may_flush", [True, False])
def test_data_that_is_only_in_the_journal_counts_against_the_room(
    database, file, monkeypatch, may_flush
):
    free, old = [disk.ROOM_FOR_INDEXES + 10], contents(database)

    def flush(_):
        free[0] -= 100 if may_flush else 0
        return may_flush

    monkeypatch.setattr(restore, "flush_to_disk", flush)
    monkeypatch.setattr(restore, "free_bytes_of", lambda _: free[0])
    monkeypatch.setattr(restore, "_BYTES_BETWEEN_LOOKS_AT_THE_DISK", 1)
    with pytest.raises(StoreError, match="disk is too full"):
        restore_backup(database, file)
    assert contents(database) == old


def test_ctrl_c_says_that_nothing_was_replaced(database, file):
    def interrupt(_):
        raise KeyboardInterrupt

    old = contents(database)
    with pytest.raises(StoreError, match=r"interrupted\. Nothing was replaced"):
        restore_backup(database, file, interrupt)
    assert contents(database) == old


def test_the_next_start_says_when_a_restore_did_not_finish(database, file, real_uri, capsys):
    with pytest.raises(Killed), killed_after(10):
        restore_backup(database, file)
    database.meta.delete_one({"_id": "lock:restore"})
    with store_at(real_uri):
        assert "did not finish. The data is as it was." in capsys.readouterr().err


def test_a_backup_that_overlaps_another_never_puts_half_a_file_in_place(
    database, file, monkeypatch
):
    abandoned = file.with_name("backup.killed.partial")
    abandoned.touch()
    os.utime(abandoned, (0, 0))

    def another_begins_and_fails(database):
        monkeypatch.setattr(backup, "collection_names", lambda _: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            write_backup(database, file)
        return ["added_since"]

    monkeypatch.setattr(backup, "collection_names", another_begins_and_fails)
    write_backup(database, file)
    assert dict(backup.batches_in(file)) == contents(database)
    assert list(file.parent.iterdir()) == [file]


def test_a_backup_goes_through_a_link_and_refuses_a_pipe(database, file, tmp_path):
    link, pipe = tmp_path / "link", tmp_path / "pipe"
    link.symlink_to(file)
    write_backup(database, link)
    assert link.is_symlink() and dict(backup.batches_in(file)) == contents(database)
    os.mkfifo(pipe)
    for command in (write_backup, restore_backup):
        with pytest.raises(StoreError, match="must be an ordinary file"):
            command(database, pipe)
    assert pipe.is_fifo()


def test_another_programs_data_counts_as_the_databases_own(database):
    assert not backup.has_own_data(database)
    database.invoices.insert_one({})
    assert backup.has_own_data(database)


def test_a_restore_that_was_taken_for_dead_never_switches(database, file, real_uri):
    def stall(new):
        after_the_next_start(database, real_uri)
        new.games.insert_one({"_id": "all that is left"})

    old = contents(database)
    with pytest.raises(StoreError, match="taken for dead"):
        restore_backup(database, file, stall)
    assert contents(database) == old


def test_a_command_that_starts_meanwhile_waits_and_gets_the_new_data(
    database, file, real_uri, monkeypatch, capsys
):
    seen, is_waiting, settle = [], threading.Event(), connection.settle
    monkeypatch.setattr(connection, "settle", lambda db: (is_waiting.set(), settle(db)))

    def command():
        with store_at(real_uri):
            seen.append(contents(database))

    thread = threading.Thread(target=command)
    restore_backup(database, file, lambda _: (thread.start(), is_waiting.wait(30)))
    thread.join()
    assert seen == [NEW]
    assert "The data is the backup's." in capsys.readouterr().err


def test_a_worker_that_connects_meanwhile_stops_the_restore(database, file, real_uri):
    old, worker = contents(database), connect(real_uri, patient=False)
    with worker.client, pytest.raises(StoreError, match=r"Stop it first. Nothing was replaced"):
        restore_backup(database, file, lambda _: worker.meta.find_one())
    assert contents(database) == old


def test_a_command_that_is_running_stops_the_restore(database, file, real_uri):
    with store_at(real_uri), pytest.raises(StoreError, match="Another acrosswords command"):
        restore_backup(database, file)


def test_a_worker_is_known_by_its_lease_where_its_connection_cannot_be_seen(
    database, file, monkeypatch
):
    monkeypatch.setattr(meta, "_LEASE", timedelta(seconds=2))
    stopping, leases = threading.Event(), {"_id": {"$regex": "^lock:serving"}}
    announce_worker(database, stopping)
    wait_for(lambda: database.meta.find_one(leases))
    with pytest.raises(StoreError, match="A server is using"):
        restore_backup(database, file)
    stopping.set()
    wait_for(lambda: not database.meta.find_one(leases))
    of_a_killed_one = {"_id": "lock:serving:x", "until": datetime.now(UTC) + timedelta(seconds=0.2)}
    database.meta.insert_one(of_a_killed_one)
    restore_backup(database, file)
    assert contents(database) == NEW


def test_a_backup_during_a_restore_holds_the_old_data_or_is_refused(
    database, file, tmp_path, monkeypatch
):
    old, during = contents(database), tmp_path / "during"
    restore_backup(database, file, lambda _: write_backup(database, during))
    assert dict(backup.batches_in(during)) == old

    def restore_meanwhile(database):
        restore_backup(database, file)
        return ["users"]

    monkeypatch.setattr(backup, "collection_names", restore_meanwhile)
    with pytest.raises(StoreError, match="restored or upgraded meanwhile"):
        write_backup(database, during)
    assert dict(backup.batches_in(during)) == old


def test_a_real_kill_9_of_a_restore_from_an_earlier_release(real_uri):
    database, file = connect(real_uri), ROOT / "tests/released/format-4/database.gz"
    with database.client:
        migrations.Meta(database.meta).set_format_version(len(migrations.STEPS))
        database.users.insert_one({"_id": "the only account"})
        old = contents(database), indexes(database)
        command = [*ACROSSWORDS, "restore", file, "--yes"]
        with subprocess.Popen(command, env=environment(mongo_uri=real_uri), cwd=ROOT) as process:
            wait_for(lambda: any(n.endswith(".clues") for n in database.list_collection_names()))
            process.kill()
        assert after_the_next_start(database, real_uri) == old
