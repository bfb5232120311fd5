import json
import re

from playwright.sync_api import expect


def test_a_share_text_has_no_spoiler_and_its_link_starts_a_ghost_race(visit, clock):
    ann = visit().start()
    clock.advance(5)
    ann.play("rwr")
    ann.quit()
    ann.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ann.click("Share and challenge")
    ann.click("Copy result")
    ann.sees("Copied")
    *lines, link = ann.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines == ["AcrossWords Classic", f"{ann.game.score} points, 2/3 right", "🟩🟥🟩"]
    expect(ann.page.locator(".share-picture")).to_have_js_property("naturalWidth", 1200)
    with ann.page.expect_download() as download:
        ann.click("Save picture", "link")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    friend = visit(link, phone=True).start("Take the challenge")
    clock.advance(6)
    friend.play("rr")
    expect(friend.page.locator(".is-ghost .pace")).to_have_text(str(ann.game.score))
    friend.play("rr")
    friend.quit()
    friend.sees("You beat")
    expect(friend.page.locator("h1")).to_have_text("You win")
    friend.sees("100% solved it (2 plays)")
    assert friend.page.get_by_text("(1 play)").count() == 0
    ann.page.reload()
    expect(ann.page.locator("h1")).to_have_text("Game over")
    ann.sees("Your friend won by")
    expect(ann.page.locator(".comparison tbody tr")).to_have_count(5)
    friend.page.goto(link)
    friend.sees("You beat")


def test_the_daily_counts_once_and_has_an_archive(visit):
    ann = visit("/daily", timezone_id="Pacific/Auckland")
    ann.sees("Thursday 11 June")
    ann.start().play("r")
    ann.quit()
    ann.click("AcrossWords", "link")
    ann.click("Daily sprint One chain", "link")
    ann.sees(re.compile(r"You scored \d+ today"))
    ann.click("Previous month")
    ann.start("Play 31 May").quit()
    ann.sees("not ranked")


def test_practice_gives_hints_and_brings_back_missed_clues(visit):
    ann = visit("/practice")
    ann.page.get_by_label("Hard").check()
    ann.start("Start practice").sees("Hard")
    missed = ann.game.current.clue
    ann.click("Hint")
    expect(ann.page.locator(".is-hinted")).to_have_text([missed.answer[0]])
    ann.play("r")
    ann.quit()
    ann.sees("All done")
    ann.click("Practise again", "link")
    ann.start("Bring them back").answer(missed.answer)
    ann.sees("All done")
    ann.click("Practise again", "link")
    ann.sees("Nothing to go over now. 1 clue will come back later.")


def test_a_timed_game_keeps_its_chosen_difficulty_when_played_again(visit):
    ann = visit("/practice").start("Medium")
    ann.quit()
    ann.sees("Classic · Medium")
    ann.sees("not ranked")
    ann.start("Play again")
    assert (ann.game.clock.is_timed, ann.game.current.clue.difficulty) == (True, 2)


def test_an_account_is_exported_given_a_new_password_and_deleted(visit):
    ann = visit("/account")
    ann.fill_account("Ann")
    ann.sees("Your games will show here")
    ann.click("Settings", "link")
    with ann.page.expect_download() as download:
        ann.click("Export JSON")
    assert json.loads(download.value.path().read_text())["user"]["name"] == "Ann"
    ann.click("Change password")
    ann.page.get_by_label("Current password").fill("correct horse")
    ann.page.get_by_label("New password").fill("battery staple")
    ann.click("Save password")
    ann.sees("Your password is changed")
    ann.click("Delete my account")
    ann.page.get_by_label("Password").fill("battery staple")
    ann.click("Delete for good")
    ann.sees("No sign-up needed")


def test_sound_is_silent_until_it_is_switched_on(visit):
    ann = visit(None)
    ann.page.add_init_script(
        "window.notes = 0; "
        "OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++"
    )
    ann.page.goto("/")
    ann.start().play("r")
    assert ann.page.evaluate("notes") == 0
    game = ann.page.url
    ann.page.goto("/settings")
    ann.page.get_by_label("On", exact=True).check()
    ann.page.goto(game)
    ann.at_row(2)
    ann.play("r")
    assert ann.page.evaluate("notes") > 0


def test_the_first_load_is_under_150_kb_all_from_our_own_host(visit, site):
    ann = visit()
    ann.sees("How to play")
    loaded = ann.page.evaluate(
        """async () => { await document.fonts.ready;
        return performance.getEntries().filter(e => e.transferSize)
          .map(e => [e.name, e.transferSize]) }"""
    )
    assert all(name.startswith(site) for name, _ in loaded)
    assert any(name.endswith(".ttf") for name, _ in loaded)
    assert sum(size for _, size in loaded) < 150_000


def test_it_can_be_installed_and_opens_offline_to_say_so(visit):
    ann = visit(service_workers="allow")
    manifest = ann.page.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all(
        ann.page.request.get(icon["src"]).ok for icon in json.loads(manifest["data"])["icons"]
    )
    ann.page.evaluate(
        """async () => { const files = performance.getEntriesByType("resource").map(e => e.name);
        for (const file of files.filter(name => name.includes("/static/")))
          while (!await caches.match(file, {ignoreVary: true}))
            await new Promise(r => setTimeout(r, 50)) }"""
    )
    ann.page.context.set_offline(True)
    ann.page.reload()
    ann.sees("No connection")
    ann.page.context.set_offline(False)
    ann.sees("How to play")


def test_the_api_page_works_under_the_policy(visit):
    visit("/docs").sees("Answer or pass the open row")


def test_an_unknown_address_gets_a_designed_page(visit):
    visit("/no/such/page").sees("There is no page at this address")
