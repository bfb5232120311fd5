import pytest
from click.testing import CliRunner

from cli.group import acrosswords
from play.context import Context
from play.summit_days import set_coming_days
from seed.bank import read_riddles
from store.clue_document import RIDDLES
from store.connection import store_at
from tests.support.banks import install_instead_of_the_bank


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture(scope="session")
def served_uri(mongod, medium_bank):
    """For real servers to share. Each counts the clues as it starts, so there are few."""
    uri = f"{mongod}/served"
    install_instead_of_the_bank(uri, medium_bank)
    with store_at(uri) as store:
        store.clues.replace_bank(read_riddles(), RIDDLES)
        set_coming_days(Context(store))
    return uri


@pytest.fixture
def command(mongod, database):
    """Run `acrosswords ...` against the database that the test's server is using."""
    runner = CliRunner(env={"ACROSSWORDS_MONGO_URI": f"{mongod}/{database.name}"})

    def run(*arguments, typed=None, status=0):
        result = runner.invoke(
            acrosswords, list(map(str, arguments)), typed, catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result.output

    return run
