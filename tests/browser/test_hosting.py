"""A report's way from a stranger's phone to the host's, and on to the pack's owner."""

from playwright.sync_api import expect

from tests.support.hosting import make_host, play_at
from tests.support.packs import make_pack

MARKUP = "<img src=x onerror=alert(1)>"


def logged_in(visit, name, then):
    visitor = visit(f"/account?tab=login&then={then}", phone=True)
    visitor.fill_account(name)
    visitor.sees(f"You are logged in as {name}")
    return visitor


def press(visitor, label):
    visitor.page.get_by_role("button", name=label).first.click()


def agree(visitor, label):
    visitor.page.get_by_role("dialog").get_by_role("button", name=label).click()


def test_a_pack_is_reported_read_and_taken_down_and_its_owner_is_told(visit, players):
    make_host(players)
    pack = make_pack(players.account("Bob"), {"ROOT": MARKUP}, name="<b>Plants</b>")
    pupil = visit(pack["path"], phone=True)
    press(pupil, "Report this pack")
    pupil.page.get_by_label("A note for the host").fill(MARKUP)
    agree(pupil, "Send report")
    pupil.sees("The host will see your report")

    host = logged_in(visit, "Hosta", "/settings")
    host.page.get_by_role("link", name="Open the host’s page").click()
    host.page.get_by_text("Read its 1 word").click()
    expect(host.page.locator(".host-words")).to_contain_text("ROOT")
    expect(host.page.locator(".host-reports")).to_contain_text(MARKUP)
    expect(host.page.locator(".host img, .host b")).to_have_count(0)
    press(host, "Take down")
    agree(host, "Take down")
    host.sees("Give a reason")
    host.page.get_by_label("Why?").fill("Not for children.")
    agree(host, "Take down")
    host.sees("Took down <b>Plants</b>.")

    pupil.page.reload()
    pupil.sees("The host of this site has taken this down.")
    owner = logged_in(visit, "Bob", "/packs")
    owner.sees("Not for children.")
    owner.page.goto("/host")
    owner.sees("This page is for whoever runs this site.")


def test_a_script_is_reported_from_a_board_then_struck_and_banned(visit, players, clock):
    make_host(players)
    play_at(players.account("Script"), clock, 0.1)
    stranger = visit("/boards?mode=classic", phone=True)
    press(stranger, "Report a name")
    press(stranger, "Report the name Script")
    agree(stranger, "Send report")
    stranger.sees("Reported to the host")

    host = logged_in(visit, "Hosta", "/settings")
    host.page.goto("/host/boards?mode=classic")
    host.sees("took 0.6 s")
    press(host, "Strike")
    agree(host, "Cancel")
    host.sees("1 too quick for a person")
    press(host, "Strike")
    agree(host, "Strike")
    host.sees("This board is empty.")
    host.page.get_by_role("link", name="Reports").click()
    press(host, "Ban: Script")
    agree(host, "Ban")
    host.sees("No reports are waiting.")

    stranger.page.goto("/account?tab=login")
    stranger.fill_account("Script")
    stranger.sees("has banned this account")
