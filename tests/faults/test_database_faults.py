"""What a player is told when the database fails, and what the host can read of its state."""

import socket
import threading

import pytest
from pymongo.errors import AutoReconnect, OperationFailure, WriteError

from api import errors
from store import disk
from store.connection import connect, in_memory
from store.state import state_of
from tests.support.players import refusal


@pytest.fixture
def database(real_database):
    return real_database


def test_a_failed_connection_to_a_standalone_server_is_reported_as_one(real_uri, monkeypatch):
    database, open_socket, failures = connect(real_uri, patient=False), socket.socket.connect, [1]

    def failing_once(self, address):
        # The driver's monitor connects in a thread of its own.
        if failures and threading.current_thread() is threading.main_thread():
            raise ConnectionRefusedError(failures.pop())
        return open_socket(self, address)

    monkeypatch.setattr(socket.socket, "connect", failing_once)
    with database.client:
        with pytest.raises(AutoReconnect):
            database.users.insert_one({})
        assert database.users.insert_one({}).acknowledged


@pytest.mark.parametrize(
    ("fault", "free", "expected"),
    [
        (WriteError("28: No space left on device", 8), 10**9, (503, "disk_full")),
        (OperationFailure("available disk space is less", 14031), 10**9, (503, "disk_full")),
        (AutoReconnect(), 0, (503, "disk_full")),
        (AutoReconnect(), 10**9, (503, "database_unavailable")),
        (OperationFailure("not authorized", 13), 10**9, (500, "server_error")),
    ],
)
def test_a_full_disk_is_named_and_nothing_else_is_taken_for_one(
    app, players, context, tmp_path, monkeypatch, fault, free, expected
):
    def fail(*_):
        raise fault

    errors.watch_disk(app, tmp_path)
    monkeypatch.setattr(disk, "free_bytes", lambda _: free)
    monkeypatch.setattr(context.store.users, "add_guest", fail)
    reply = players.stranger().post("/guests")
    assert refusal(reply) == expected
    assert str(tmp_path) not in reply.text


def test_the_state_of_the_database_and_its_disk(context, database):
    state = state_of(database)
    assert (state.kind, int(state.version.split(".")[0]) >= 6) == ("embedded", True)
    assert min(state.data_bytes, state.stored_bytes, state.round_trip_ms) > 0
    assert 0 < state.free_bytes < state.disk_bytes
    assert (state_of(in_memory()).kind, state_of(in_memory()).free_bytes) == ("in memory", None)
