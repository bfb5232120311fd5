"""A class game on a projector and a phone, from a pack's cover to the results grid."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.classes import Classroom
from tests.support.packs import make_pack

MARKUP = "<b>Bo</b>"
WORDS = {"CHLOROPHYLL": ("What makes a leaf green " * 12).strip(), "Épée": "Sword"}


def check(visitor, in_view=None):
    results = Axe().run(visitor.page)
    assert results.violations_count == 0, results.generate_report()
    assert not in_view or visitor.is_in_view(in_view)


def press_on(host, until):
    """A press that comes just after a step is passed over, as meant for the step before."""
    host.page.wait_for_timeout(750)
    host.keys.press("Space")
    host.sees(until)


def test_a_teacher_hosts_a_pack_and_a_pupil_plays_it_on_a_phone(visit, players, clock):
    pack = make_pack(players.account("Ms Lee"), WORDS)
    host = visit(pack["path"], viewport={"width": 1280, "height": 720})
    host.click("Play with a class")
    host.click("Open the room")
    host.sees("Waiting for pupils")
    code, rival = host.page.url.rpartition("/")[2], players.guest()
    room = Classroom.at(rival, code)

    pupil = visit(f"/{code.lower()}", phone=True)
    for name, reply in (("sh1t", "may offend"), (MARKUP, "You are in")):
        pupil.page.get_by_label("Your name").fill(name)
        pupil.click("Join the class")
        pupil.sees(reply)
    host.sees(MARKUP)
    check(host, ".class-join img, .code, .class-bar .button")
    host.keys.press("Space")
    pupil.sees("Get ready")
    clock.advance(3)
    room.post(rival, "seats", name="Late")

    pupil.sees("1 of 2")
    check(pupil, ".is-open .cell, .clue, .key")
    pupil.answer(room.row.clue.answer)
    pupil.sees("Answer sent")
    host.sees("Waiting for Late")
    check(host, ".is-open .cell, .class-clue, .class-answered")
    room.wrong(rival)
    pupil.sees("Right! +1,000")
    expect(host.page.locator(".class-top")).to_contain_text(MARKUP)

    press_on(host, "Word 2 of 2")
    pupil.sees("2 of 2")
    pupil.keys.type(room.row.clue.answer)
    pupil.page.reload()
    pupil.sees("2 of 2")
    assert pupil.cells == room.row.clue.answer
    press_on(host, "2 no answer")
    pupil.sees("did not press Enter")
    press_on(host, "1st")
    room.unseat(rival, room.view(rival)["you"])
    pupil.sees("You came 1st of 2")
    press_on(host, "2 of 2 missed it")
    host.click("Every pupil’s results", role="link")
    expect(host.page.locator(".marks tbody th")).to_contain_text(["Class", MARKUP, "Late"])
    host.click("Back to the room", role="link")
    host.click("Play again")
    pupil.sees("The last game")
    pupil.page.route("**/last-game", lambda route: route.abort(), times=1)
    pupil.page.reload()
    pupil.sees("Words to learn")
    host.click("Close")
    host.click("Close the room")
    pupil.sees("The host has closed the room")
    pupil.sees("Words to learn")


def test_a_close_whose_reply_is_lost_works_again_and_leaves_a_pupil_their_words(
    visit, players, clock
):
    host = visit(make_pack(players.account("Ms Lee"), {"Épée": "Sword"})["path"])
    host.click("Play with a class")
    host.click("Open the room")
    host.sees("Waiting for pupils")
    code = host.page.url.rpartition("/")[2]
    pupil = visit(f"/{code}", phone=True)
    pupil.page.get_by_label("Your name").fill("Bo")
    pupil.click("Join the class")
    host.sees("1 pupil")
    host.keys.press("Space")
    pupil.sees("Get ready")
    clock.advance(3)
    players.guest().get(f"/rooms/{code}")
    pupil.sees("1 of 1")
    pupil.answer("ABCD")
    expect(host.page.locator(".class-spelling")).to_have_text("Épée")
    press_on(host, "No one scored")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    # With no news of the room either, as when the connection is down.
    host.page.route(f"**/rooms/{code}", lambda route: route.abort())
    host.page.route("**/seats/0", lose_the_reply, times=1)
    host.click("Close")
    host.click("Close the room")
    host.sees("No reply came")
    host.click("Close the room")
    expect(host.page.get_by_text(f"Room {code} is closed.").first).to_be_visible()
    pupil.sees("The host has closed the room")
    pupil.sees("You said ABCD")


def test_the_host_is_told_when_the_pack_goes_during_the_countdown(visit, players, clock):
    owner, pupil = players.account("Ms Lee"), players.guest()
    pack = make_pack(owner)
    host = visit(pack["path"])
    host.click("Play with a class")
    host.click("Open the room")
    host.sees("Waiting for pupils")
    room = Classroom.at(pupil, host.page.url.rpartition("/")[2])
    room.post(pupil, "seats", name="Bo")
    host.click("Start")
    host.sees("Get ready")
    owner.send("DELETE", f"/packs/{pack['id']}")
    clock.advance(3)
    room.view(pupil)
    host.sees("The game could not start")
