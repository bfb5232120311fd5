"""Clues that need the rest of their puzzle, beside the near misses that do not."""

import json

import pytest

from seed.playable import Skip, why_unplayable
from seed.reading import read_clues
from tests.support import samples
from tests.support.puz_writer import write_puz

CRYPTIC = [("OTTER", "River swimmer (5)"), ("HOLT", "Riverside den (4)")]


def verdicts(*pairs):
    """Of a puzzle whose entries are these, numbered from 1."""
    rows = [row.ljust(15, ".") for answer, _ in pairs for row in (answer, "")]
    data = write_puz(rows, [clue for _, clue in pairs])
    return [found.skip for found in read_clues(data, "a.puz").candidates]


def taken(text):
    return [(c.answer, c.clue) for c in read_clues(text.encode(), "a").candidates if not c.skip]


@pytest.mark.parametrize(
    ("clue", "why"),
    [
        *((f"White hunter {n}", Skip.WRONG_LENGTH) for n in ("(5,4)", "(4-5)", "(9)", "[2, 3, 4]")),
        ("White hunter (9, two words)", Skip.WRONG_LENGTH),
        *((clue, Skip.CROSS_REFERENCE) for clue in ("Like 1 or 2 (5)", "2, rebuilt (5)")),
        *((clue, Skip.CROSS_REFERENCE) for clue in ("1 swims here (5)", "& 2 White hunter (5,4)")),
        ("1s on the move (5)", Skip.CROSS_REFERENCE),
        *((clue, None) for clue in ("Icy (5)", "Icy (2,3)", "Icy (1911)", "Icy at 40 below (5)")),
        *((clue, None) for clue in ("Icy for 2 months (5)", "No. 1 cold (5)", "£1 ice (5)")),
        *((clue, None) for clue in ("Icy 1 day in 100 (5)", "2nd coldest (5)", "Icy 1.5 (5)")),
    ],
)
def test_in_a_puzzle_that_states_lengths(clue, why):
    assert verdicts(*CRYPTIC, ("POLAR", clue)) == [None, None, why]


@pytest.mark.parametrize(
    ("clue", "why"),
    [
        ("White hunter (5,4)", Skip.WRONG_LENGTH),
        *((clue, None) for clue in ("Half of 2", "Score (20)", "Teen years (13-19)", "f(2)")),
        *((clue, Skip.QUIP) for clue in ("Start of a quip", "Quote, part 3", "QUIP: PT. II")),
        *((clue, Skip.QUIP) for clue in ("Part 2 of the riddle", "Quotation (cont'd)")),
        *((clue, Skip.QUIP) for clue in ("Speaker of the quote", "More of the quip", "Quip's end")),
        *((clue, Skip.QUIP) for clue in ("Start of a Mae West quote", "Start of a quote by Twain")),
        *((clue, None) for clue in ("Quip", "End of a joke", "Part of a poem", "Quote from Homer")),
        *((clue, None) for clue in ("End of the line", "Part 1 of a trilogy", "Source of a quote")),
        *((clue, None) for clue in ("Author of the poem 'If'", "Stock quote", "Start of a quote")),
        *((clue, Skip.ABOUT_PUZZLE) for clue in ("See diagram", "Fruit (see circles)")),
        *((clue, Skip.ABOUT_PUZZLE) for clue in ("What the circles spell", "Hint to the theme")),
        *((clue, Skip.ABOUT_PUZZLE) for clue in ("Today’s theme", "Shape in the gray squares")),
        ("What's hidden in the four longest answers", Skip.ABOUT_PUZZLE),
        *((clue, Skip.ABOUT_PUZZLE) for clue in ("Unclued", "See special instructions")),
        *((clue, Skip.ABOUT_PUZZLE) for clue in ("Thematic entry", "A hint to six answers here")),
        *((clue, Skip.ABOUT_PUZZLE) for clue in ("Each set of circles", "Letters in circles")),
        *((clue, Skip.QUIP) for clue in ("Quip, part 1 of 3", "Quip, Part Eight", "QUOTE 2")),
        *((clue, Skip.QUIP) for clue in ("Quip: the end", "Who said the quip", "Quip-part 2")),
        *((clue, None) for clue in ("Set of circles", "Part 2", "Henry IV, Part 2")),
        ("This puzzle has six", Skip.ABOUT_PUZZLE),
        ("Step 2 of the instructions", Skip.QUIP),
        *((clue, None) for clue in ("They need long answers", "Start of a plea")),
        *((clue, None) for clue in ("Goes in circles", "The theme from Jaws", "Venn diagram")),
        *((clue, None) for clue in ("Sang the theme song", "The circles of Dante", "See red")),
        *((clue, None) for clue in ("Art of colored squares", "Go from 1 down to 0")),
        *((clue, None) for clue in ("___ the grid", "Shaded areas")),
        ("What the shaded areas form", Skip.ABOUT_PUZZLE),
    ],
)
def test_in_a_puzzle_that_does_not(clue, why):
    assert verdicts(("OTTER", "Swimmer"), ("HOLT", "Den"), ("POLAR", clue)) == [None, None, why]


