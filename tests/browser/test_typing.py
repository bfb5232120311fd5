import pytest
from playwright.sync_api import expect

from seed.destinations import into_store
from store.clue_document import new_clue

# Letters doubled at the join, on both sides: L____, ____L, CO___.
DOUBLED = ["OWL", "LLAMA", "SMALL", "LOCO", "COCOA", "OATEN", "TENT", "TOP"]


@pytest.fixture
def ann(visit, scripted):
    """At the row AP___ (APRON), with ON___ (ONION) next."""
    scripted("ZAP", "APRON", "ONION", "NEST", "STAR")
    visitor = visit("/daily").start()
    visitor.play("r")
    return visitor


def guesses(visitor):
    return [result.guess for result in visitor.game.results]


@pytest.mark.parametrize("style", ["missing letters", "whole word"])
def test_either_way_of_typing_works_even_with_a_doubled_letter(visit, scripted, style):
    scripted(*DOUBLED)
    ann = visit("/daily").start()
    for number, answer in enumerate(DOUBLED[:-1], 2):
        missing = "".join(
            letter for letter, cell in zip(answer, ann.cells, strict=True) if cell == "_"
        )
        ann.answer(missing if style == "missing letters" else answer)
        if style == "missing letters" and answer in ("LLAMA", "COCOA", "TENT"):
            ann.sees(f"Enter again for {answer}")
            assert ann.cells == answer
            ann.keys.press("Enter")
        ann.at_row(number)
    assert guesses(ann) == DOUBLED[:-1]


@pytest.mark.parametrize(
    ("chain", "pattern", "keys"),
    [
        (("LEMON", "ABLE"), "__LE", "ablq<e"),
        (("LOG", "WAIL"), "___L", "wail<l"),
        (("CRAB", "RABBIT"), "RAB___", "rq<abbit"),
        (("ABLE", "LEVEL"), "LE___", "lev!el"),
        (("ONE", "EEYORE"), "E_____", "eyore!"),
    ],
)
def test_a_mended_slip_or_an_early_enter_costs_nothing(visit, scripted, chain, pattern, keys):
    """In `keys`, < is Backspace and ! is an Enter that must only shake the row."""
    scripted(*chain, chain[-1][-1] + "XX")
    ann = visit("/daily").start()
    ann.play("r")
    assert ann.cells == pattern
    for key in keys:
        ann.keys.press({"<": "Backspace", "!": "Enter"}.get(key, key))
    assert (ann.cells, ann.page.locator(".is-refused").count()) == (chain[1], keys.count("!"))
    ann.keys.press("Enter")
    ann.at_row(3)
    assert guesses(ann) == list(chain)


def test_a_hint_goes_past_the_letters_that_are_typed_rightly(visit, context):
    with into_store(context.store, "Otters") as add:
        add([new_clue("OTTER", "River swimmer", 1, "otters")])
    ann = visit("/packs")
    ann.page.get_by_role("link", name="Otters").click()
    ann.start("No clock").keys.type("ot?")
    expect(ann.page.locator(".is-open .is-hinted")).to_have_text(list("OTT"))


def test_backspace_goes_back_and_never_eats_a_free_letter(ann):
    ann.keys.type("ro")
    seen = []
    for _ in range(4):
        ann.keys.press("Backspace")
        seen.append(ann.cells)
    assert seen == ["APR__", "AP___", "AP___", "AP___"]


def test_arrows_move_the_cursor_to_mend_a_letter(ann):
    ann.keys.type("rxn")
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight", "o"):
        ann.keys.press(key)
    assert ann.cells == "APRON"


def test_an_unfinished_row_is_not_sent(ann):
    ann.answer("ro")
    ann.sees("1 letter still to fill")
    assert guesses(ann) == ["ZAP"]


def test_dead_keys_accents_and_composition_give_plain_letters(ann):
    chromium = ann.page.context.new_cdp_session(ann.page)
    ann.keys.insert_text("ř")
    chromium.send("Input.imeSetComposition", {"text": "^", "selectionStart": 1, "selectionEnd": 1})
    assert ann.cells == "APR__"
    chromium.send("Input.insertText", {"text": "ô"})
    chromium.send("Input.imeSetComposition", {"text": "ｎ", "selectionStart": 1, "selectionEnd": 1})
    chromium.send("Input.insertText", {"text": "ｎ"})
    assert ann.cells == "APRON"


