"""The real page in Chromium, against the real app with a clock that the test moves."""

import logging

import pytest
from playwright.sync_api import Error, expect

from games.chain.row import Row
from play.daily import chain_id
from store.clue_document import new_clue
from tests.support.chromium import QUIET, system_chromium
from tests.support.site import Site
from tests.support.visitor import Visitor

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser(playwright):
    try:
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=QUIET)
    except Error:
        pytest.skip("Chromium is not installed")
    yield browser
    browser.close()


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def web_server(app):
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with Site(app) as server:
        yield server
        server.shutdown()


@pytest.fixture
def site(web_server):
    return web_server.url


@pytest.fixture
def visit(browser, web_server, site, context):
    """Each call is a new person on a device of their own. No page may log a fault."""
    devices, faults = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_site(path="/", phone=False, **options):
        defaults = {
            "base_url": site,
            "timezone_id": "UTC",
            "service_workers": "block",
            "reduced_motion": "reduce",
        }
        if options.get("service_workers") == "allow":
            # The browser's own cache would hide a file that the service worker failed to keep.
            web_server.repeats_files = False
        device = browser.new_context(**(defaults | (PHONE if phone else DESKTOP) | options))
        devices.append(device)
        device.set_default_timeout(15_000)
        device.on("weberror", lambda error: faults.append(error.error))
        device.on("console", note)
        visitor = Visitor(device.new_page(), context.store)
        if path:
            visitor.page.goto(path)
        return visitor

    yield open_site
    for device in devices:
        device.close()
    assert faults == []


@pytest.fixture
def scripted(context, clock):
    """Make today's daily a chain of these answers."""

    def script(*answers):
        clues = [new_clue(answer, f"Clue number {n}", 1) for n, answer in enumerate(answers, 1)]
        rows = [Row(clues[0])]
        for clue in clues[1:]:
            rows.append(rows[-1].followed_by(clue))
        context.store.chains.ensure(chain_id(clock.now().date()), lambda: rows)

    return script
