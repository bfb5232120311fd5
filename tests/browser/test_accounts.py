"""An ended session is never hidden, and a lost reply is never taken for a failure."""

import json

import pytest
from playwright.sync_api import expect

from play import accounts, ranking
from tests.support.players import PASSWORD
from tests.support.visitor import Visitor


@pytest.fixture
def ann(visit, players):
    players.account("Ann")
    ann = visit("/account?tab=login", phone=True)
    ann.fill_account("Ann")
    ann.sees("You are logged in as Ann")
    return ann


def reset_password(context):
    accounts.set_password(context, context.store.users.named("Ann"), "from the host")


def log_in_again(visitor):
    visitor.sees("You were logged out")
    visitor.page.get_by_label("Password").fill("from the host")
    visitor.keys.press("Enter")


def lose_the_reply(page, address):
    def fetch_then_drop(route):
        route.fetch()
        route.abort()

    page.route(address, fetch_then_drop, times=1)


@pytest.mark.parametrize("keeps", [True, False])
def test_logging_in_keeps_a_guests_games_and_says_so_unless_that_is_declined(visit, players, keeps):
    account, guest = players.account("Ann"), visit().start()
    guest.play("r")
    guest.quit()
    guest.page.goto("/account?tab=login")
    guest.page.get_by_label("Keep what I did").set_checked(keeps)
    lose_the_reply(guest.page, "**/sessions")
    guest.fill_account("Ann")
    guest.sees("You are logged in as Ann")
    assert ("now in your account" in guest.page.locator(".notice").inner_text()) == keeps
    assert len(account.get("/me/games").json["games"]) == keeps


def test_play_after_a_reset_asks_for_a_log_in_and_then_plays_as_the_account(ann, context, database):
    ann.click("AcrossWords", "link")
    ann.start().quit()
    reset_password(context)
    ann.click("Play again")
    log_in_again(ann)
    ann.at_row(1)
    assert (database.users.count_documents({}), database.games.count_documents({})) == (1, 2)


def test_a_guess_waits_for_the_log_in_and_is_not_lost(ann, context):
    ann.page.goto("/practice")
    ann.start("Start practice")
    reset_password(context)
    ann.answer(ann.game.current.clue.answer)
    log_in_again(ann)
    ann.at_row(2)
    assert ann.game.right_answers == 1


def test_settings_exports_and_logs_out_after_a_reset(ann, context):
    ann.click("Settings", "link")
    ann.sees("Logged in as")
    reset_password(context)
    with ann.page.expect_download() as download:
        ann.click("Export JSON")
        log_in_again(ann)
    assert json.loads(download.value.path().read_text())["user"]["name"] == "Ann"
    reset_password(context)
    ann.click("Log out")
    ann.sees("You are logged out")


def test_logging_out_ends_a_session_that_has_lost_its_csrf_cookie(ann, database):
    ann.click("Settings", "link")
    ann.sees("Logged in as")
    before = database.sessions.count_documents({})
    ann.page.context.clear_cookies(name="acrosswords_csrf")
    ann.click("Log out")
    ann.sees("You are logged out")
    assert database.sessions.count_documents({}) == before - 1


def test_a_guest_who_loses_only_the_csrf_cookie_stays_the_same_guest(visit, database):
    guest = visit("/rooms")
    guest.click("Boggle")
    guest.click("Make the room")
    code = guest.page.locator(".code").inner_text()
    guest.page.context.clear_cookies(name="acrosswords_csrf")
    guest.page.goto("/rooms")
    guest.sees(code)
    guest.click("Boggle")
    guest.page.context.clear_cookies(name="acrosswords_csrf")
    guest.click("Make the room")
    expect(guest.page.locator(".code")).to_be_visible()
    assert database.users.count_documents({}) == 1


def test_someone_who_is_logged_out_may_go_on_as_a_guest_and_is_asked_once(ann, context):
    reset_password(context)
    ann.page.goto("/")
    ann.click("Go on as a new guest")
    ann.page.reload()
    ann.start()


def test_closing_the_question_starts_no_game_as_a_guest(ann, context, database):
    ann.click("AcrossWords", "link")
    ann.start().quit()
    reset_password(context)
    ann.click("Play again")
    ann.sees("You were logged out")
    ann.click("Close")
    ann.sees("You are not logged in")
    assert database.games.count_documents({}) == 1
    ann.start("Play again")


def test_a_tab_does_not_act_for_a_guest_who_came_after_a_log_out_in_another(ann, context, database):
    ann.click("AcrossWords", "link")
    ann.start().quit()
    settings, other = (Visitor(ann.page.context.new_page(), context.store) for _ in range(2))
    settings.page.goto("/settings")
    settings.click("Delete my account")
    other.page.goto("/settings")
    other.click("Log out")
    other.start().quit()
    settings.click("Go on as a new guest")
    settings.sees("Delete my games")
    expect(settings.page.locator("dialog")).to_have_count(0)
    ann.click("Play again")
    ann.sees("Ann was logged out in another tab")
    assert database.games.count_documents({}) == 2


