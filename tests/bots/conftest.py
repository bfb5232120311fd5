from dataclasses import replace

import pytest

from play.bots.webhooks import Webhooks
from tests.support.webhook import FakeBot


@pytest.fixture
def context(context):
    return replace(context, webhooks=Webhooks(allow_private=True))


@pytest.fixture
def fake():
    bot = FakeBot()
    yield bot
    bot.close()


@pytest.fixture
def author(players):
    return players.account("author")


@pytest.fixture
def register(author, fake):
    return lambda **fields: (
        author.post("/bots", **{"name": "Waddle", "webhook_url": fake.url} | fields).json
    )
