"""Safari 16 is the oldest that we write for. It cannot be run here, so the styles are read."""

import re

import pytest

from api.pages import FRONTEND

STYLES = {path.name: path.read_text() for path in (FRONTEND / "css").glob("*.css")}
TOO_NEW = {
    "light-dark()": r"light-dark\(",
    "color-mix()": r"color-mix\(",
    "@property": r"@property",
    "nesting": r"(?m)^\s+&",
    "a range in a media query": r"@media[^{]*[<>]",
    "safe alignment": r": safe ",
    "the text-decoration shorthand": r"text-decoration: [\w-]+ ",
}


@pytest.mark.parametrize("feature", TOO_NEW)
def test_no_style_needs_a_newer_safari(feature):
    assert [name for name, text in STYLES.items() if re.search(TOO_NEW[feature], text)] == []


@pytest.mark.parametrize("name", ["text-size-adjust", "user-select", "mask-image"])
def test_what_safari_knows_only_with_a_prefix_has_one(name):
    for file, text in STYLES.items():
        assert text.count(f" {name}:") == text.count(f" -webkit-{name}:"), file


@pytest.mark.parametrize(
    ("system", "chosen", "paper"),
    [
        ("light", "auto", "rgb(250, 247, 240)"),
        ("dark", "auto", "rgb(23, 24, 28)"),
        ("dark", "light", "rgb(250, 247, 240)"),
        ("light", "dark", "rgb(23, 24, 28)"),
    ],
)
def test_the_chosen_theme_wins_over_the_systems(visit, system, chosen, paper):
    ann = visit(None, color_scheme=system)
    ann.page.add_init_script(f"""localStorage.acrosswords = '{{"theme": "{chosen}"}}'""")
    ann.page.goto("/")
    assert ann.page.evaluate("getComputedStyle(document.body).backgroundColor") == paper


def test_nothing_lies_under_a_notch(visit):
    ann = visit(phone=True, viewport={"width": 844, "height": 390})
    insets = {"insets": {"left": 47, "right": 47, "bottom": 21}}
    ann.page.context.new_cdp_session(ann.page).send("Emulation.setSafeAreaInsetsOverride", insets)

    def check(selector):
        for part in ann.page.locator(selector).all():
            box = part.bounding_box()
            assert 47 <= box["x"] < box["x"] + box["width"] <= 844 - 47

    check(".masthead")
    ann.start()
    check(".stage .staircase, .hud, .clue, .keyboard, .pass")
    ann.quit()
    check(".summary")


def test_grouping_works_without_the_browsers_own(visit):
    ann = visit(None)
    ann.page.add_init_script("delete Map.groupBy")
    ann.page.goto("/")
    grouped = ann.page.evaluate("[...Map.groupBy(['at', 'cat', 'to'], word => word.length)]")
    assert grouped == [[2, ["at", "to"]], [3, ["cat"]]]
