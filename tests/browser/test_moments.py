"""What the page says about the clock and the score, before a game and during it."""

import pytest
from playwright.sync_api import expect

CHAIN = ("ZAP", "APRON", "ONION", "ONCE", "CELLO", "LOCO", "COCOA", "OATEN")


def test_a_phones_first_screen_says_that_there_is_a_clock(visit):
    ann = visit(phone=True)
    ann.sees("One minute on the clock")
    assert ann.is_in_view("p:has-text('on the clock'), .lead .button, .classic .button")


@pytest.mark.parametrize(
    ("path", "button"), [("/", "Play Classic"), ("/daily", "Play today’s chain")]
)
def test_only_a_devices_first_clock_waits_until_the_player_is_ready(
    visit, database, clock, path, button
):
    ann = visit("/practice").start("Start practice")
    ann.quit()
    ann.page.goto(path)
    ann.click(button)
    ann.sees("Ready?")
    ann.keys.press("Escape")
    expect(ann.page.locator("dialog")).to_have_count(0)
    ann.click(button)
    ann.sees("Ready?")
    assert database.games.count_documents({}) == 1
    clock.advance(30)
    ann.keys.press("Enter")
    ann.at_row(1)
    assert ann.game.clock.started_at == clock.now()
    ann.quit()
    ann.page.goto("/")
    ann.click("Play Classic")
    ann.at_row(1)


def test_seconds_won_go_with_a_wrong_answer_and_a_full_clock_says_so(visit, scripted):
    scripted(*CHAIN)
    ann = visit(None)
    ann.page.clock.install()
    ann.page.goto("/daily")
    change = ann.start().page.locator(".change")
    ann.play("r")
    expect(change).to_have_text("+14 s")
    ann.play("w")
    assert change.inner_text() == ""
    ann.play("rrr")
    expect(change).to_have_text("Full")
    ann.page.clock.run_for(5000)
    assert change.inner_text() == ""


def test_a_streaks_step_a_best_and_the_last_seconds_are_marked_briefly(visit, clock):
    ann = visit(None)
    ann.page.clock.install()
    ann.page.goto("/")
    ann.start().play("r")
    ann.quit()
    best = ann.game.score
    with ann.page.expect_response("**/api/v1/me"):
        ann.start("Play again")
    while ann.game.score <= best:
        assert ann.page.locator(".for-best").count() == 0
        ann.play("r")
    ann.sees("Past your best")
    while ann.game.streak < 3:
        ann.play("r")
    ann.sees("Points ×1.25")
    clock.advance(ann.game.remaining(clock.now()).total_seconds() - 10)
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    ann.sees("Last seconds")
    ann.page.clock.run_for(3000)
    expect(ann.page.locator(".flag")).to_have_count(0)
