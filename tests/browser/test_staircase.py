"""The staircase as it stands on the screen, in play and in the recap."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.chain.row import ROWS, Row
from play.daily import chain_id
from store.clue_document import new_clue
from tests.support.rooms import Table

WANDERING = ("PIZZA", "ZAPPING", "INGREDIENT", "ENTERTAINMENTS", "TSUNAMI", "AMIABLE", "BLEND")
SCREENS = {"360x640": (360, 640, 6), "390x844": (390, 844, 12), "844x390": (844, 390, 12)}

MEASURE = """() => {
  const box = (part) => part.getBoundingClientRect();
  const stage = box(document.querySelector(".stage"));
  const grid = box(document.querySelector(".stage .staircase"));
  const rows = [...document.querySelectorAll(".stage .row")];
  const fits = (part) => box(part).left >= stage.left && box(part).right <= stage.right;
  const isInView = (part) => box(part).height > 0 && box(part).top >= 0
    && box(part).bottom <= innerHeight && box(part).left >= 0 && box(part).right <= innerWidth;
  const FADE = 16;
  return {
    grid: [grid.left, grid.width, box(rows.at(-1)).height],
    first_row: box(rows[0]).left,
    cut_off: rows.filter((row) => ![...row.children].every(fits)).length,
    whole: rows.filter((row) => box(row).top >= stage.top + FADE).length,
    is_all_in_view: [".clue", ".clock", ".keyboard", ".is-open"]
      .every((name) => isInView(document.querySelector(name))),
  };
}"""


def on_phone(visit, path, screen):
    width, height, _ = SCREENS[screen]
    return visit(path, phone=True, viewport={"width": width, "height": height})


def play_and_measure(player, screen, chain, turns=14):
    """Answer rows, some wrongly. `chain` gives the rows dealt so far."""
    first = player.page.evaluate(MEASURE)
    for turn in range(turns):
        player.at_row(turn + 1)
        now = player.page.evaluate(MEASURE)
        assert (now["grid"], now["first_row"]) == (first["grid"], first["first_row"]), turn
        assert now["cut_off"] == 0, turn
        assert now["whole"] >= min(turn + 1, SCREENS[screen][2]), turn
        assert now["is_all_in_view"], turn
        row = chain()[turn]
        player.answer(row.pattern.replace("_", "Q") if turn % 7 == 3 else row.clue.answer)


@pytest.mark.parametrize("screen", ["360x640", "390x844"])
def test_the_grid_stands_still_through_a_whole_game(visit, screen):
    ann = on_phone(visit, "/", screen).start()
    play_and_measure(ann, screen, lambda: ann.game.rows, ROWS)
    ann.sees("The whole chain!")
    ann.click("Share and challenge")
    lines = ann.page.locator(".share-text").inner_text().splitlines()
    assert len(lines) == 8 and max(map(len, lines[:-1])) <= 30


@pytest.mark.parametrize("screen", SCREENS)
def test_the_grid_stands_still_beside_a_ghost(visit, guest, screen):
    link = guest.post(f"/games/{guest.finish('rwr')['id']}/challenge").json["path"]
    friend = on_phone(visit, link, screen).start("Take the challenge")
    play_and_measure(friend, screen, lambda: friend.game.rows)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_flag_hides_neither_a_lane_nor_the_clue(visit, guest, screen):
    link = guest.post(f"/games/{guest.finish('rwr')['id']}/challenge").json["path"]
    friend = on_phone(visit, link, screen).start("Take the challenge")
    friend.play("rr")
    flag, lanes, clue = friend.page.evaluate(
        """[".flag", ".ghost", ".clue"]
          .map((name) => document.querySelector(name).getBoundingClientRect().toJSON())"""
    )
    assert lanes["bottom"] <= flag["top"] < flag["bottom"] <= clue["top"]


@pytest.mark.parametrize("screen", ["360x640", "390x844"])
def test_the_grid_stands_still_in_a_race_of_eight(visit, players, screen):
    table = Table(players.guest(), "race", *(players.guest() for _ in range(6)))
    ann = on_phone(visit, f"/room/{table.code}", screen)
    ann.page.get_by_label("Your name").fill("Ann")
    ann.click("Join the room")
    ann.sees("Waiting for")
    chain = table.start().stored.state.shared.chain
    ann.at_row(1)
    play_and_measure(ann, screen, lambda: chain)


def test_a_chain_that_leaves_the_band_pans_and_keeps_its_size(visit, scripted):
    scripted(*WANDERING)
    ann = visit("/daily", phone=True).start()
    grid = ann.page.evaluate(MEASURE)["grid"]
    for _ in WANDERING[1:]:
        ann.play("r")
        assert ann.is_in_view(".is-open .cell")
        assert ann.page.evaluate(MEASURE)["grid"] == grid
    before = ann.page.locator(".is-open").bounding_box()
    ann.page.reload()
    ann.at_row(len(WANDERING))
    assert ann.page.locator(".is-open").bounding_box() == before
    ann.quit()
    assert ann.page.locator(".step").first.bounding_box()["height"] >= 14
    assert ann.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_wide_screen_has_large_cells_and_the_played_clues_beside_them(visit, scripted):
    scripted("PIZZA", "ZAPPY", "PYLON")
    ann = visit("/daily").start()
    ann.play("r")
    assert ann.page.evaluate(MEASURE)["grid"][1] >= 750
    margin = "row => getComputedStyle(row, '::after').content"
    assert ann.page.locator(".row.is-right").evaluate(margin) == '"Clue number 1"'


def test_free_letters_drop_from_the_row_above_and_stay_marked(visit, scripted):
    scripted("PIZZA", "ZAPPY", "PYLON")
    ann = visit("/daily", reduced_motion="no-preference").start()
    ann.page.evaluate(
        """() => { window.dropped = [];
        addEventListener("animationstart", ({animationName, target}) =>
          animationName === "drop" && dropped.push(target.textContent)) }"""
    )
    ann.play("r")
    ann.page.wait_for_function("() => dropped.join('') === 'ZA'")
    ann.play("r")
    cells = ann.page.locator(".row.is-right").last.locator(".cell")
    z, a, p, *_ = cells.evaluate_all("all => all.map(c => getComputedStyle(c).backgroundColor)")
    assert z == a != p


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_ending_draws_back_from_the_last_row(visit, scripted, motion):
    scripted("PIZZA", "ZAPPY", "PYLON")
    ann = visit("/daily", reduced_motion=motion).start()
    ann.play("r")
    ann.page.locator(".stage").evaluate(
        "stage => stage.getAnimations({subtree: true}).forEach(motion => motion.finish())"
    )
    in_play = ann.page.locator(".is-open").bounding_box()
    ann.page.evaluate(
        """() => { const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) { animate.apply(this, how).pause() } }"""
    )
    ann.quit()
    at_first = ann.page.locator(".step .row").last.bounding_box()
    assert (at_first == pytest.approx(in_play, abs=1)) == (motion != "reduce")


def test_the_staircase_heads_the_recap_and_a_row_opens_its_clue(visit, scripted):
    scripted("PIZZA", "ZAPPY", "PYLON", "ONSET")
    ann = visit("/daily", phone=True).start()
    ann.play("rwr")
    ann.quit()
    assert ann.is_in_view(".step .cell, .best, .summary .button")
    assert ann.page.locator(".step").first.bounding_box()["height"] >= 22
    card = ann.page.locator(".clue-card")
    ann.click("Row 2: ZAPPY, wrong")
    expect(card).to_contain_text("Clue number 2You said ZAQQQ")
    ann.keys.press("ArrowDown")
    expect(card).to_contain_text("Clue number 3")
    ann.keys.press("Escape")
    expect(card).to_be_hidden()

    ann.start("Play a new chain").quit()
    expect(ann.page.locator(".best")).to_have_count(0)


def test_the_rows_add_up_to_the_total_and_the_cut_off_row_has_its_time(visit, scripted, clock):
    scripted("ERA", "RAINSTORM", "MUD", "DUSK")
    ann = visit("/daily").start()
    for move in "wrw":
        clock.advance(4)
        ann.play(move)
    clock.advance(7.5)
    ann.quit()
    expect(ann.page.locator(".rows .points")).to_have_text(["0", "+54", "−4", "0"])
    expect(ann.page.locator(".sums .points")).to_have_text(["50"])
    ann.sees("−4, but a score stops at 0")
    ann.sees("Not answered after 7.5 s")


def test_another_right_answer_is_shown_beside_the_chains_own(visit, context, clock):
    tire = Row(replace(new_clue("TIRE", "Clue number 1", 1), also=("TYRE",)))
    chain = [tire, tire.followed_by(new_clue("REACH", "Clue number 2", 1))]
    context.store.chains.ensure(chain_id(clock.now().date()), lambda: chain)
    ann = visit("/daily").start()
    ann.answer("TYRE")
    ann.at_row(2)
    ann.quit()
    expect(ann.page.locator(".rows li").first).to_contain_text(
        "TIREClue number 1You said TYRE, also right"
    )


def test_a_phone_sends_the_picture_with_the_text(visit):
    ann = visit(None, phone=True)
    ann.page.add_init_script(
        """navigator.canShare = () => true;
        navigator.share = async ({text, files}) => { window.sent = [text, files?.[0].type] }"""
    )
    ann.page.goto("/")
    ann.start().play("r")
    ann.quit()
    ann.click("Share and challenge")
    text = ann.page.locator(".share-text").inner_text()
    # A tap before the picture has come sends the text alone.
    ann.page.wait_for_function(
        "() => { document.querySelector('dialog .primary').click(); return sent[1] }"
    )
    assert ann.page.evaluate("sent") == [text, "image/png"]


def test_a_link_opens_with_a_word_after_its_id(visit, guest):
    link = guest.post(f"/games/{guest.finish('r')['id']}/challenge").json["id"]
    visit(f"/c/{link}/play").sees("challenges you")
