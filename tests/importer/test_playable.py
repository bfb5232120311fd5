import pytest

from seed.playable import Setting, Skip, clean_answer, clean_clue, why_unplayable

ENTRIES = {(3, "d"), (9, "d"), (27, "a"), (40, "d"), (41, "a")}
UNPLAYABLE = {
    Skip.CROSS_REFERENCE: [
        *("See 7-Down", "With 23-Across, a treat", "Opposite of 53 across", "16 Across's mate"),
        *(
            "Theme of 8-, 31- and 66-Across",
            "41A continued",
            "Part of 40D's clue",
            "See 39A",
            "See 12",
            "See 3D",
            "[See 2]",
            "See #12",
            "With 7 - Down, a treat",
            "After...7-Down",
        ),
    ],
    Skip.STARRED: ["*Summer sibling", "Summer sibling *"],
    Skip.ABOUT_PUZZLE: ["Hint to the circled letters", "Today's puzzle has six", "[See note]"],
    Skip.CONTINUATION: ["... and its partner", "… or this"],
    Skip.FORMULA: ["#NAME?", "#REF!"],
    Skip.BLANK: ["", "-"],
    Skip.LONG_CLUE: ["long " * 70],
}
PLAYABLE = [
    *(
        "Turns down",
        "Sneak across the border",
        "See",
        "Inner circle",
        "Theme park ride",
        "@",
        "🔥🔥",
    ),
    *("Filled circles, in geometry", "See eye to eye", "32-team gp.", "Tough puzzle", "Down under"),
    *("*scratches chin*", "7-Up rival", "3-D film need", "3D movie prop", "1st down marker"),
    *("M*A*S*H role", "Size 9D shoe", "*NSYNC member", "Flat fish (2-2)", "Living off the grid"),
]


@pytest.mark.parametrize("entries", [ENTRIES, None], ids=["puzzle", "list"])
def test_clues_that_need_their_puzzle_are_told_from_near_misses(entries):
    expected = {clue: why for why, clues in UNPLAYABLE.items() for clue in clues}
    expected |= dict.fromkeys(PLAYABLE)
    assert {clue: why_unplayable("WORD", clue, Setting(entries)) for clue in expected} == expected


def test_a_cryptic_reference_counts_only_if_the_puzzle_has_that_entry():
    assert why_unplayable("WORD", "Upset 27a", Setting(ENTRIES)) is Skip.CROSS_REFERENCE
    assert why_unplayable("WORD", "Fuse rated 13A", Setting(ENTRIES)) is None


@pytest.mark.parametrize(
    ("written", "answer", "why"),
    [
        ("crème brûlée", "CREMEBRULEE", None),
        ("o’clock", "OCLOCK", None),
        ("Straße", "STRASSE", None),
        ("R&B", "R&B", Skip.NOT_LETTERS),
        ("B4E", "B4E", Skip.NOT_LETTERS),
        ("ox", "OX", Skip.TOO_SHORT),
        ("a" * 16, "A" * 16, Skip.TOO_LONG),
    ],
)
def test_answers_are_three_to_fifteen_plain_letters(written, answer, why):
    assert clean_answer(written) == answer
    assert why_unplayable(answer, "A clue") is why


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<i>Weep</i><br>aloud", "Weep aloud"),
        ("B&amp;B, R&B or rock&note", "B&B, R&B or rock&note"),
        ("x<y and y>z", "x<y and y>z"),
        ("10<sup>82</sup> on the 4<sup>th</sup>", "10⁸² on the 4th"),
        ("H<sub>2</sub>O", "H₂O"),
        ("&lt;b&gt; is for bold", "<b> is for bold"),
        ("\x1b[32mGreen\x1b[0m light", "Green light"),
        ("bell\x07 and\u00a0\nbook", "bell and book"),
    ],
)
def test_markup_becomes_plain_text(markup, text):
    assert clean_clue(markup) == text
