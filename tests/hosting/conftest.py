import pytest

from tests.support.hosting import make_host


@pytest.fixture
def host(players):
    return make_host(players)


@pytest.fixture
def bob(players):
    return players.account("Bob")
