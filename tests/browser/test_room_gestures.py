"""Fingers are quick, clumsy and come in tens."""

# ruff: noqa: F811

from playwright.sync_api import expect

from tests.browser.test_rooms import sit_down, wait  # noqa: F401


def centre(element):
    box = element.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(visitor, first, last):
    """By touch, and so fast that the browser reports only the two ends."""
    session = visitor.page.context.new_cdp_session(visitor.page)
    touches = {"touchStart": [centre(first)], "touchMove": [centre(last)], "touchEnd": []}
    for kind, points in touches.items():
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_word_is_dragged_backwards_after_a_stray_tap_or_tapped_at_its_ends(sit_down):
    ann, bob, state = sit_down("Word search")
    first, second = sorted(state().planted, key=lambda line: -len(line.word))[:2]

    def cell(visitor, place):
        return visitor.page.locator(".letter-grid td").nth(15 * place[0] + place[1])

    cell(ann, first.cells[1]).tap()
    swipe(ann, cell(ann, first.cells[-1]), cell(ann, first.cells[0]))
    bob.sees(f"found {first.word.upper()}")
    for end in (second.cells[0], second.cells[-1]):
        cell(bob, end).click()
    ann.sees(f"found {second.word.upper()}")


def test_a_fast_swipe_takes_the_tiles_between_and_typing_needs_no_focus(sit_down):
    ann, bob, state = sit_down("Boggle")
    tiles = ann.page.locator(".tile")
    swipe(ann, tiles.nth(0), tiles.nth(3))
    expect(ann.page.locator(".note")).to_contain_text(
        "".join(state().shared.round.board.rows[0]).upper()
    )
    bob.page.mouse.click(5, 300)
    bob.keys.type("zzz ")
    bob.sees("ZZZ: Not on the board")


def test_with_no_clock_the_owner_removes_a_player_who_has_walked_off(visit, wait):
    ann = visit("/rooms", phone=True)
    ann.click("Word search")
    ann.page.get_by_label("No clock").check()
    ann.click("Make the room")
    ann.page.request.get(f"/join?nick=Bob&game_id={ann.page.locator('.code').inner_text()}")
    ann.sees("Bob")
    ann.click("Start")
    ann.sees("Get ready")
    wait(3)
    ann.click("Pass")
    ann.sees("Bob’s turn")
    ann.click("Remove Bob")
    ann.click("Remove them")
    ann.sees("You win")
