from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.chain.band import Band
from games.chain.overlap import get_overlap, next_col
from games.chain.row import Bridge, Clue
from games.packs.bridge_words import BridgeWords
from games.packs.staircase import lay_out
from play.packs.planning import staircase
from tests.support.word_lists import WORD_LISTS


def clues_for(answers):
    return [Clue(number, answer, f"Clue {number}", 1) for number, answer in enumerate(answers)]


def steps_of(rows):
    return [s for r in rows for s in (*r.bridges, Bridge(r.clue.answer, r.col, r.overlap))]


def check(answers, rows):
    assert sorted(row.clue.answer for row in rows) == sorted(answers)
    bridges = [bridge.answer for row in rows for bridge in row.bridges]
    assert len(set(bridges)) == len(bridges) and not set(bridges) & set(answers)
    assert all(len(row.bridges) <= 2 and row.pattern.count("_") >= 2 for row in rows)
    steps = steps_of(rows)
    for above, step in pairwise(steps):
        if step.overlap:
            assert step.overlap == get_overlap(above.answer, step.answer)
            assert step.col == next_col(above.col, above.answer, step.answer)


@pytest.mark.parametrize("kind", WORD_LISTS)
def test_a_real_list_makes_an_unbroken_staircase_whose_bridges_seldom_move_the_band(kind):
    answers, strays = WORD_LISTS[kind], 0
    for seed in range(10):
        rows = staircase(clues_for(answers), answers.__contains__, Random(seed))
        check(answers, rows)
        assert all(step.overlap for step in steps_of(rows)[1:])
        assert sum(len(row.bridges) for row in rows) <= 1.1 * len(rows)
        band = Band()
        for step in steps_of(rows):
            before, band = band, band.holding(step.col, len(step.answer))
            strays += band != before and step.answer not in answers
    # After a word that fills the band, or stands at its edge, no bridge may fit.
    assert strays <= 0.03 * 10 * len(answers)


@settings(max_examples=60)
@given(st.lists(st.text("AEJQSTXZ", min_size=3, max_size=15), min_size=1, max_size=50))
def test_any_words_are_all_asked(answers):
    check(answers, staircase(clues_for(answers), answers.__contains__, Random(1)))


def test_words_that_join_need_no_bridge():
    answers = ["APRON", "CHAIN", "INLET", "ETCH", "CHEAP", "ONSET"]
    for seed in range(10):
        rows = staircase(clues_for(answers), answers.__contains__, Random(seed))
        assert not any(row.bridges for row in rows)


@pytest.mark.parametrize(
    ("words", "others_in_pack", "bridges"),
    [
        (["TOP", "TEA", "ALP"], [], {"TOP"}),
        (["TOP", "TEA", "ALP"], ["TOP"], {"TEA", "ALP"}),
        (["PLUMS", "SET"], [], set()),  # it would give PLUM away
    ],
)
def test_one_bridge_else_two_else_the_row_starts_afresh(words, others_in_pack, bridges):
    clues = clues_for(["CAT", "PLUM"])
    _, second = lay_out(clues, BridgeWords(words), others_in_pack.__contains__, Random(1))
    assert {bridge.answer for bridge in second.bridges} == bridges
    assert bool(second.overlap) == bool(bridges)
