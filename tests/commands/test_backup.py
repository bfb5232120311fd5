import gzip

import bson
import pytest

from play.hosting import activity
from seed.bank import bank_digest
from store.bots import Bot, Call
from store.connection import connect
from tests.support.classes import play_a_class
from tests.support.hosting import take_down
from tests.support.packs import make_pack, set_homework
from tests.support.processes import ACROSSWORDS, ROOT, Server, environment, run
from tests.support.restores import contents, indexes
from tests.support.rooms import Table


@pytest.fixture
def lived_in(command, players, context, clock, summit):
    """Something in every collection."""
    command("seed", ROOT / "examples" / "starter.puz", "--pack", "Starter")
    ann = players.account("Zoë")
    path = f"/games/{ann.finish('rw', mode='daily')['id']}"
    ann.post(f"{path}/challenge")
    ann.post(f"{path}/reports", turn=0)
    ann.post("/leagues", name="Family", nickname="Zoë")
    set_homework(ann, make_pack(ann))
    take_down(context, make_pack(ann))
    players.account("Rude").post("/name-reports", name="Zoë")
    command("users", "rename", "Rude", "Polite", "--yes")
    command("users", "ban", "Polite", "--yes")
    activity.recent_days(context)
    play_a_class(ann, players.guest())
    table = Table(ann, "boggle").start()
    table.move(ann, words=[], done=True)
    table.post(ann, "challenge")
    context.store.bots.add(
        Bot(1, ann.user["id"], "Waddle", "https://bot.test", 1, ["race"], "secret")
    )
    context.store.bots.log(1, Call(clock.now(), "health", "", 200, "", 1, None))


def test_backup_and_restore_round_trip_every_collection(
    lived_in, command, database, real_uri, tmp_path
):
    file = tmp_path / "backup"
    command("backup", file)
    assert set(contents(database)) >= {
        n for n in database.list_collection_names() if not n.startswith("rate_")
    }
    assert file.stat().st_mode & 0o077 == 0
    assert run(*ACROSSWORDS, "restore", file, env=environment(mongo_uri=real_uri)).returncode == 0
    restored = connect(real_uri)
    with restored.client:
        assert (contents(restored), indexes(restored)) == (contents(database), indexes(database))


def test_restore_asks_first_and_a_damaged_backup_changes_nothing(
    guest, command, database, tmp_path
):
    file, before = tmp_path / "backup", contents(database)
    command("backup", file)
    assert "will be lost" in command("restore", file, typed="n\n", status=1)
    whole = file.read_bytes()
    foreign = (b"hello", b"", gzip.compress(bson.encode({"kind": "acrosswords backup"})))
    for damaged in (whole[:-500], whole[:-2], whole[:-8] + b"oops" + whole[-4:], *foreign):
        file.write_bytes(damaged)
        assert "not an AcrossWords backup" in command("restore", file, "--yes", status=1)
    assert contents(database) == before


def test_a_backup_of_the_wrong_place_does_not_replace_a_good_one(real_uri, tmp_path):
    file = tmp_path / "backup"
    file.write_bytes(b"precious")
    result = run(*ACROSSWORDS, "backup", file, env=environment(mongo_uri=real_uri))
    assert (result.returncode, "no AcrossWords data" in result.stderr) == (1, True)
    assert file.read_bytes() == b"precious"


def test_a_backup_that_cannot_be_written_says_why(command, tmp_path):
    file = tmp_path / "missing" / "backup"
    assert f"{file} cannot be written: No such file" in command("backup", file, status=1)


def test_restore_refuses_while_a_server_uses_that_database(
    mongod, database, context, real_uri, tmp_path
):
    context.store.meta.note_bank(bank_digest())
    file, env = tmp_path / "backup", environment(mongo_uri=f"{mongod}/{database.name}")
    with Server(env, workers=1):
        assert run(*ACROSSWORDS, "backup", file, env=env).returncode == 0
        refused = run(*ACROSSWORDS, "restore", file, "--yes", env=env)
        assert (refused.returncode, "Stop it first" in refused.stderr) == (1, True)
        elsewhere = environment(mongo_uri=real_uri)
        assert run(*ACROSSWORDS, "restore", file, env=elsewhere).returncode == 0
