"""Playing a pack, and homework, as pupils and their teacher meet them."""

import csv
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.packs import set_homework

MARKUP = "<b>Bo</b>"
SOURCE = {"title": MARKUP, "author": "A. Setter", "date": "2001-02-03", "number": "7-Across"}
LONG_CLUE = ("What sets a thing apart " * 13)[:300].strip()
# No two of these overlap, and nothing links to the last.
CLUES = [
    {"answer": "CHARACTERISTICS", "clue": LONG_CLUE, "source": SOURCE},
    {"answer": "TIGER", "clue": "Striped cat"},
    {"answer": "MAMMAL", "clue": "It feeds its young on milk"},
    {"answer": "QZZZX", "clue": "No word at all"},
]
# Where each line of a staircase begins, in cells, and its letters.
DRAWN = """selector => [...document.querySelectorAll(`${selector} .row`)].map(row => {
    const { left, height } = row.getBoundingClientRect();
    return [left / height, row.textContent];
})"""


@pytest.fixture
def teacher(players):
    return players.account("Ms Lee")


@pytest.fixture
def pack(teacher):
    return teacher.post("/packs", name=MARKUP, clues=CLUES).json


def check_screen(visitor):
    results = Axe().run(visitor.page)
    assert results.violations_count == 0, results.generate_report()
    width = visitor.page.evaluate("document.documentElement.scrollWidth")
    assert width <= visitor.page.viewport_size["width"]


def answer(pupil, number, total=4, is_right=True):
    expect(pupil.page.locator(".clock")).to_have_text(f"{number} of {total}")
    assert pupil.is_in_view(".is-open .cell, .clue, .key")
    pupil.answer(pupil.game.current.clue.answer if is_right else pupil.cells.replace("_", "Q"))


def assert_stands_as_dealt(visitor, selector):
    dealt = [
        (part.col, getattr(part, "clue", part).answer)
        for row in visitor.game.rows
        for part in (*row.bridges, row)
    ]
    drawn = visitor.page.evaluate(DRAWN, selector)
    assert [round(left - drawn[0][0]) for left, _ in drawn] == [col for col, _ in dealt]
    assert [word for _, word in drawn[:-1]] == [word for _, word in dealt[:-1]]


def test_a_stranger_plays_a_pack_over_its_bridges_and_then_the_missed_word(visit, pack):
    ann = visit(pack["path"], phone=True)
    expect(ann.page.locator("h1")).to_have_text(MARKUP)
    ann.click("No clock")
    for number in (1, 2, 3):
        answer(ann, number, is_right=number != 2)
    expect(ann.page.locator(".clock")).to_have_text("4 of 4")
    assert_stands_as_dealt(ann, ".stage")
    ann.page.reload()
    expect(ann.page.locator(".clock")).to_have_text("4 of 4")
    assert_stands_as_dealt(ann, ".stage")
    answer(ann, 4)

    ann.sees("You reached the end")
    ann.sees("You know 3 of 4 words")
    ann.sees(f"From 7-Across · {MARKUP} · A. Setter · 2001-02-03")
    ann.sees("A new start")
    expect(ann.page.get_by_role("img", name="Given: ").first).to_be_visible()
    assert_stands_as_dealt(ann, ".whole")
    assert ann.page.locator(".whole .row").first.bounding_box()["height"] >= 18
    is_wide = ann.page.locator(".steps").evaluate("e => e.scrollWidth > e.clientWidth")
    assert ann.page.get_by_text("Scroll sideways").is_visible() == is_wide
    check_screen(ann)
    ann.click("Try the 1 missed word")
    answer(ann, 1, total=1)
    ann.sees("All right!")
    ann.sees("You know 4 of 4 words")