def test_a_player_is_told_that_the_host_removed_their_name(ann, context):
    accounts.remove_name(context, context.store.users.named("Ann"))
    ann.page.reload()
    ann.sees("Ann was removed by the host")
    ann.page.locator("dialog").get_by_role("link", name="Sign up").click()
    ann.sees("are all it takes")
    ann.fill_account("Annie")
    ann.sees("now in your account")


def test_a_new_password_or_a_deletion_whose_reply_is_lost_is_seen_to_have_happened(ann):
    ann.click("Settings", "link")
    ann.click("Change password")
    ann.page.get_by_label("Current password").fill(PASSWORD)
    ann.page.get_by_label("New password").fill("battery staple")
    lose_the_reply(ann.page, "**/me/password")
    ann.click("Save password")
    ann.sees("Your password is changed")
    ann.click("Delete my account")
    ann.page.get_by_label("Password").fill("battery staple")
    lose_the_reply(ann.page, "**/me")
    ann.click("Delete for good")
    ann.sees("Your account is deleted")


def test_the_form_checks_and_shows_a_password_and_back_does_not_offer_it_again(visit, database):
    ann, sent = visit("/account?tab=login"), []
    ann.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    ann.click("Sign up", "link")
    ann.sees("are all it takes")
    ann.fill_account("Ann", "seven77")
    ann.sees("at least 8 characters. This one has 7")
    ann.click("Show")
    expect(ann.page.get_by_label("Password")).to_have_attribute("type", "text")
    assert sent == []
    ann.fill_account("Ann")
    ann.sees("Your games will show here")
    ann.page.go_back()
    ann.click("Settings", "link")
    ann.click("Change name")
    ann.page.get_by_label("New name").fill("Annie")
    ann.click("Save name")
    ann.sees("Your name is changed")
    ann.page.goto("/account")
    ann.sees("As Annie")
    expect(ann.page.locator("form")).to_have_count(0)


def test_settings_work_with_the_server_down_and_two_tabs_keep_each_others_choices(ann):
    other = ann.page.context.new_page()
    other.goto("/settings")
    ann.page.route("**/api/**", lambda route: route.abort())
    ann.click("Settings", "link")
    ann.sees("cannot be reached")
    ann.page.get_by_label("Dark").check()
    other.get_by_label("Colour-blind").check()
    other.reload()
    for page in (ann.page, other):
        for label in ("Dark", "Colour-blind"):
            expect(page.get_by_label(label)).to_be_checked()


def test_back_keeps_ones_place_in_a_history_that_marks_a_struck_score(ann, players, context, clock):
    account = players.stranger()
    account.log_in("Ann")
    ranking.strike(context, context.store.games.get(account.finish("r")["id"]))
    for _ in range(24):
        clock.advance(1)
        account.finish("")
    ann.page.reload()
    ann.click("Show older games")
    struck = ann.page.get_by_text("Struck from the boards")
    struck.click()
    ann.sees("Every row")
    ann.page.go_back()
    expect(struck).to_be_in_viewport()


def test_a_weeks_board_names_its_dates_and_a_links_date_does_not_outlast_its_filter(visit):
    visitor = visit("/boards?period=week&date=2099-01-01")
    visitor.sees("29 Dec to 4 Jan 2099")
    visitor.page.get_by_label("Day", exact=True).check()
    visitor.sees("10 Jun 2099")


def test_a_stale_resume_button_shows_the_result_and_a_replay_is_marked(ann, players):
    elsewhere = players.stranger()
    elsewhere.log_in("Ann")
    game = elsewhere.start(mode="daily")
    ann.click("AcrossWords", "link")
    ann.click("Daily sprint One chain", "link")
    ann.sees("Resume today’s chain")
    elsewhere.post(f"/games/{game['id']}/end")
    ann.click("Resume today’s chain")
    ann.click("Start the clock")
    ann.sees("Every row")
    ann.click("AcrossWords", "link")
    ann.click("Daily sprint One chain", "link")
    ann.start("Replay, unranked")
    expect(ann.page.locator(".about")).to_contain_text("Replay")


def test_an_open_recap_learns_of_a_taker_by_their_nickname(visit, database):
    sender = visit().start()
    sender.play("r")
    sender.quit()
    with sender.page.expect_response("**/challenge") as made:
        sender.click("Share and challenge")
    friend = visit(made.value.json()["path"])
    friend.page.get_by_label("Your name").fill("B" + "\u0301" * 9)
    friend.click("Take the challenge")
    friend.sees("at most 4 accents")
    friend.page.reload()
    expect(friend.page.get_by_label("Your name")).to_have_value("")
    friend.page.get_by_label("Your name").fill("Bo")
    friend.start("Take the challenge").quit()
    sender.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(sender.page.locator(".versus summary")).to_contain_text("You beat Bo")


def test_a_long_name_does_not_squeeze_the_comparison(visit, players):
    sender = players.account("W" * 40)
    link = sender.post(f"/games/{sender.finish('r')['id']}/challenge").json["path"]
    friend = visit(link, phone=True).start("Take the challenge")
    friend.quit()
    heading = friend.page.locator(".comparison .total th")
    lines = """cell => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getClientRects().length;
    }"""
    assert heading.evaluate(lines) == 1
