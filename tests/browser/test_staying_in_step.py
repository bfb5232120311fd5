import re

import pytest
from playwright.sync_api import expect

from play import solo
from play.rooms.chores import attend_due
from tests.support.rooms import Table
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


def let_pass(visitor, clock, seconds):
    """For the page and the server alike, and too smoothly to look like a sleep."""
    clock.advance(seconds)
    visitor.page.clock.run_for(seconds * 1000)


def hold_reply(visitor, route, move):
    """Make a move that the server takes at once. Returns a function that lets its reply go."""
    held = []
    visitor.page.route(route, lambda request: held.append(request), times=1)
    move()
    while not held:
        visitor.page.evaluate("fetch('/healthz').then(() => {})")
    reply = held[0].fetch()
    return lambda: held[0].fulfill(response=reply)


def start_race(visitor, context, clock):
    """Against a house bot. Returns the first answer."""
    visitor.page.goto("/rooms")
    visitor.click("Chain race")
    visitor.page.get_by_label("Your name").fill("Ann")
    visitor.click("Make the room")
    code = visitor.page.locator(".code").inner_text()
    visitor.click("Add AI")
    visitor.click("Add to the room")
    expect(visitor.page.locator("dialog")).to_have_count(0)
    visitor.click("Start")
    visitor.sees("Get ready")
    clock.advance(3)
    attend_due(context, lambda job: job())
    clock_reads(visitor, "^(1:00|0:5.)$")
    return context.store.rooms.get(code).state.shared.chain[0].clue.answer


@pytest.mark.parametrize("mode", ["solo", "race"])
def test_a_held_reply_shows_itself_and_leaves_the_clock_and_next_row_right(
    visit, context, clock, mode
):
    ann = visit(None)
    ann.page.clock.install()
    if mode == "solo":
        ann.page.goto("/")
        answer = ann.start().game.current.clue.answer
    else:
        answer = start_race(ann, context, clock)
    release = hold_reply(ann, re.compile("/(guesses|moves)"), lambda: ann.answer(answer))
    # The clock must be right from this reply alone.
    ann.page.route(re.compile(r"/api/v1/(games|rooms)/[^/]+$"), lambda _: None)
    let_pass(ann, clock, 6)
    ann.sees("Waiting for the server")
    ann.answer(answer)
    release()
    ann.at_row(2)
    assert "1:00" <= ann.page.locator(".clock").inner_text() <= "1:08"
    assert ann.cells.count("_") == len(ann.cells) - ann.page.locator(".is-open .is-free").count()


def test_a_held_reply_leaves_a_rooms_clock_right(visit, players, clock):
    table = Table(players.guest(), "boggle")
    ann = visit(None)
    ann.page.clock.install()
    ann.page.goto(f"/room/{table.code}")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.click("Join the room")
    ann.sees("Waiting for")
    table.start()
    ann.page.locator(".tile").first.wait_for()
    release = hold_reply(ann, "**/moves*", lambda: ann.answer("zzzz"))
    ann.page.route(re.compile(r"/api/v1/rooms/[^/]+$"), lambda _: None)
    let_pass(ann, clock, 6)
    release()
    ann.sees("ZZZZ")
    assert "0:45" <= ann.page.locator(".clock").inner_text() <= "0:54"


def test_a_slow_start_is_taken_off_the_clock(visit, clock):
    ann = visit(None)
    ann.page.clock.install()
    ann.page.goto("/")
    ann.click("Play Classic")
    release = hold_reply(ann, "**/api/v1/games", lambda: ann.click("Start the clock"))
    ann.page.route("**/api/v1/games/*", lambda _: None)
    let_pass(ann, clock, 6)
    release()
    ann.at_row(1)
    assert "0:45" <= ann.page.locator(".clock").inner_text() <= "0:54"


def test_a_page_that_could_not_load_comes_back_by_itself(visit):
    ann = visit()
    ann.sees("How to play")
    ann.page.context.set_offline(True)
    ann.click("Rooms", "link")
    ann.sees("come back by itself")
    ann.page.context.set_offline(False)
    ann.sees("Chain race")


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
