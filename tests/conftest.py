import os
import secrets
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event

import pytest
from hypothesis import HealthCheck, settings
from pymongo import WriteConcern

from api.factory import create_app
from api.settings import Settings
from play import passwords
from play.context import Context
from seed.bank import install_bank, read_bank, read_riddles
from store.clue_document import RIDDLES
from store.connection import connect, in_memory
from store.embedded.server import embedded_server
from store.errors import NoServerError
from store.migrations import migrate
from store.store import Store
from tests.support.clock import FakeClock
from tests.support.economies import (
    collect_garbage_seldom,
    compile_url_builders_on_use,
    folder_in_memory,
)
from tests.support.players import Players
from tests.support.stand_in import repeats_outside_the_sample
from tests.support.summits import DENTISTRY

SMALL_BANK_SIZE = 400
_NO_TEST_DATA = "ACROSSWORDS_TEST_DATA names no folder"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
compile_url_builders_on_use()


def pytest_addoption(parser):
    parser.addoption(
        "--all-on-mongomock", action="store_true", help="Not only a sample of the API tests."
    )


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, which would idle while a test waits on a server or a page."""
    return (yield) + 1


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all-on-mongomock"):
        repeats = set(repeats_outside_the_sample(items))
        items[:] = [item for item in items if item not in repeats]


def pytest_collection_finish():
    collect_garbage_seldom()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and _NO_TEST_DATA not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def _no_outside_settings(monkeypatch):
    for name in [name for name in os.environ if name.startswith("ACROSSWORDS_")]:
        if name != "ACROSSWORDS_TEST_DATA":
            monkeypatch.delenv(name)
    monkeypatch.setattr(passwords, "ROUNDS", 4)


@pytest.fixture(scope="session")
def test_data():
    """Published puzzles and reference values, which the project does not ship."""
    folder = os.environ.get("ACROSSWORDS_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip(_NO_TEST_DATA)
    return Path(folder)


@pytest.fixture(scope="session")
def mongod():
    with TemporaryDirectory(dir=folder_in_memory()) as folder:
        try:
            with embedded_server(Path(folder)) as uri:
                yield uri
        except NoServerError as error:
            pytest.skip(str(error))


@pytest.fixture
def real_uri(mongod):
    """An empty database on the real server."""
    uri = f"{mongod}/test_{secrets.token_hex(6)}"
    yield uri
    database = connect(uri)
    with database.client:
        database.client.drop_database(database)


@pytest.fixture(scope="session")
def reused_database(mongod):
    """Emptying collections is much quicker than building their indexes for each test."""
    database = connect(f"{mongod}/reused")
    with database.client:
        migrate(database)
        yield database


@pytest.fixture
def real_database(reused_database):
    unjournaled = reused_database.with_options(write_concern=WriteConcern(w=1))
    for name in unjournaled.list_collection_names():
        unjournaled[name].delete_many({"_id": {"$ne": "format"}})
    return reused_database


@pytest.fixture(params=["mongomock", "mongod"])
def database(request):
    if request.param == "mongod":
        return request.getfixturevalue("real_database")
    database = in_memory()
    migrate(database)
    return database


@pytest.fixture(scope="session")
def bank():
    return read_bank()


@pytest.fixture(scope="session")
def small_bank(bank):
    return Random(1).sample(bank, SMALL_BANK_SIZE)


@pytest.fixture(scope="session")
def medium_bank(bank):
    """Enough to set any Summit quickly, whatever the random source."""
    return bank[::16]


@pytest.fixture(scope="session")
def full_database(mongod):
    """The whole built-in bank on the real server. Tests share it, so they leave its clues alone."""
    database = connect(f"{mongod}/full")
    with database.client:
        migrate(database)
        install_bank(Store(database))
        yield database


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def context(database, small_bank, clock):
    store = Store(database)
    store.clues.replace_bank(small_bank)
    return Context(store, clock.now, Random(1))


@pytest.fixture
def summit(context, small_bank, clock):
    """The clock's day has this Summit, and there are riddles to set a few other days from."""
    store = context.store
    store.clues.replace_bank([*small_bank, *(row.clue for row in DENTISTRY.rows)])
    store.clues.replace_bank([DENTISTRY.riddle, *read_riddles()[::40]], RIDDLES)
    store.summits.put(clock.now().date(), DENTISTRY)
    return DENTISTRY


@pytest.fixture
def app(context):
    stopping = Event()
    yield create_app(context, Settings(rate_limits=False), stopping=stopping)
    stopping.set()


@pytest.fixture
def players(app, context):
    return Players(app, context)


@pytest.fixture
def guest(players):
    return players.guest()
