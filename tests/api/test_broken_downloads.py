"""A download that could not be finished never passes for a whole one."""

import pytest
from pymongo.errors import AutoReconnect

from api import downloads
from play import accounts
from store import assignments, history
from tests.support.packs import make_pack, set_homework, take
from tests.support.players import refusal


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(downloads, "_PACKET_BYTES", 1)
    monkeypatch.setattr(history, "GAMES_A_BATCH", 2)
    monkeypatch.setattr(assignments, "_TAKERS_A_BATCH", 2)


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_breaks_off_if_its_player_is_deleted_meanwhile(guest, context, kind):
    guest.finish("r", mode="practice")
    with guest.get(f"/me/export.{kind}") as reply:
        accounts.erase(context, guest.user["id"])
        with pytest.raises(ConnectionResetError, match="no longer exists"):
            list(reply.response)


@pytest.mark.parametrize("tail", ["", ".csv"])
def test_results_break_off_if_their_homework_is_deleted_meanwhile(players, context, tail):
    teacher = players.account("Teacher")
    homework = set_homework(teacher, make_pack(teacher))
    for name in ("Ann", "Bob", "Cat", "Dan", "Eve"):
        take(players.guest(), homework, name, "r")
    with teacher.get(f"/assignments/{homework['id']}/results{tail}") as reply:
        packets = iter(reply.response)
        assert any(b"Ann" in packet for packet in packets)
        context.store.assignments.remove(homework["id"])
        with pytest.raises(ConnectionResetError, match="deleted as they were being read"):
            list(packets)


def test_a_database_that_fails_before_anything_is_sent_gives_the_usual_error(guest, monkeypatch):
    def away(*_):
        raise AutoReconnect

    monkeypatch.setattr(downloads, "_PACKET_BYTES", 64 * 1024)
    monkeypatch.setattr(history.History, "games", away)
    assert refusal(guest.get("/me/export.csv")) == (503, "database_unavailable")
