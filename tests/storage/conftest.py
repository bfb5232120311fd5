import pytest


@pytest.fixture
def database(real_database):
    """Races and query plans mean nothing on the mock."""
    return real_database
