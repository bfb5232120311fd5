from collections import Counter
from itertools import combinations, pairwise
from random import Random
from statistics import mean

import pytest

from games.chain.bank import ClueQuery, Join
from games.chain.dealer import Dealer
from games.chain.ramp import wishes
from games.chain.row import Row
from games.chain.seen import SeenClues
from store.store import Store
from tests.support.chains import (
    first_row_with,
    is_in_band,
    lines_up,
    long_share,
    same_letters_share,
)


@pytest.fixture(scope="module")
def chains(full_database):
    """5,000 rows. bench.dealing deals three times as many."""
    dealer = Dealer(Store(full_database).clue_indexes.classic(), Random(1))
    return [dealer.complete() for _ in range(100)]


def test_100_games_have_no_dead_end_no_repeat_and_every_row_lined_up(chains):
    for chain in chains:
        assert len({row.clue.answer for row in chain}) == 50
        assert all(lines_up(*pair) and pair[1].pattern.count("_") >= 2 for pair in pairwise(chain))


def test_long_overlaps_are_at_least_half_and_a_lone_s_is_rare(chains):
    assert min(map(long_share, chains)) >= 0.5
    assert mean(row.pattern.strip("_") == "S" for chain in chains for row in chain) < 0.01


def test_every_chain_keeps_to_the_band_and_uses_all_of_it(chains):
    rows = [row for chain in chains for row in chain]
    assert all(map(is_in_band, rows))
    assert {row.col for row in rows} == set(range(-5, 8))


def test_the_band_leaves_the_chains_varied(chains):
    rows = [row for chain in chains for row in chain]
    assert mean(map(long_share, chains)) >= 0.65
    assert mean(len(row.clue.answer) >= 8 for row in rows) >= 0.10
    assert mean(map(same_letters_share, chains)) < 0.15
    assert 0.22 < mean(row.clue.wordplay for row in rows) < 0.30


def test_a_short_game_starts_easy_and_meets_wordplay_and_a_hard_clue(chains):
    for chain in chains:
        assert [row.clue.difficulty for row in chain[:2]] == [1, 1]
        assert first_row_with(chain, lambda clue: clue.wordplay) <= 8
        assert first_row_with(chain, lambda clue: clue.difficulty == 3) <= 12


def test_a_hundred_games_of_twenty_rows_repeat_few_clues_and_keep_their_wordplay(full_database):
    index, rng, met = Store(full_database).clue_indexes.classic(), Random(1), []
    for _ in range(100):
        dealer, rows = Dealer(index, rng, seen=SeenClues.of(clue.id for clue in met)), []
        while len(rows) < 20:
            rows.append(dealer.deal(rows))
        met += (row.clue for row in rows)
    assert len(met) - len(set(met)) < 10
    assert mean(clue.wordplay for clue in met[-200:]) > 0.22


def test_two_games_share_under_one_percent_of_their_clues(chains):
    ids = [{row.clue.id for row in chain} for chain in chains]
    assert mean(len(a & b) for a, b in combinations(ids, 2)) / 50 < 0.01


def test_rows_get_harder_and_longer(chains):
    tens = [[row for chain in chains for row in chain[at : at + 10]] for at in range(0, 50, 10)]
    for measure in (lambda row: row.clue.difficulty, lambda row: len(row.clue.answer)):
        means = [mean(map(measure, rows)) for rows in tens]
        assert means == sorted(means)


def test_every_difficulty_and_length_has_its_place_in_the_ramp(bank):
    rng, rows = Random(1), [Row(clue) for clue in bank[:50]]
    ideals = [next(wishes(rows[:turn], rng)) for turn in range(50) for _ in range(40)]
    assert {(*w.difficulties, n) for w in ideals for n in range(w.shortest, w.longest + 1)} == {
        (difficulty, length) for difficulty in (1, 2, 3) for length in range(3, 16)
    }


@pytest.mark.parametrize("only_wordplay", [False, True])
@pytest.mark.parametrize("start", [0, 0.5, 0.999999])
def test_pages_go_all_the_way_round_once(full_database, bank, start, only_wordplay):
    index = Store(full_database).clue_indexes.classic()
    query = ClueQuery(Join(2, "ER"), only_wordplay=only_wordplay)
    expected = Counter(c for c in bank if c.answer.endswith("ER") and c.wordplay >= only_wordplay)
    assert Counter(clue for page in index.pages(query, start) for clue in page) == expected
    assert index.count(query) == expected.total()
