import re

import pytest
from playwright.sync_api import expect

from play import solo
from tests.support.visitor import Visitor


def clock_reads(visitor, pattern):
    expect(visitor.page.locator(".clock")).to_have_text(re.compile(pattern))


@pytest.fixture
def ann(visit):
    return visit().start()


def test_the_clock_is_right_after_a_background_tab(ann, clock):
    clock.advance(40)
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    clock_reads(ann, "0:(20|1[7-9])")


def shift_device_time(visitor, seconds):
    visitor.page.evaluate(
        "ms => { const now = Date.now; Date.now = () => now() + ms }", seconds * 1000
    )


def test_the_clock_is_right_after_a_sleep(ann, clock):
    """Asleep, the monotonic timer stands still while the time of day goes on."""
    clock.advance(40)
    shift_device_time(ann, 40)
    clock_reads(ann, "0:(20|1[7-9])")


@pytest.mark.parametrize("seconds", [3600, -3600])
def test_changing_the_devices_time_does_not_move_the_clock(ann, seconds):
    with ann.page.expect_response("**/api/v1/games/*"):
        shift_device_time(ann, seconds)
    clock_reads(ann, "^(1:00|0:5.)$")


def test_a_dropped_connection_shows_itself_and_resumes(ann):
    ann.page.context.set_offline(True)
    ann.answer(ann.game.current.clue.answer)
    ann.sees("Connection lost")
    ann.page.context.set_offline(False)
    ann.at_row(2)
    expect(ann.page.locator(".trouble")).to_be_empty()


def test_a_lost_reply_is_retried_and_scores_once(ann):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ann.page.route("**/guesses", lose_the_reply, times=1)
    ann.play("r")
    assert (ann.game.turn, ann.page.locator(".row.is-right").count()) == (1, 1)


def test_two_tabs_on_one_game_agree(ann, context):
    other = Visitor(ann.page.context.new_page(), context.store)
    other.page.goto(ann.page.url)
    other.at_row(1)
    other.play("rw")
    ann.at_row(3)
    ann.play("r")
    other.at_row(4)
    assert ann.page.locator(".stage").inner_text() == other.page.locator(".stage").inner_text()


def test_a_move_made_on_another_device_is_caught_up_with(ann, context):
    stored = context.store.games.get(ann.page.url.rpartition("/")[2])
    solo.move(context, stored.player, stored.id, 0, None, context.now())
    ann.answer(stored.game.current.clue.answer)
    ann.at_row(2)
    assert ann.page.locator(".row.is-passed").count() == 1
