import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

THEMES = {
    "light": ({"theme": "light"}, False),
    "dark": ({"theme": "dark"}, True),
    "colour-blind light": ({"theme": "light", "colours": "safe"}, True),
    "colour-blind dark": ({"theme": "dark", "colours": "safe"}, False),
}


def tour(ann, friend):
    """Yields each screen's visitor as it is shown."""
    yield ann
    ann.start().play("rwp")
    yield ann
    ann.quit()
    yield ann
    ann.click("Share and challenge")
    link = ann.page.locator(".share-text").inner_text().split()[-1]
    yield ann
    ann.keys.press("Escape")
    ann.click("Report the clue")
    yield ann
    ann.page.goto("/account")
    ann.fill_account("Ann", "short")
    ann.sees("at least 8")
    yield ann
    ann.fill_account("Ann")
    ann.sees("History")
    ann.page.goto("/daily")
    ann.start().play("r")
    ann.quit()
    for path in ("/daily", "/boards", "/profile", "/practice", "/settings", "/game/gone"):
        ann.page.goto(path)
        expect(ann.page.locator("h1:not(.unseen)")).to_be_visible()
        yield ann
    friend.page.goto(link)
    friend.sees("challenges you")
    yield friend
    friend.start("Take the challenge").play("r")
    yield friend
    friend.quit()
    yield friend


@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_and_nothing_overflows(visit, theme):
    preferences, phone = THEMES[theme]
    ann, friend = visit(None, phone=phone), visit(None, phone=phone)
    for visitor in (ann, friend):
        visitor.page.add_init_script(f"localStorage.acrosswords = '{json.dumps(preferences)}'")
    ann.page.goto("/")
    ann.sees("How to play")
    for visitor in tour(ann, friend):
        results = Axe().run(visitor.page)
        assert results.violations_count == 0, f"{visitor.page.url}\n{results.generate_report()}"
        width = visitor.page.evaluate("document.documentElement.scrollWidth")
        assert width <= visitor.page.viewport_size["width"], visitor.page.url


def test_a_screen_reader_hears_the_clue_the_pattern_the_verdict_and_low_time(
    visit, scripted, clock
):
    scripted("PIZZA", "ZAPPY", "PYLON")
    ann = visit("/daily").start()
    heard = ann.page.locator("#announcer[aria-live]")
    expect(heard).to_contain_text("Clue number 1. 5 letters.")
    clock.advance(52)
    ann.play("w")
    for words in (
        "Not QQQQQ. It was PIZZA.",
        "Clue number 2. 5 letters, starting with Z A.",
        "8 seconds left.",
    ):
        expect(heard).to_contain_text(words)


def test_a_game_is_started_played_and_left_by_keyboard_alone(visit):
    ann = visit()
    ann.sees("How to play")

    def tab_to(name):
        for _ in range(30):
            if ann.page.evaluate("document.activeElement.textContent") == name:
                return ann.keys.press("Enter")
            ann.keys.press("Tab")
        raise AssertionError(f"Tab never reached {name}")

    tab_to("Play Classic")
    ann.sees("Ready?")
    tab_to("Start the clock")
    ann.at_row(1)
    ann.play("rp")
    tab_to("Quit")
    tab_to("End game")
    ann.sees("Every row")
    tab_to("Play again")
    ann.at_row(1)
