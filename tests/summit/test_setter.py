from datetime import date, timedelta
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from games.chain.row import Clue
from games.summit.par import pars_ms
from games.summit.rotation import Used, rested_clues, riddles_in_order
from games.summit.setter import set_puzzle
from games.summit.spoilers import gives_away, is_scrambled
from seed.bank import read_riddles
from tests.support.summits import DENTISTRY, faults_of

MONDAY = date(2026, 10, 5)


@pytest.fixture(scope="module")
def riddles():
    return read_riddles()


@pytest.fixture(scope="module")
def weeks(bank, riddles):
    rng = Random(1)
    days = [MONDAY + timedelta(n) for n in range(21)]
    return [set_puzzle(day, riddles_in_order(day, riddles, [], rng), bank, rng) for day in days]


def used(days_away, riddle_id=0, clue_ids=(), answers=()):
    return Used(MONDAY + timedelta(days_away), riddle_id, clue_ids, answers)


def test_every_day_keeps_the_rules_of_setting(weeks):
    assert [faults_of(puzzle) for puzzle in weeks] == [[]] * 21
    assert not any(gives_away(row.clue, p.riddle) for p in weeks for row in p.rows)


def test_it_gets_harder_from_monday_to_saturday_and_sunday_is_longest(weeks):
    levels = [mean(r.clue.difficulty for p in weeks[n::7] for r in p.rows) for n in range(7)]
    assert all(easier < harder for easier, harder in pairwise(levels[:6]))
    assert levels[0] < levels[6] < levels[5]
    assert [len(puzzle.rows) == 12 for puzzle in weeks] == ([False] * 6 + [True]) * 3


def test_a_riddle_with_scarce_letters_gets_its_chain(bank):
    riddle = Clue(1, "JAZZQUIZ", "Test of one's swing?", 1, wordplay=True)
    assert faults_of(set_puzzle(MONDAY, [riddle], bank, Random(1))) == []


def test_too_few_clues_give_no_puzzle(bank):
    assert set_puzzle(MONDAY, [DENTISTRY.riddle], bank[:5], Random(1)) is None


@pytest.mark.parametrize(
    ("answer", "text", "spoils"),
    [
        ("DENTIST", "One who fills in", True),
        ("DENT", "Mark on a bumper", True),
        ("TRY", "Have a go", True),
        ("FLOSS", "Dental thread", True),
        ("CROWN", "Cap, in dentistry", True),
        ("FLOSS", "Candy ___", False),
    ],
)
def test_a_row_may_not_hold_the_riddles_answer_or_its_root(answer, text, spoils):
    assert gives_away(Clue(1, answer, text, 1), DENTISTRY.riddle) == spoils


def test_tiles_that_all_but_spell_the_answer_are_not_scrambled():
    assert is_scrambled("EISTDTRNY"[::-1], "DENTISTRY")
    for tiles in ("DENTISTRY", "YRTSITNED", "ISTRYDENT", "DETNISRTY"):
        assert not is_scrambled(tiles, "DENTISTRY")


def test_a_harder_turn_has_a_longer_par():
    pars = pars_ms(DENTISTRY.rows, DENTISTRY.riddle)
    assert pars[0] < pars[6] < pars[8] < pars[9]


@pytest.mark.parametrize("way", [-1, 1])
def test_a_clue_rests_for_365_days_and_its_answer_for_14_before_and_after(bank, way):
    a, b, c, d = bank[:4000:1000]
    others = [
        used(way * 365, clue_ids=[a.id]),
        used(way * 366, clue_ids=[b.id]),
        used(way * 14, answers=[c.answer]),
        used(way * 15, answers=[d.answer]),
    ]
    assert rested_clues(MONDAY, [a, b, c, d], others) == [b, d]


@pytest.mark.parametrize("way", [-1, 1])
def test_a_riddle_rests_for_1000_days_before_and_after(riddles, way):
    a, b = riddles[:2]
    others = [used(way * 1000, a.id), used(way * 3000, a.id), used(way * 1001, b.id)]
    assert riddles_in_order(MONDAY, [a, b], others, Random(1)) == [b]


def test_when_the_riddles_run_out_the_one_used_longest_ago_returns(riddles):
    a, b, c = riddles[:3]
    others = [used(-900, a.id), used(-5, a.id), used(-700, b.id), used(30, c.id)]
    assert riddles_in_order(MONDAY, [a, b, c], others, Random(1)) == [b, c, a]
