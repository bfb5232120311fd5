"""Summit on the home page, in the archive, on boards, in the profile and behind a link."""

import re
from datetime import timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.summits import climb

RIDDLE = "Profession where everyone knows the drill?"
GAME = re.compile("/game/")

pytestmark = pytest.mark.usefixtures("summit")


@pytest.fixture
def next_day(context, clock, summit):
    def move_on():
        clock.advance(days=1)
        context.store.summits.put(clock.now().date(), summit)

    return move_on


def check_screen(visitor):
    results = Axe().run(visitor.page)
    assert results.violations_count == 0, results.generate_report()
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_phones_first_screen_offers_todays_summit_and_classic_and_then_resumes(visit, next_day):
    ann = visit(phone=True)
    ann.sees(RIDDLE)
    assert ann.is_in_view("nav a, .teaser, .lead .button, .classic")
    assert len({link.bounding_box()["y"] for link in ann.page.locator("nav a").all()}) == 1
    check_screen(ann)
    ann.click("Play today’s Summit")
    expect(ann.page).to_have_url(GAME)
    game = ann.page.url
    ann.page.goto("/")
    ann.sees("Resume today’s Summit")
    next_day()
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    ann.sees("Play today’s Summit")
    ann.click("Resume your Summit of 10 Jun", "link")
    expect(ann.page).to_have_url(game)


def test_home_offers_classic_when_there_is_no_summit_to_be_had(visit):
    ann = visit(None)
    ann.page.route("**/summits?*", lambda route: route.fulfill(status=503))
    ann.page.goto("/")
    ann.sees("Today’s Summit could not be loaded")
    ann.start()


def test_a_weeks_medals_and_one_streak_show_on_every_screen(visit, players, clock, next_day):
    account = players.account("Ann")
    climb(account, clock, 15)
    next_day()
    account.finish("r", mode="daily")
    next_day()
    climb(account, clock, 5)
    climb(players.account("Bo"), clock, 1, "r" * 9 + "p")
    ann = visit("/account?tab=login", phone=True)
    ann.fill_account("Ann")
    expect(ann.page.get_by_role("img", name="The quickest was 0:50")).to_be_visible()
    expect(ann.page.locator(".history .points").last).to_have_text("2:30")
    check_screen(ann)

    streak = ann.page.locator(".figures > :has-text('Day streak') dd")
    for path in ("/daily", "/", "/summit"):
        ann.page.goto(path)
        expect(streak).to_have_text("3")
        if path != "/daily":
            ann.sees("Gold in 0:50")
            expect(ann.page.get_by_label("10 Jun 2099: Silver in 2:30")).to_be_visible()
            check_screen(ann)

    ann.click("Today’s board", "link")
    lines = ann.page.locator(".ranking tbody tr")
    expect(lines).to_have_text(["1Ann0:50", "2Bo0:40"])
    expect(lines.first.get_by_role("img")).to_have_accessible_name("gold medal")
    ann.page.get_by_label("Week").check()
    expect(lines.first.locator("td")).to_have_text(["1", "5", "3:20"])

    ann.click("Summit", "link")
    ann.click("Play 11 Jun 2099")
    expect(ann.page).to_have_url(GAME)
    ann.page.go_back()
    expect(ann.page.get_by_label("Resume 11 Jun 2099")).to_be_visible()


def test_a_link_shows_the_riddle_and_opens_ones_own_attempt_once_it_is_out(
    visit, players, context, clock, summit
):
    context.store.summits.put(clock.now().date() + timedelta(days=1), summit)
    sender = players.account("Ann")
    link = f"/c/{sender.link(climb(sender, clock, 5, tz='Pacific/Auckland'))}"
    friend = visit(link, phone=True)
    friend.sees("not out yet where you are. Open the link again on Thursday 11 June")
    expect(friend.page.get_by_text(RIDDLE)).to_have_count(0)
    clock.advance(hours=12)
    friend.page.reload()
    friend.sees(RIDDLE)
    friend.sees("Gold in 0:50")
    assert friend.is_in_view(".form .button")
    check_screen(friend)
    friend.click("Play this Summit")
    expect(friend.page).to_have_url(GAME)
    game = context.store.games.get(friend.page.url.rpartition("/")[2])
    assert (game.mode, game.rankable) == ("summit", True)