def test_paste_gives_plain_letters(ann):
    ann.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ann.page.evaluate("navigator.clipboard.writeText(' A-prón!\\n')")
    ann.keys.press("ControlOrMeta+v")
    assert ann.cells == "APRON"


def test_function_keys_and_shortcuts_stay_the_browsers(ann):
    ann.page.evaluate(
        "window.taken = []; "
        "addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))"
    )
    for key in (
        "F5",
        "F11",
        "Control+l",
        "Control+k",
        "Meta+r",
        "Alt+ArrowRight",
        "Tab",
        "Backspace",
    ):
        ann.keys.press(key)
    assert (ann.page.evaluate("taken"), ann.cells) == (["Backspace"], "AP___")


def test_a_double_enter_sends_one_guess_and_letters_typed_meanwhile_are_kept(ann):
    held = []
    # Time stands still for the page, so that the reply is a quick one on any machine.
    ann.page.evaluate("() => { const now = performance.now(); performance.now = () => now }")
    ann.page.route("**/guesses", lambda route: held.append(route))
    ann.answer("ron")
    ann.keys.press("Enter")
    ann.keys.type("io")
    ann.page.evaluate("fetch('/healthz')")
    held[0].continue_()
    ann.at_row(3)
    assert (ann.cells, len(held)) == ("ONIO_", 1)


def test_typing_goes_on_after_the_pass_button_is_clicked(ann):
    ann.click("Pass")
    ann.at_row(3)
    ann.answer("ion")
    ann.at_row(4)
    assert guesses(ann) == ["ZAP", None, "ONION"]


def test_on_a_phone_all_is_in_view_with_a_fifteen_letter_row(visit, scripted):
    scripted("TEA", "EARTHSHATTERING", "INGOT")
    ann = visit("/daily", phone=True).start()
    ann.play("r")
    for part in (".clue", ".is-open .cell", ".clock", ".key", ".pass"):
        assert ann.is_in_view(part), part
    assert ann.page.locator(".catcher").get_attribute("inputmode") == "none"


def test_fast_taps_neither_zoom_nor_get_lost(visit, scripted):
    scripted("BOOKKEEPER", "ERA")
    ann = visit("/daily", phone=True).start()
    chromium = ann.page.context.new_cdp_session(ann.page)

    def point(key, finger):
        box = ann.page.locator(f"[data-key={key}]").bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": finger}

    # Two thumbs: each second key goes down before the first is let go.
    for first, second in zip("BOKEE", "OKEPR", strict=True):
        fingers = [point(first, 0), point(second, 1)]
        for kind, points in (
            ("touchStart", fingers[:1]),
            ("touchStart", fingers),
            ("touchEnd", []),
        ):
            chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(ann.page.locator(".is-open .cell")).to_have_text(list("BOOKKEEPER"))
    for _ in range(2):
        ann.page.locator("[data-key=backspace]").tap()
    assert (ann.cells, ann.page.evaluate("visualViewport.scale")) == ("BOOKKEEP__", 1)


@pytest.mark.parametrize("slip", ["ES", "QSTATE"], ids=["a letter short", "a mistyped free letter"])
def test_a_slip_is_objected_to_rather_than_sent_as_nonsense(visit, scripted, slip):
    scripted("ONE", "EGO" if slip == "ES" else "ESTATE", "OAK")
    ann = visit("/daily").start()
    ann.play("r")
    ann.answer(slip)
    expect(ann.page.locator(".is-refused")).to_be_visible()
    assert guesses(ann) == ["ONE"]


def test_trying_again_at_a_frozen_row_answers_nothing_unseen(ann):
    ann.page.route("**/guesses", lambda route: route.abort())
    for _ in range(3):
        ann.answer("apron")
    ann.sees("Connection lost")
    ann.page.unroute("**/guesses")
    ann.at_row(3)
    assert (guesses(ann), ann.cells) == (["ZAP", "APRON"], "ON___")
