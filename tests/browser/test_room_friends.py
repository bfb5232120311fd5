"""Friends wander off, mis-tap and lose their connection. The page says what really happened."""

# ruff: noqa: F811

from datetime import timedelta

from playwright.sync_api import expect

from play.rooms.presence import mark_absent
from tests.browser.test_rooms import check_screen, sit_down, wait  # noqa: F401
from tests.support.processes import wait_for
from tests.support.rooms import Table

SIDEWAYS = {"width": 740, "height": 360}
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def join(visit, table, name="Bob"):
    visitor = visit(f"/room/{table.code}", phone=True)
    visitor.page.get_by_label("Your name").fill(name)
    visitor.click("Join the room")
    visitor.sees("How to play")
    return visitor


def test_a_countdown_that_is_called_off_says_why(visit, players):
    table = Table(players.guest(), "boggle", leaver := players.guest())
    bob = join(visit, table)
    table.post(table.owner, "start", countdown=3)
    bob.sees("Get ready")
    leaver.send("DELETE", f"{table.path}/seats/{table.view(leaver)['you']}")
    bob.sees("The game did not start, because a player left.")


def test_when_the_owner_closes_the_tab_a_friend_can_start(visit, clock, context, wait):
    ann = visit("/rooms")
    ann.click("Boggle")
    ann.click("Make the room")
    table = Table.at(None, ann.page.locator(".code").inner_text())
    bob = join(visit, table)
    ann.sees("Bob")
    bob.sees("Waiting for the owner to start")
    clock.advance(5)
    ann.page.close()
    # Her 30 seconds begin once the server has seen the stream close.
    entries, soon = context.store.room_presence, clock.now() + timedelta(seconds=29)
    owner = context.store.rooms.get(table.code).seats[0].id
    wait_for(lambda: owner not in entries.lapsed(soon, 9).get(table.code, []))
    clock.advance(30)
    mark_absent(context)
    bob.sees("owner, away")
    bob.click("Start")
    bob.sees("Get ready")
    wait(3)
    expect(bob.page.locator(".strip li").first).to_contain_text("away")


def test_a_hidden_tab_gives_up_its_stream_reports_in_and_catches_up(visit, players):
    table = Table(players.guest(), "wordsearch")
    page = join(visit, table).page
    table.post(players.guest(), "seats")
    expect(page.locator(".seats li")).to_have_count(3)
    page.clock.install()
    with page.expect_event("requestfailed", lambda request: "/events" in request.url):
        page.evaluate(SET_HIDDEN, True)
    with page.expect_response("**/presence"):
        page.clock.fast_forward(10_000)
    table.post(players.guest(), "seats")
    with page.expect_request("**/events?*"):
        page.evaluate(SET_HIDDEN, False)
    expect(page.locator(".seats li")).to_have_count(4)


def test_a_move_held_up_until_a_rematch_is_not_played_in_it(visit, players, clock):
    table = Table(players.guest(), "wordsearch")
    bob = join(visit, table)
    table.start().move(table.owner, turn=0, **{"pass": True})
    bob.sees("Your turn")
    held = []
    bob.page.route("**/moves?*", lambda route: held.append(route))
    with bob.page.expect_request("**/moves?*"):
        bob.click("Pass")
    table.run_until_over(clock)
    table.post(table.owner, "rematch")
    table.start().move(table.owner, turn=0, **{"pass": True})
    bob.sees("Your turn")
    assert held[0].fetch().json()["code"] == "not_playing"
    assert table.view()["status"] == "playing"


def test_a_friend_goes_on_without_an_owner_who_vanished_on_their_turn(
    visit, players, clock, context
):
    table = Table(players.guest(), "wordsearch", turn_seconds=None)
    bob = join(visit, table)
    table.start()
    bob.sees("Owner’s turn")
    bob.page.set_viewport_size(SIDEWAYS)
    assert bob.is_in_view(".letter-grid, .word-row")
    clock.advance(30)
    bob.page.reload()
    bob.sees("Owner’s turn")
    mark_absent(context)
    bob.click("Go on without them")
    table.view()  # the owner looks in
    expect(bob.page.locator("dialog")).to_have_count(0)
    clock.advance(30)
    bob.page.reload()
    bob.sees("Owner’s turn")
    mark_absent(context)
    bob.click("Go on without them")
    bob.sees("They may join the next game")
    bob.click("Remove them")
    bob.sees("Owner is out of the game")
    bob.click("Pass")
    bob.sees("anyone can call a rematch")
    bob.click("Rematch")
    bob.sees("Last game: Bob won.")
    expect(bob.page.get_by_role("button", name="Start")).to_be_visible()
    assert table.post(table.owner, "seats").json["can_manage"]


def test_results_outlast_a_rematch_and_only_a_choice_keeps_a_friend_out(sit_down, wait):
    ann, bob, _ = sit_down("Boggle")
    wait(61)
    bob.click("Send this board")
    bob.sees("Challenge a friend")
    ann.click("Rematch")
    bob.sees("You have a seat in the rematch")
    expect(bob.page.locator("dialog")).to_be_visible()
    bob.page.reload()
    bob.click("See the results")
    bob.sees("Best missed")
    check_screen(bob)

    ann.click("Remove Bob")
    ann.click("Remove them")
    bob.sees("You were removed from this room")
    bob.click("Join the room")
    ann.click("Remove Bob")
    ann.page.get_by_label("No, keep them out").check()
    ann.click("Remove them")
    bob.sees("only if they let you back in")
    check_screen(ann)
    ann.click("Let back in")
    bob.click("Join the room")
    bob.sees("Waiting for the owner")


def test_leaving_stays_put_and_says_so_when_its_request_fails(visit, players):
    table = Table(players.guest(), "penguins")
    bob = join(visit, table)
    bob.page.route("**/seats/*", lambda route: route.abort())
    bob.click("Leave")
    bob.sees("cannot tell whether that worked")
    table.start()
    expect(bob.page.locator(".ice")).to_be_visible()
    bob.page.set_viewport_size(SIDEWAYS)
    assert bob.is_in_view(".ice, .bar")
    assert bob.page.locator(".floe").first.bounding_box()["width"] > 36
    bob.click("Leave")
    bob.click("Leave game")
    expect(bob.page.locator("dialog")).to_contain_text("cannot tell whether that worked")
    bob.page.unroute("**/seats/*")
    bob.click("Leave game")
    bob.sees(f"You have left room {table.code}")
    assert [seat["left"] for seat in table.view()["seats"]] == [False, True]


def test_seven_windows_on_rooms_all_keep_up(visit, players):
    table = Table(players.guest(), "wordsearch")
    pages = [join(visit, table).page]
    for _ in range(6):
        pages.append(pages[0].context.new_page())
        pages[-1].goto(pages[0].url)
        expect(pages[-1].locator(".seats li")).to_have_count(2)
    table.post(players.guest(), "seats")
    for page in pages:
        expect(page.locator(".seats li")).to_have_count(3)
