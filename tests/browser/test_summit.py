"""Playing a Summit in the page. Its tiles are E, I, S, T, D, T, R, N and Y, and par is 1:30."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from play.summit import drop_free_turns

pytestmark = pytest.mark.usefixtures("summit")


def begin(visitor):
    visitor.click("Play today’s Summit")
    visitor.at_row(1)
    return visitor


def climb(visitor):
    """Answer every row that is left."""
    visitor.play("r" * (8 - visitor.game.turn))
    visitor.answer("drafty")
    reads(visitor, ".about", "The riddle")


def reads(visitor, selector, text):
    expect(visitor.page.locator(selector)).to_contain_text(text)


def check_access(visitor):
    results = Axe().run(visitor.page)
    assert results.violations_count == 0, results.generate_report()
    width = visitor.page.evaluate("document.documentElement.scrollWidth")
    assert width <= visitor.page.viewport_size["width"]


def test_a_newcomer_on_a_phone_is_taught_makes_mistakes_taps_tiles_and_shares(visit, clock):
    ann = begin(visit(phone=True, color_scheme="dark"))
    reads(ann, ".riddle", "everyone knows the drill? (9)")
    reads(ann, ".coach", "Each row wins a letter")
    ann.click("Leave")
    ann.click("Keep playing")
    ann.play("r")
    reads(ann, ".coach", "The ringed E is yours")
    ann.answer("eagle")
    reads(ann, ".note", "Not EAGLE. +10 s. 2 tries left.")
    ann.click("Hint +10 s")
    reads(ann, ".note", "Letter 2 is X. +10 s.")
    assert ann.cells == "EX_LE"
    ann.play("rp")
    reads(ann, ".penalties", "+50 s")
    expect(ann.page.get_by_label("Your rack: E, I, blank. 6 tiles to come.")).to_be_visible()
    assert ann.is_in_view(".slot, .is-open .cell, .controls .button:visible, .key")
    check_access(ann)

    clock.advance(51)
    climb(ann)
    assert ann.is_in_view(".finale .slot, .shuffle, .is-open .cell, .key")
    for letter in "DENTIR":
        ann.page.get_by_role("button", name=f"Tile {letter}", pressed=False).first.tap()
    ann.page.get_by_role("button", name="Tile R").tap()
    ann.page.locator("[data-key=S]").tap()
    expect(ann.page.get_by_role("button", name="Blank tile", pressed=True)).to_be_visible()
    check_access(ann)
    for letter in "TRY":
        ann.page.get_by_role("button", name=f"Tile {letter}", pressed=False).tap()
    ann.page.locator("[data-key=enter]").tap()

    reads(ann, ".result", "Silver1:4111 s over par. Par is 1:30.")
    reads(ann, ".figures", "Day streak1")
    expect(ann.page.locator(".whole .is-ringed")).to_have_text(list("EITDTRNY"))
    ann.sees("Yours is the only result so far.")
    check_access(ann)
    ann.page.get_by_role("button", name="Share", exact=True).tap()
    reads(ann, ".share-text", "🥈 Silver in 1:41, 11 s over par\n🟩🟨⬛🟩🟩🟩🟩🟩🟩\nRiddle 🟩")
    link = ann.page.locator(".share-text").inner_text().split()[-1]

    bob = visit(link)
    bob.page.locator("form .button").click()
    bob.at_row(1)
    climb(bob)
    bob.answer("dentistry")
    bob.sees("You beat your friend by 1:41")
    reads(bob, ".spread .is-own", "Gold (you)50%")


def test_it_is_played_by_keyboard_and_ear_and_celebrated(visit):
    ann = visit(None, reduced_motion="no-preference")
    ann.page.add_init_script(f"localStorage.acrosswords = '{json.dumps({'colours': 'safe'})}'")
    ann.page.goto("/")
    begin(ann)
    reads(ann, "#announcer", "The riddle, for the last turn: Profession")
    ann.play("r")
    reads(ann, "#announcer", "Right: LEI. E goes to your rack.")
    climb(ann)
    reads(ann, "#announcer", "Your tiles: E, I, S, T, D, T, R, N, Y.")
    ann.keys.press("Tab")
    ann.keys.press("Enter")
    assert ann.cells == "E________"
    ann.keys.press("Backspace")
    ann.keys.press("Space")
    expect(ann.page.locator(".loose .slot")).not_to_have_text(list("EISTDTRNY"))
    ann.keys.press("Escape")
    ann.sees("Give up the riddle?")
    ann.keys.press("Enter")
    ann.keys.type("dentiq")
    reads(ann, ".note", "No tile left for Q.")
    ann.keys.press("Backspace")
    ann.answer("stry")
    reads(ann, "#announcer", "Right: DENTISTRY!")
    expect(ann.page.get_by_role("heading", name="Gold")).to_be_focused()
    check_access(ann)

    ann.click("Replay")
    reads(ann, ".about", "Replay · Row 1")
    expect(ann.page.locator(".coach")).to_be_hidden()
    ann.click("Leave")
    ann.click("End it now")
    ann.sees("A replay is not ranked")
    expect(ann.page.get_by_role("button", name="Report the clue")).to_have_count(10)


def test_it_resumes_after_midnight_on_another_device_and_steps_over_a_free_row(
    visit, context, clock
):
    ann, today = begin(visit()), clock.now().date()
    ann.play("r")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ann.page.route("**/guesses", lose_the_reply, times=1)
    ann.answer("eagle")
    reads(ann, ".note", "Not EAGLE. +10 s.")
    clock.advance(24 * 3600)
    context.store.summits.free_turn(today, 2)
    drop_free_turns(context, today)

    phone = visit(ann.page.url, phone=True, storage_state=ann.page.context.storage_state())
    reads(phone, ".note", "You have tried EAGLE.")
    reads(phone, ".hud", re.compile(r"\+10 sPaused1:40Silver until2:44"))
    phone.answer("exile")
    reads(phone, ".note", "The host withdrew a clue, so LESSON and its S are free.")
    phone.at_row(4)

    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    ann.at_row(4)
    climb(ann)
    ann.keys.press("Escape")
    ann.click("Give up")
    ann.sees("The riddle got away.")
    ann.sees("Play today’s Summit")
    ann.sees("free for everyone")
