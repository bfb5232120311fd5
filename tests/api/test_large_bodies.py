"""Large bodies take turns in a worker's memory."""

import io
import json
from threading import Thread

import pytest

from api import large_bodies
from api.wiring import LARGE_BODIES
from tests.support.packs import PLANTS, rows_of
from tests.support.players import refusal

MEGABYTE = 2**20


def check(player, size):
    body = json.dumps({"clues": rows_of(PLANTS)}).ljust(size)
    return player.send("POST", "/packs/check", data=body)


def zeros(megabytes):
    return io.BytesIO(bytes(megabytes * MEGABYTE))


@pytest.fixture
def queue(app, monkeypatch):
    monkeypatch.setattr(large_bodies, "WAIT_SECONDS", 0)
    return app.extensions[LARGE_BODIES]


def test_only_a_body_that_does_not_fit_beside_the_others_is_told_to_come_back(guest, queue):
    with queue.admitted(zeros(5)):
        assert refusal(check(guest, 2 * MEGABYTE)) == (429, "busy")
        assert check(guest, MEGABYTE).status_code == 200
        with queue.admitted(zeros(1)):
            assert check(guest, large_bodies.SMALL_BYTES).status_code == 200


def test_a_body_waits_for_its_turn(app, guest):
    statuses = []
    sender = Thread(target=lambda: statuses.append(check(guest, 2 * MEGABYTE).status_code))
    with app.extensions[LARGE_BODIES].admitted(zeros(5)):
        sender.start()
        sender.join(0.1)
        assert not statuses
    sender.join()
    assert statuses == [200]


def test_a_body_that_is_still_arriving_holds_no_one_up(guest, queue):
    statuses = set()

    class Slow(io.BytesIO):
        def read(self, size):
            if not (part := super().read(size)):
                statuses.add(check(guest, 2 * MEGABYTE).status_code)
            return part

    with queue.admitted(Slow(bytes(5 * MEGABYTE))):
        assert statuses == {200}


def test_room_is_given_back_however_a_request_ends(guest, queue, monkeypatch):
    monkeypatch.setattr(large_bodies, "ON_DISK_BYTES", 3 * MEGABYTE)
    monkeypatch.setattr(large_bodies, "WORKING_BYTES", 3 * MEGABYTE)
    assert refusal(check(guest, 4 * MEGABYTE)) == (429, "busy")
    assert guest.send("POST", "/solve", data="x" * MEGABYTE).status_code == 400
    assert [check(guest, 3 * MEGABYTE).status_code for _ in range(2)] == [200, 200]


def test_with_nowhere_to_keep_a_body_the_log_says_why(guest, monkeypatch, caplog):
    monkeypatch.setattr("tempfile.tempdir", "/no/such/folder")
    assert refusal(check(guest, MEGABYTE)) == (429, "busy")
    assert "/no/such/folder" in caplog.text