def test_ordinary_words_are_pieces_of_a_joke_that_runs_through_the_puzzle():
    clues = ("Start of a riddle", "End of the riddle", "Answer to the riddle", "End of a joke")
    assert verdicts(*(("WORDS", clue) for clue in clues)) == [*[Skip.QUIP] * 3, None]


@pytest.mark.parametrize(
    ("clues", "why"),
    [
        (("Start of a New Year's wish", "More of the wish", "End of the wish"), Skip.QUIP),
        (("Start of a bumper sticker", "Bumper sticker, part 2"), Skip.QUIP),
        (("Yogi-ism, part 1", "Part 2 of the Yogi-ism", "End of the Yogi-ism"), Skip.QUIP),
        (("Start of a greeting", "Part 2", "Part 3", "End of greeting"), Skip.QUIP),
        (("Start of the day", "Part of the day", "End of the day"), None),
        (("Henry IV, Part 1", "Henry IV, Part 2", "Start of a race", "End of a race"), None),
    ],
)
def test_a_quip_may_go_by_any_name(clues, why):
    assert verdicts(*(("WORDS", clue) for clue in clues)) == [why] * len(clues)


def test_a_list_may_speak_of_one_things_start_and_end():
    assert len(taken("GUN\tStart of a race\nTAPE\tEnd of the race")) == 2


@pytest.mark.parametrize("pointer", ["See 1", "See 1 Across", "see 1a"])
def test_a_half_is_known_by_the_entry_that_points_at_it(pointer):
    found = verdicts(("POLAR", "White hunter"), ("BEAR", pointer), ("OTTER", "Swimmer"))
    assert found == [Skip.LINKED, Skip.CROSS_REFERENCE, None]


def test_a_linked_answer_that_is_given_whole_is_taken():
    whole = {"number": 1, "clue": "Careful", "continued": [{"direction": "Across", "number": 4}]}
    half = {"number": 5, "clue": "Wager on a horse", "enumeration": "3,4"}
    clues = {"Across": [whole, [4, "See 1"], half]}
    assert taken(samples.ipuz(clues=clues)) == [("COWARE", "Careful")]


@pytest.mark.parametrize(
    "clue",
    [
        *("Lines on the grid of a map", "Count from 10 down", "It measures 10 across"),
        *("Go 3 along and 2 down", "Share of the shaded squares", "Piece of the puzzle"),
        *("Teacher of class 5A", "Simplify 2a + 3a", "The point (5,4)", "Start at (5, 2)"),
        *("... is the capital of France", "* in a spreadsheet", "Its symbol is *"),
        *("You add to get this answer", "End of the story", "What the circles share"),
        *("This puzzle has 81 squares", "In this puzzle you fit pieces together"),
    ],
)
def test_a_list_has_no_grid_to_speak_of(clue):
    assert why_unplayable("WORDS", clue) is None


