"""A kill finds an early acknowledgement only by luck. Holding up the journal finds it always."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pymongo
import pytest
from pymongo import MongoClient
from pymongo.errors import PyMongoError

from store.connection import connect
from tests.support.answers import answer_to
from tests.support.banks import install_instead_of_the_bank
from tests.support.clusters import standalone
from tests.support.packs import PLANTS, rows_of
from tests.support.players import PASSWORD
from tests.support.processes import Server, environment


@pytest.fixture(scope="module")
def uri(mongod):
    with standalone("--setParameter", "enableTestCommands=1") as cluster:
        yield cluster.uri


@pytest.fixture(scope="module")
def server(uri, medium_bank):
    install_instead_of_the_bank(uri, medium_bank)
    with Server(environment(mongo_uri=uri, rate_limits="off"), workers=1) as server:
        yield server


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


def test_neither_a_change_nor_its_repeat_is_acknowledged_before_it_is_in_the_journal(uri, server):
    def made(path, token=None, **body):
        reply = server.call("POST", path, token, **body)
        assert reply.ok, reply.text
        return reply.json()

    def room(game):
        path = f"/rooms/{made('/rooms', ann, game=game)['id']}"
        made(f"{path}/seats", bob, name="Bob")
        return path, made(f"{path}/start", ann)["state"]

    ann, bob = made("/users", name="Ann", password=PASSWORD)["token"], made("/guests")["token"]
    guessed, hinted, ended = (made("/games", ann, mode="practice") for _ in range(3))
    (race, racing), (answered, _), (moved_on, _) = room("race"), room("class"), room("class")
    pack = {"name": "Plants", "clues": rows_of(PLANTS)}
    pack_id, league = made("/packs", ann, **pack)["id"], made("/leagues", ann, name="Smiths")
    changes = {
        f"/games/{guessed['id']}/guesses": (ann, {"turn": 0, "guess": answer_to(guessed)}),
        f"/games/{hinted['id']}/hints": (ann, {"turn": 0, "count": 1}),
        f"/games/{ended['id']}/end": (ann, {}),
        f"{race}/moves": (ann, {"turn": 0, "guess": answer_to(racing)}),
        f"{answered}/moves": (bob, {"turn": 0, "pass": True}),
        f"{moved_on}/next": (ann, {"seen": {"turn": 0, "open": True}}),
        "/packs": (ann, pack | {"key": "the same both times"}),
        f"/packs/{pack_id}/assignments": (ann, {"key": "the same both times"}),
        "/leagues": (ann, {"name": "Joneses"}),
        f"/rooms/{made('/rooms', ann, game='race')['id']}/bots": (ann, {"strength": "easy"}),
        f"/league-links/{league['link']}": (bob, {"nickname": "Bob"}),
    }

    def acknowledged():
        with ThreadPoolExecutor(len(changes)) as senders:
            replies = {
                path: senders.submit(server.call, "POST", path, token, **body)
                for path, (token, body) in changes.items()
            }
        replies = {path: reply.result() for path, reply in replies.items()}
        assert not [r.text for r in replies.values() if not r.ok and r.status_code != 503]
        return {path for path, reply in replies.items() if reply.ok}

    with journal_held_up(uri):
        assert [acknowledged(), acknowledged()] == [set(), set()]
    assert acknowledged() == changes.keys()
    assert server.call("GET", f"/games/{guessed['id']}", ann).json()["turn"] == 1


def test_a_commands_write_waits_for_the_journal_too(uri):
    database = connect(uri)
    with database.client:
        database.notes.insert_one({})
        with journal_held_up(uri), pytest.raises(PyMongoError) as waited, pymongo.timeout(0.5):
            database.notes.insert_one({})
        assert waited.value.timeout
