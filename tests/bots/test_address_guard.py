"""Names are resolved by a fake, and the only connections are to our own loopback server."""

import pytest

from api.factory import create_app
from api.settings import Settings
from play.bots.addresses import AddressError
from play.bots.webhooks import Webhooks
from play.context import Context
from tests.support.players import Players, refusal

PUBLIC = "1.2.3.4"  # only ever judged, never called


@pytest.mark.parametrize(
    "address",
    [
        *(
            "127.0.0.1",
            "10.1.2.3",
            "172.16.0.1",
            "192.168.1.1",
            "169.254.1.1",
            "100.64.0.1",
            "0.0.0.0",
        ),
        *(
            "224.0.0.1",
            "::1",
            "::",
            "fe80::1",
            "fd00::1",
            "::ffff:10.0.0.1",
            "64:ff9b::a00:1",
            "2002:a00:1::",
        ),
    ],
)
def test_an_address_with_any_private_answer_is_refused(address):
    with pytest.raises(AddressError, match="ACROSSWORDS_ALLOW_PRIVATE_WEBHOOKS=on"):
        Webhooks(resolve=lambda host: [PUBLIC, address]).vet("https://bot.test/")


def test_the_address_is_checked_at_registration_and_again_at_each_call(context, fake):
    answers = [PUBLIC]
    guarded = Context(context.store, webhooks=Webhooks(resolve=lambda host: answers))
    author = Players(create_app(guarded, Settings(rate_limits=False)), guarded).guest()
    url = f"http://bot.test:{fake.port}/"
    path = f"/bots/{author.post('/bots', name='Rebinder', webhook_url=url).json['id']}"
    answers[:] = ["127.0.0.1"]
    assert refusal(author.post("/bots", name="Local", webhook_url=url)) == (400, "bad_webhook_url")
    assert author.send("PATCH", path, json={"webhook_url": url + "x"}).status_code == 400
    (call,) = author.post(f"{path}/check").json["calls"]
    assert (call["status"], "private" in call["fault"]) == (None, True)


def test_the_call_goes_to_the_address_that_was_checked(fake):
    reply = Webhooks(allow_private=True, resolve=lambda host: ["127.0.0.1"]).ping(
        f"http://bot.test:{fake.port}"
    )
    assert (reply.status, reply.fault) == (200, None)
