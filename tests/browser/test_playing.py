import re

import pytest
from playwright.sync_api import expect

from seed.destinations import into_store
from store.clue_document import new_clue


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_newcomer_plays_a_game_to_the_end_and_signs_up(visit, clock, phone):
    ann = visit(phone=phone).start()
    ann.play("r")
    expect(ann.page.locator(".change")).to_have_text("+14 s")
    ann.play("wpr")
    rows = ann.page.locator(".stage .row")
    assert [row.get_attribute("class").split("is-")[1] for row in rows.all()] == [
        "right",
        "wrong",
        "passed",
        "right",
        "open",
    ]
    assert ann.page.locator(".stage .mark").count() == 4
    assert rows.nth(1).inner_text().replace("\n", "") == ann.game.rows[1].clue.answer
    expect(ann.page.locator(".score")).to_have_text(str(ann.game.score))
    expect(ann.page.locator(".streak")).to_have_text("1")

    clock.advance(500)
    ann.keys.press("Escape")
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    ann.sees("Time’s up")
    expect(ann.page.locator(".rows strong")).to_have_text(
        [row.clue.answer for row in ann.game.rows]
    )
    ann.click("Sign up", "link")
    ann.fill_account("Ann", "short")
    ann.sees("at least 8 characters")
    ann.fill_account("Ann")
    ann.sees("You are number 1 of 1")

    elsewhere = visit("/account?tab=login")
    elsewhere.fill_account("ann")
    expect(elsewhere.page.locator(".history .points")).to_have_text([str(ann.game.score)])


def test_free_letters_stand_under_the_letters_they_came_from(visit):
    ann = visit(phone=True).start()
    for _ in range(12):
        ann.play("r")
        above, free = (
            {
                (round(cell.bounding_box()["x"]), cell.inner_text())
                for cell in ann.page.locator(cells).all()
            }
            for cells in (".stage .row:nth-last-child(2) .cell", ".is-open .is-free")
        )
        assert free and free <= above
        assert ann.is_in_view(".is-open .cell")


def test_a_reload_resumes_with_the_right_time_left(visit, clock):
    ann = visit().start()
    ann.play("r")
    pattern = ann.cells
    clock.advance(30)
    ann.page.reload()
    expect(ann.page.locator(".clock")).to_have_text(re.compile("0:4[1-4]"))
    assert (ann.cells, ann.page.locator(".row.is-right").count()) == (pattern, 1)
    ann.page.goto("/")
    ann.click("Resume", "link")
    ann.at_row(2)


def test_the_game_ends_by_itself_when_the_clock_runs_out(visit, clock):
    ann = visit(None)
    ann.page.clock.install()
    ann.page.goto("/")
    ann.start()
    clock.advance(62)
    ann.page.clock.run_for(62_000)
    ann.sees("Time’s up")


def test_a_clue_is_shown_as_text_and_can_be_reported(visit, context):
    markup = "<img src=x onerror=alert(1)> &amp; co"
    with into_store(context.store, "<i>Odd") as add:
        add([new_clue("OTTER", markup, 1, "<i>odd")])
    ann = visit("/packs")
    ann.page.get_by_role("link", name="<i>Odd").click()
    ann.start("Against the clock")
    expect(ann.page.locator(".clue")).to_have_text(markup)
    ann.keys.type("later\n")
    ann.click("Report the clue for OTTER")
    ann.page.get_by_label("Too obscure").check()
    ann.click("Send report")
    expect(ann.page.get_by_label("Reported the clue for OTTER")).to_be_visible()
    assert [report.reason for report in context.store.reports.all()] == ["obscure"]
