"""Leagues, as a founder and a friend meet them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.leagues import Club, climb

LONG_NAME = "<b>" + "W" * 37


def fill(visitor, label, text):
    visitor.page.get_by_label(label).fill(text)
    visitor.keys.press("Enter")


def test_a_league_is_made_joined_and_run(visit):
    ann = visit("/leagues")
    fill(ann, "League name", "The Smiths")
    ann.sees("Give a nickname")
    fill(ann, "Your nickname", "Ann")
    link = ann.page.locator(".league-link").inner_text()
    assert link == ann.page.url

    bob = visit("/leagues", phone=True)
    fill(bob, "Its link", f"Join us: {link}.")
    bob.sees("1 member")
    fill(bob, "Your nickname", "ann")
    bob.sees("already has that name")
    fill(bob, "Your nickname", "Bob")
    bob.sees("Ann is the founder.")
    expect(bob.page.get_by_role("button", name="Change link")).to_be_hidden()

    ann.page.reload()
    ann.click("Rename league")
    fill(ann, "League name", "Smith & Co")
    expect(ann.page.locator("h1")).to_have_text("Smith & Co")
    ann.page.get_by_text("Remove a member").click()
    ann.click("Remove Bob")
    ann.click("Remove them")
    ann.sees("Bob was removed.")
    bob.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bob.sees("The founder has removed you")

    ann.click("Change link")
    ann.click("Change it")
    ann.sees("The link has changed.")
    assert link != ann.page.url == ann.page.locator(".league-link").inner_text()
    bob.page.reload()
    bob.sees("ask a member for the new one")
    ann.click("Leave league")
    ann.sees("will be deleted")
    ann.page.locator("dialog").get_by_role("button", name="Leave").click()
    ann.sees("You have left Smith & Co.")


def test_a_table_with_long_names_fits_a_phone_and_passes_axe(visit, guest, clock):
    club = Club(guest, name=LONG_NAME, nickname=LONG_NAME)
    climb(guest, clock, "gold")
    clock.advance(days=7)
    climb(guest, clock, "silver")
    bob = visit(club.page, phone=True)
    fill(bob, "Your nickname", "Bob")
    expect(bob.page.locator(".league-winners")).to_contain_text(LONG_NAME)
    expect(bob.page.get_by_role("img", name="silver medal")).to_be_visible()
    results = Axe().run(bob.page)
    assert results.violations_count == 0, results.generate_report()
    assert bob.page.evaluate("document.documentElement.scrollWidth") <= 360