def test_a_list_that_was_copied_from_puzzles_is_judged_as_they_are():
    rows = ["Swimmer (5)\tOTTER", "Den (4)\tHOLT", "Rug maker (12)\tCARPET", "Quip, part 2\tATETHE"]
    assert [answer for answer, _ in taken("\n".join(rows))] == ["OTTER", "HOLT"]


@pytest.mark.parametrize(
    ("written", "clue"),
    [
        ("_Jaws_ or _The Birds_, e.g.", "Jaws or The Birds, e.g."),
        ("Star of “_Cats_”", "Star of “Cats”"),
        ("_Mamma ___!_ word", "Mamma ___! word"),
        ("_Emma_'s author", "Emma's author"),
        ("CafÃ© _au lait_", "Café au lait"),
        *((text, text) for text in ("___ and ___", "_ and _", "Tic-_-toe, _-ray", "__ of __")),
        *((text, text) for text in ("A_B_C", "___-de-___", "Mc___ or O'___")),
    ],
)
def test_underscores_are_italics_or_a_blank(written, clue):
    assert taken(samples.ipuz(clues={"Across": [[1, written]]})) == [("COW", clue)]


@pytest.mark.parametrize(
    ("cell", "across", "down"),
    [
        ({"Across": "N", "Down": "T"}, "NOW", "TAB"),
        ({"value": "C", "Down": "GR"}, "COW", "GRAB"),
        ({"value": "C/T", "Across": ["C", "N"], "Down": "T"}, "COW", "TAB"),
    ],
)
def test_a_cell_may_read_one_way_across_and_another_down(cell, across, down):
    listed = {"number": 1, "clue": "Down", "cells": [[1, 1], [1, 2], [1, 3]]}
    solution = [[cell, "O", "W"], list("ARE"), list("BET")]
    text = samples.ipuz(solution=solution, clues={"Across": [[1, "Across"]], "Down": [listed]})
    assert taken(text) == [(across, "Across"), (down, "Down")]


def test_other_lists_and_groups_are_taken_or_counted(dry_run):
    diagonal = {"number": 1, "clue": "Old screen", "cells": [[0, 0], [1, 1], [2, 2]]}
    lists = {"Diagonal": [diagonal], "Zones:Extra": ["No cells", {"clue": "Hue", "answer": "red"}]}
    files = {"a.ipuz": samples.ipuz(clues=lists), "b.xd": samples.xd() + "X1. Hidden pet ~ CAT\n"}
    result = dry_run(files)
    assert set(result.pairs) - set(samples.PAIRS) == {
        ("CRT", "Old screen"),
        ("RED", "Hue"),
        ("CAT", "Hidden pet"),
    }
    assert result.clues[0]["source"]["number"] == "Diagonal 1"
    assert "1  there is no answer" in result.stderr


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"AcrossWords",', "'AcrossWords', // me\n"),
        ("]\n }\n}", "],\n },\n}"),
        ('"title"', "title"),
    ],
)
def test_an_ipuz_that_was_edited_by_hand_is_read(old, new):
    assert old in samples.ipuz()
    assert sorted(taken(f"ipuz({samples.ipuz().replace(old, new)})")) == samples.PAIRS


@pytest.mark.parametrize("comment", ["// Mine\n", "/* Mine,\n all mine */ "])
def test_an_ipuz_may_open_with_a_comment(comment):
    assert sorted(taken(comment + samples.ipuz())) == samples.PAIRS


def test_an_xd_without_answers_takes_them_from_its_grid_or_has_no_solution(dry_run):
    bare = "\n".join(line.partition(" ~")[0] for line in samples.xd().splitlines())
    assert sorted(taken(bare)) == samples.PAIRS
    unsolved = dry_run({"a.xd": bare.replace("COW\nARE\nBET", "???\n???\n???")})
    assert unsolved.clues == [] and "6  the puzzle has no solution" in unsolved.stderr


def test_an_ipuz_need_not_name_its_format():
    document = {key: v for key, v in json.loads(samples.ipuz()).items() if "ipuz" not in str(v)}
    assert sorted(taken(json.dumps(document))) == samples.PAIRS
