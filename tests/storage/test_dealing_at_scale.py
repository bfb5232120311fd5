from collections import Counter
from itertools import combinations, pairwise
from random import Random
from statistics import mean

import pytest

from games.chain.bank import Join, Wish
from games.chain.dealer import Dealer
from games.chain.ramp import STAGES
from store.store import Store
from tests.support.chains import lines_up, long_share


@pytest.fixture(scope="module")
def chains(full_database):
    dealer = Dealer(Store(full_database).shelves.classic(), Random(1))
    return [dealer.complete() for _ in range(300)]


def test_300_games_have_no_dead_end_no_repeat_and_every_row_lined_up(chains):
    for chain in chains:
        assert len({row.clue.answer for row in chain}) == 50
        assert all(lines_up(*pair) and pair[1].pattern.count("_") >= 2 for pair in pairwise(chain))


def test_long_overlaps_are_at_least_half_and_a_lone_s_is_rare(chains):
    assert min(map(long_share, chains)) >= 0.5
    assert mean(row.pattern.strip("_") == "S" for chain in chains for row in chain) < 0.01


def test_two_games_share_under_one_percent_of_their_clues(chains):
    ids = [{row.clue.id for row in chain} for chain in chains]
    assert mean(len(a & b) for a, b in combinations(ids, 2)) / 50 < 0.01


def test_rows_get_harder_and_longer_and_stay_near_the_centre(chains):
    tens = [[row for chain in chains for row in chain[at : at + 10]] for at in range(0, 50, 10)]
    for measure in (lambda row: row.clue.difficulty, lambda row: len(row.clue.answer)):
        means = [mean(map(measure, rows)) for rows in tens]
        assert means == sorted(means)
    assert mean(abs(row.col) for row in tens[-1]) < 10


def test_every_difficulty_and_length_has_its_place_in_the_ramp():
    for difficulty in (1, 2, 3):
        stages = [stage for stage in STAGES if stage.odds[difficulty - 1]]
        assert {n for s in stages for n in range(s.shortest, s.longest + 1)} == set(range(3, 16))


@pytest.mark.parametrize("start", [0, 0.5, 0.999999])
def test_pages_go_all_the_way_round_once(full_database, bank, start):
    pages = Store(full_database).shelves.classic().pages(Wish(Join(2, "CH")), start)
    expected = Counter(clue for clue in bank if clue.answer.endswith("CH"))
    assert Counter(clue for page in pages for clue in page) == expected
