"""A kill finds an early acknowledgement only by luck. Holding up the journal finds it always."""

from contextlib import contextmanager

import pymongo
import pytest
from pymongo import MongoClient
from pymongo.errors import PyMongoError

from store.connection import connect
from tests.support.answers import answer_to
from tests.support.banks import install_instead_of_the_bank
from tests.support.clusters import standalone
from tests.support.processes import Server, environment


@pytest.fixture(scope="module")
def uri(mongod):
    with standalone("--setParameter", "enableTestCommands=1") as cluster:
        yield cluster.uri


@contextmanager
def journal_held_up(uri):
    point = "pauseJournalFlusherBeforeFlush"
    with MongoClient(uri) as client:
        before = client.admin.command("configureFailPoint", point, mode="alwaysOn")["count"]
        try:
            client.admin.command(
                "waitForFailPoint", point, timesEntered=before + 1, maxTimeMS=30_000
            )
            yield
        finally:
            client.admin.command("configureFailPoint", point, mode="off")


def test_neither_a_move_nor_its_repeat_is_acknowledged_before_it_is_in_the_journal(
    uri, medium_bank
):
    install_instead_of_the_bank(uri, medium_bank)
    with Server(environment(mongo_uri=uri, rate_limits="off"), workers=1) as server:
        token = server.call("POST", "/guests").json()["token"]
        game = server.call("POST", "/games", token, mode="practice").json()

        def guess():
            path = f"/games/{game['id']}/guesses"
            return server.call("POST", path, token, turn=0, guess=answer_to(game))

        with journal_held_up(uri):
            assert [guess().status_code, guess().status_code] == [503, 503]
        assert guess().json()["turn"] == 1


def test_a_commands_write_waits_for_the_journal_too(uri):
    database = connect(uri)
    with database.client:
        database.notes.insert_one({})
        with journal_held_up(uri), pytest.raises(PyMongoError) as waited, pymongo.timeout(0.5):
            database.notes.insert_one({})
        assert waited.value.timeout
