from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from play.bots.webhooks import Webhooks
from play.rooms import members
from play.rooms.chores import attend_due
from tests.support.webhook import FakeBot


@pytest.fixture
def context(context):
    return replace(context, webhooks=Webhooks(allow_private=True))


def check_screen(visitor):
    results = Axe().run(visitor.page)
    assert results.violations_count == 0, results.generate_report()
    assert (
        visitor.page.evaluate("document.documentElement.scrollWidth")
        <= visitor.page.viewport_size["width"]
    )


@pytest.fixture
def wait(context, clock):
    def pass_time(seconds):
        clock.advance(seconds)
        attend_due(context, lambda job: job())

    return pass_time


@pytest.fixture
def sit_down(visit, context, wait):
    """Ann on a phone, and Bob on a desktop in the dark, at the start of a game."""

    def start(title):
        ann = visit("/rooms", phone=True)
        ann.click(title)
        ann.page.get_by_label("Your name").fill("Ann")
        ann.click("Make the room")
        code = ann.page.locator(".code").inner_text()
        bob = visit("/rooms", color_scheme="dark")
        bob.page.get_by_label("Room code").fill(code.lower())
        bob.click("Join")
        bob.page.get_by_label("Your name").fill("Bob")
        bob.click("Join the room")
        ann.sees("Bob")
        ann.click("Start")
        bob.sees("Get ready")
        wait(3)
        for visitor in (ann, bob):
            expect(visitor.page.locator(".table, .play")).to_be_visible()
        return ann, bob, lambda: context.store.rooms.get(code).state

    return start


def drag(visitor, cells):
    for place, cell in enumerate(cells):
        box = cell.bounding_box()
        visitor.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
        if place == 0:
            visitor.page.mouse.down()
    visitor.page.mouse.up()


def test_a_race_shows_the_others_progress_and_ends_in_a_rematch(sit_down, wait):
    ann, bob, state = sit_down("Chain race")
    answer = state().shared.chain[0].clue.answer
    bob.answer(answer)
    expect(ann.page.locator(".lane .pace")).to_have_text([str(6 * len(answer)), "0"])
    check_screen(ann)
    bob.page.reload()
    bob.at_row(2)
    bob.page.context.set_offline(True)
    bob.keys.press("Escape")
    expect(bob.page.locator(".play .trouble")).to_contain_text("Connection lost")
    expect(bob.page.locator(".trouble.is-fixed")).to_be_hidden()
    bob.page.context.set_offline(False)
    bob.at_row(3)
    wait(61)
    ann.sees("still racing")
    assert ann.page.get_by_text("Your rows").count() == 0
    wait(14)
    ann.sees("Bob wins")
    bob.click(f"Row 1: {answer}, right")
    expect(bob.page.locator(".clue-card")).to_contain_text(state().shared.chain[0].clue.text)
    check_screen(bob)
    ann.click("Rematch")
    bob.click("Go to the lobby")
    bob.sees("Waiting for the owner to start")
    check_screen(ann)


def test_word_search_is_played_by_dragging_and_typing(sit_down):
    ann, bob, state = sit_down("Word search")
    first, second = state().planted[:2]
    drag(
        ann,
        [
            ann.page.locator(".letter-grid td").nth(15 * y + x)
            for y, x in (first.cells[0], first.cells[-1])
        ],
    )
    bob.sees("Your turn")
    bob.answer("zzzz")
    bob.sees("not in the grid")
    bob.page.get_by_label("Your word").fill(second.word)
    bob.keys.press("Enter")
    lines = ann.page.locator(".letter-grid line")
    expect(lines).to_have_count(2)
    colours = [swatch.get_attribute("data-colour") for swatch in ann.page.locator(".swatch").all()]
    assert [line.get_attribute("data-colour") for line in lines.all()] == colours
    assert ann.is_in_view(".letter-grid, .word-row")
    check_screen(bob)
    ann.click("Pass")
    bob.sees("Your turn")
    bob.click("Pass")
    ann.sees("Never found")


def test_boggle_is_swiped_and_typed_and_its_board_sent_on(sit_down, wait, visit, context):
    ann, bob, state = sit_down("Boggle")
    word = max(state().shared.round.possible(context.words()), key=len)
    path = next(state().shared.round.board.paths(word))
    drag(ann, [ann.page.locator(".tile").nth(cell) for cell in path])
    bob.keys.type(f"{word} ")
    expect(ann.page.locator(".strip strong")).to_have_text(["1 word", "1 word"])
    check_screen(ann)
    wait(61)
    bob.sees("A tie")
    bob.page.locator(".word-buttons button").first.click()
    expect(bob.page.locator(".tile.is-used")).to_have_count(len(path))
    check_screen(bob)
    bob.click("Send this board")
    friend = visit(link := bob.page.locator(".share-text").inner_text())
    friend.click("Play their board")
    friend.sees("Get ready")
    wait(3)
    expect(friend.page.locator(".tile")).to_have_text(bob.page.locator(".tile").all_inner_texts())
    friend.page.route("**/moves?*", lambda route: (route.fetch(), route.abort()), times=1)
    friend.answer(word)
    friend.sees(f"{word.upper()}: +")
    friend.answer(word)
    friend.sees("You have that one")
    friend.page.route("**/moves?*", lambda route: route.abort())
    friend.keys.type("lost typed")
    wait(61)
    friend.sees("not counted: LOST, TYPED")
    bob.keys.press("Escape")
    bob.sees("A tie with Guest")
    friend.page.goto(link)
    friend.sees("You have had your one attempt")