def test_two_pupils_share_a_tablet_and_the_teacher_sees_both(visit, pack):
    lee = visit(f"/account?tab=login&then={pack['path']}")
    lee.fill_account("Ms Lee")
    lee.click("Set homework")
    lee.page.get_by_label("Title").press("Enter")
    link = lee.page.locator(".share-url").inner_text()
    lee.click("See the results", "link")
    lee.sees("No results yet")

    tablet = visit(link, phone=True)
    tablet.page.get_by_label("Your name").fill("Ann")
    tablet.click("Start")
    answer(tablet, 1, is_right=False)
    expect(tablet.page.locator(".clock")).to_have_text("2 of 4")
    tablet.page.goto("/")
    tablet.click("Resume your Homework", "link")
    tablet.click("I am someone else")
    tablet.page.get_by_label("Your name").fill("ann")
    tablet.click("Start")
    tablet.sees("Ann has already started on this device")
    tablet.click("No, it is not")
    check_screen(tablet)
    tablet.page.get_by_label("Your name").fill(MARKUP)
    tablet.click("Start")
    answer(tablet, 1)
    expect(tablet.page.locator(".clock")).to_have_text("2 of 4")
    tablet.click("Take a break")

    tablet.click("I am someone else")
    tablet.page.get_by_label("Your name").fill("ANN")
    tablet.click("Start")
    tablet.click("I am Ann")
    tablet.click("Carry on as Ann")
    tablet.click("Pass")
    tablet.click("Keep trying")
    for number in (2, 3, 4):
        answer(tablet, number)
    tablet.sees("Your teacher can see your answers, under the name Ann")
    tablet.sees("You know 3 of 4 words")
    anns_answers = tablet.page.url
    tablet.click("Try the 1 missed word")
    tablet.sees("This go does not count")
    answer(tablet, 1, total=1)
    tablet.sees("You know 4 of 4 words")
    tablet.click("Next pupil")
    tablet.sees("Saved on this device")
    tablet.page.goto(anns_answers)
    tablet.sees("Saved on this device")

    lee.click("Refresh")
    pupils = lee.page.locator(".marks tbody button")
    expect(pupils).to_have_text([f"{MARKUP} Part-way: 1 of 4", "Ann"])
    lee.page.locator(".marks .asked button").first.click()
    expect(pupils.first).to_have_text("Ann")
    lee.sees("1 of 2 missed it")
    check_screen(lee)
    scroll_note = lee.page.get_by_text("Scroll the grid")
    expect(scroll_note).to_be_hidden()
    lee.page.set_viewport_size({"width": 740, "height": 200})
    expect(scroll_note).to_be_visible()
    with lee.page.expect_download() as download:
        lee.click("Download CSV")
    lines = csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert {line[0] for line in lines} >= {"Ann", MARKUP}


def test_the_teacher_moves_the_due_date_and_removes_a_taker_who_is_part_way(visit, teacher, pack):
    homework = set_homework(teacher, pack, title="Week 3", due="2001-02-03T23:30:00Z")
    junk = visit(homework["path"], phone=True)
    junk.page.get_by_label("Your name").fill(MARKUP)
    junk.click("Start")
    answer(junk, 1)
    expect(junk.page.locator(".clock")).to_have_text("2 of 4")

    lee = visit(f"/account?tab=login&then={homework['path']}/results", timezone_id="Asia/Tokyo")
    lee.fill_account("Ms Lee")
    pupils = lee.page.locator(".marks tbody button")
    expect(pupils).to_have_text([f"{MARKUP} Part-way: 1 of 4 Late"])
    lee.click("Change title or due date")
    expect(lee.page.get_by_label("Due date")).to_have_value("2001-02-04")
    lee.page.get_by_label("Title").fill("Week 4")
    lee.click("Clear the due date")
    lee.click("Save")
    expect(lee.page.locator("h1")).to_have_text("Week 4")
    expect(pupils).to_have_text([f"{MARKUP} Part-way: 1 of 4"])
    teacher.send("PATCH", f"/assignments/{homework['id']}", json={"title": "From another tab"})
    lee.click("Change title or due date")
    lee.page.get_by_label("Due date").fill("2999-01-01")
    lee.click("Save")
    expect(lee.page.locator("h1")).to_have_text("From another tab")
    pupils.click()
    lee.click("Remove from results")
    lee.sees("They can still finish their game")
    lee.page.get_by_role("button", name="Remove", exact=True).click()
    lee.sees("No results yet")
    expect(lee.page.locator(".no-takers button").first).to_be_focused()

    answer(junk, 2)
    junk.sees("Your teacher no longer sees this go")
    junk.click("Take a break")
    junk.sees("Your teacher removed this go from the results")
    junk.click("Finish it anyway", "link")
    for number in (3, 4):
        answer(junk, number, is_right=False)
    junk.sees(f"Your teacher removed {MARKUP} from the results")
    expect(junk.page.locator("h1")).to_have_text("Finished, but not counted")
    junk.click("Try the 2 missed words")
    for number in (1, 2):
        answer(junk, number, total=2)
    junk.sees("Your teacher removed your first one")
