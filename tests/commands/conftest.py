import pytest
from click.testing import CliRunner

from cli.group import acrosswords


@pytest.fixture
def database(real_database):
    return real_database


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
