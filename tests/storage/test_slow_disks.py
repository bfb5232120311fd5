"""Each journaled write waits for the disk, so their number must not grow with a job's size."""

from dataclasses import replace

import pytest
from pymongo import MongoClient, monitoring

from store.backup import write_backup
from store.clue_document import NO_PACK
from store.migrations import STEPS, migrate
from store.restore import restore_backup
from store.store import Store


class JournaledWrites(monitoring.CommandListener):
    def __init__(self):
        self._collections = []

    def started(self, event):
        is_write = event.command_name in ("insert", "update")
        if is_write and event.command["writeConcern"]["j"]:
            self._collections.append(event.command[event.command_name].rpartition(".")[2])

    def succeeded(self, event):
        pass

    failed = succeeded

    def take(self, collection):
        """How many it has had since the last look."""
        made, self._collections = self._collections.count(collection), []
        return made


@pytest.fixture
def writes():
    return JournaledWrites()


@pytest.fixture
def database(real_uri, writes):
    with MongoClient(real_uri, tz_aware=True, journal=True, event_listeners=[writes]) as client:
        yield client.get_default_database()


def test_a_newer_bank_and_a_second_import_write_in_batches(database, small_bank, writes):
    clues, edits = Store(database).clues, Store(database).clue_edits
    clues.replace_bank(small_bank)
    writes.take("clues")
    newer = [replace(c, difficulty=c.difficulty % 3 + 1, also=("NEW",)) for c in small_bank]
    clues.replace_bank(newer)
    assert writes.take("clues") == 4
    assert {record.clue for record in edits.by_id(c.id for c in newer).values()} == set(newer)
    clues.add_imported([replace(clue, also=("OWN",)) for clue in newer], NO_PACK)
    assert writes.take("clues") == 3
    assert database.clues.count_documents({"also_added": "OWN"}) == len(newer)


def test_a_game_of_wrong_guesses_waits_for_none_of_their_notes(guest, database, writes):
    migrate(database)
    writes.take("clues")
    guest.finish("w" * 10)
    assert writes.take("clues") == 0
    assert database.clues.count_documents({"wrong": {"$size": 1}}) == 10


def test_an_upgrade_and_a_restore_write_in_batches(database, writes, tmp_path):
    migrate(database, STEPS[:4])
    database.bot_calls.insert_many({"request": '{"nickname": "Ann"}'} for _ in range(500))
    write_backup(database, tmp_path / "backup")
    writes.take("bot_calls")
    restore_backup(database, tmp_path / "backup")
    assert writes.take("bot_calls") == 2
    assert database.bot_calls.count_documents({"request": '{"nickname": "(a name)"}'}) == 500
