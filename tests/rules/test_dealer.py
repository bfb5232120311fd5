from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.chain.bank import ListBank
from games.chain.dealer import Dealer
from games.chain.row import Clue, Row
from games.chain.seen import SeenClues
from tests.support.chains import is_in_band, lines_up


def clues(*answers, difficulty=1):
    return [Clue(hash(answer), answer, answer.lower(), difficulty) for answer in answers]


def next_answers(last, candidates, col=0, **options):
    dealers = (Dealer(ListBank(candidates), Random(seed), **options) for seed in range(30))
    rows = [dealer.deal([Row(*clues(last), col)]) for dealer in dealers]
    return {row and row.clue.answer for row in rows}


def test_an_answer_that_leads_nowhere_is_not_dealt():
    assert next_answers("PIZZA", clues("ZANJ", "ZAPPED", "EDIT")) == {"ZAPPED"}


def test_the_wishes_loosen_until_something_fits():
    assert next_answers("PIZZA", clues("ARCHITECTURE", "EEL", difficulty=3)) == {"ARCHITECTURE"}


def test_a_candidate_is_dealt_at_its_true_overlap():
    row = Dealer(ListBank(clues("POST", "TEN")), Random(1)).deal([Row(*clues("STOP"))])
    assert (row.clue.answer, row.overlap, row.col) == ("POST", -1, 3)


def test_a_clue_seen_lately_waits_until_nothing_else_fits():
    zapped, axed, edit = clues("ZAPPED", "AXED", "EDIT")
    assert next_answers("PIZZA", [zapped, axed, edit], seen={zapped.id}) == {"AXED"}
    assert next_answers("PIZZA", [zapped, edit], seen={zapped.id}) == {"ZAPPED"}


@given(st.lists(st.integers(0, 2**63 - 1)), st.integers(0, 2**63 - 1))
def test_seen_clues_are_exactly_the_ones_given(ids, other):
    seen = SeenClues.of(ids)
    assert list(seen) == sorted(set(ids))
    for clue_id in (other, *ids, *(id_ ^ 1 for id_ in ids), *(id_ ^ 2**62 for id_ in ids)):
        assert (clue_id in seen) == (clue_id in ids)


def test_a_hard_or_seen_clue_is_dealt_sooner_than_leave_the_band():
    outside, inside = clues("ZAPPED", "DAZE"), clues("SHIP", "CASH", difficulty=3)
    assert next_answers("PIZZA", outside + inside, col=5, seen={inside[0].id}) == {"SHIP"}


def test_an_answer_that_leads_only_out_of_the_band_is_not_dealt():
    assert next_answers("PIZZA", clues("ZAPPED", "EDITOR", "SHIP", "CASH")) == {"SHIP"}


def test_wordplay_that_is_due_outweighs_the_length_but_not_the_difficulty():
    def dealt(pun):
        bank = ListBank([replace(pun, wordplay=True), *clues("ZANY", "YEN", "TUBA")])
        rows = [Row(*clues(answer)) for answer in ("ONE", "TWO", "SIX", "TEN")]
        rows.append(Row(*clues("PIZZA"), col=-2))
        return {Dealer(bank, Random(n), difficulty=1).deal(rows).clue.answer for n in range(20)}

    assert dealt(*clues("ABACUSES")) == {"ABACUSES"}
    assert dealt(*clues("ABACUSES", difficulty=2)) == {"ZANY"}


def test_a_packs_word_may_move_the_band():
    pack = ListBank(clues("ZAPPED"))
    assert next_answers("PIZZA", clues("SHIP", "CASH", "EDIT"), col=5, pack=pack) == {"ZAPPED"}


def test_a_chain_from_before_the_band_goes_on_within_15_columns_of_where_it_is(small_bank):
    chain = Dealer(ListBank(small_bank), Random(1)).complete([Row(*clues("PIZZA"), col=20)])
    assert len(chain) == 50
    assert all(is_in_band(replace(row, col=row.col - 15)) for row in chain)


def test_an_answer_that_fills_the_band_is_dealt_and_followed(small_bank):
    longest = [
        Clue(-n, clue.answer.ljust(8, "O") + clue.answer[-7:].rjust(7, "O"), "", clue.difficulty)
        for n, clue in enumerate(small_bank)
    ]
    dealer = Dealer(ListBank(small_bank + longest), Random(1))
    chains = [dealer.complete() for _ in range(5)]
    assert any(row.clue in longest for chain in chains for row in chain[:-1])
    assert all(len(chain) == 50 and all(map(lines_up, chain, chain[1:])) for chain in chains)


@pytest.mark.parametrize("seed", range(5))
def test_even_a_small_bank_keeps_to_the_band(small_bank, seed):
    chain = Dealer(ListBank(small_bank), Random(seed)).complete()
    assert len(chain) == 50
    assert all(map(is_in_band, chain))


def test_an_empty_bank_deals_nothing():
    assert Dealer(ListBank([]), Random(1)).complete() == []


@pytest.mark.parametrize("seed", range(5))
def test_a_pack_of_thirty_is_mostly_played_with_the_bank_bridging(bank, seed):
    rng = Random(seed)
    sample = rng.sample(bank, 2030)
    pack, rest = sample[:30], sample[30:]
    chain = Dealer(ListBank(rest), rng, pack=ListBank(pack)).complete()
    from_pack = [row.clue in pack for row in chain]
    assert len(chain) == 50
    assert from_pack[0]
    assert sum(from_pack[:20]) >= 14
    assert sum(from_pack) >= 28
