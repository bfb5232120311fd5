from random import Random

import pytest

from games.chain.bank import ListBank
from games.chain.dealer import Dealer
from games.chain.row import Clue, Row


def clues(*answers, difficulty=1):
    return [Clue(hash(answer), answer, answer.lower(), difficulty) for answer in answers]


def next_answers(last, candidates, **options):
    dealers = (Dealer(ListBank(candidates), Random(seed), **options) for seed in range(30))
    rows = [dealer.deal([Row(*clues(last))]) for dealer in dealers]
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