def test_eight_at_boggle_fit_a_phone_and_the_last_word_is_played_unasked(visit, wait, context):
    ann = visit("/rooms", phone=True)
    ann.click("Boggle")
    ann.page.get_by_label("Blitz").check()
    ann.sees("2L and 3L multiply a letter")
    ann.click("Make the room")
    code = ann.page.locator(".code").inner_text()
    for _ in range(7):
        members.add_house_bot(context, code, context.store.rooms.get(code).seats[0].user, "medium")
    ann.click("Start")
    ann.sees("Get ready")
    wait(3)
    for part in (
        *(ann.page.locator(".strip li").nth(n) for n in range(8)),
        ann.page.locator(".word"),
    ):
        expect(part).to_be_in_viewport(ratio=1)
    word = context.store.rooms.get(code).state.shared.round.possible(context.words())[0]
    ann.page.locator(".word").fill(word)
    wait(59.5)
    ann.sees(f"{word.upper()}: +")


def test_penguins_are_placed_and_split_by_touch_or_keyboard(sit_down):
    ann, bob, state = sit_down("Penguins")
    order = [ann, bob] if state().current == 0 else [bob, ann]
    for visitor, far_end in zip(order, (0, -1), strict=True):
        visitor.sees("Your turn")
        visitor.page.locator(".floe.is-open").nth(far_end).press("Enter")
    mover = order[0]
    mover.sees("Choose where they slide to")
    mover.page.locator(".floe.is-open").first.click()
    mover.click("Send more")
    mover.sees("9 go")
    check_screen(mover)
    mover.page.get_by_role("button", name="Slide", exact=True).click()
    order[1].sees("Your turn")
    assert sorted(stack.amount for stack in state().position.stacks) == [7, 9, 16]


def test_the_solver_page_shows_every_word_and_its_path(visit):
    ann = visit("/solver", phone=True)
    ann.page.get_by_label("Board").fill("c a\nt s")
    ann.click("Solve")
    ann.click("cats")
    expect(ann.page.locator(".tile.is-used")).to_have_count(4)
    check_screen(ann)
    ann.page.get_by_role("textbox", name="Board").fill("abc de")
    ann.click("Solve")
    expect(ann.page.locator(".problem")).not_to_be_empty()
    expect(ann.page.locator(".word-buttons")).to_have_count(0)


def test_the_solver_page_shows_a_long_list_a_part_at_a_time(visit):
    ann = visit("/solver")
    words = [{"word": f"w{n:04}", "score": 2, "path": [0]} for n in range(1002)]
    solution = {"board": [["w"]], "words": words, "score": 2004, "read_as": None}
    ann.page.route("**/solve", lambda route: route.fulfill(json=solution))
    ann.click("Solve")
    expect(ann.page.locator(".word-buttons li")).to_have_count(1000)
    ann.page.get_by_text("Show more (2 left)").click()
    expect(ann.page.locator(".word-buttons li")).to_have_count(1002)
    expect(ann.page.locator(":focus")).to_contain_text("w1000")
    expect(ann.page.get_by_text("Show more")).to_have_count(0)


def test_an_author_registers_a_bot_seats_it_and_reads_its_calls(visit, wait):
    fake = FakeBot()
    fake.respond = lambda handler, event: {"x": 99, "y": 99}
    ann = visit("/bots", phone=True)
    ann.click("Register a bot")
    ann.page.get_by_label("Name").fill("Waddle")
    ann.click("Save")
    ann.sees("Type its whole address")
    ann.page.get_by_label("Webhook address").fill(fake.url)
    ann.click("Save")
    ann.sees("Untried")
    ann.click("Rooms", "link")
    for step in ("Penguins", "Make the room", "Add AI"):
        ann.click(step)
    ann.page.get_by_label("Waddle (yours)").check()
    ann.click("Add to the room")
    ann.click("Start")
    ann.sees("Get ready")
    for seconds in (3, 60, 1):
        wait(seconds)
    ann.page.goto("/bots")
    ann.sees("is not an empty cell of the outer edge")
    ann.sees("Failing")
    check_screen(ann)
    ann.page.route("**/api/v1/bots/*", lambda route: (route.fetch(), route.abort()), times=1)
    ann.click("Remove")
    ann.click("Remove it")
    ann.sees("cannot tell whether that worked")
    ann.click("Remove it")
    ann.sees("You have no bots yet")
    ann.click("The guide", "link")
    ann.sees("A first game")
    check_screen(ann)
    fake.close()
