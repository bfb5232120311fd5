from dataclasses import replace
from random import Random

import pytest

from games.chain.dealer import Dealer
from games.chain.memory_bank import MemoryBank
from games.chain.mending import without_row
from games.chain.scoring import plain_worth
from tests.support.chains import is_in_band, lines_up


@pytest.fixture(scope="module")
def chain(bank):
    return Dealer(MemoryBank(bank), Random(1)).complete()


def is_sound(chain):
    distinct = len({row.clue.answer for row in chain}) == len(chain) == 50
    return distinct and all(map(lines_up, chain, chain[1:])) and all(map(is_in_band, chain))


def test_another_clue_for_the_same_answer_is_all_that_changes(chain, bank):
    place, old = 7, chain[7].clue
    twin = replace(old, id=1, text="In other words")
    clues = MemoryBank([twin, *(clue for clue in bank if clue.answer != old.answer)])
    expected = [*chain[:place], replace(chain[place], clue=twin), *chain[place + 1 :]]
    assert without_row(chain, place, clues, Random(1)) == expected


@pytest.mark.parametrize("place", [0, 1, 13, 49])
def test_with_no_such_clue_a_few_rows_of_like_worth_join_the_chain_up(chain, bank, place):
    gone = chain[place].clue.answer
    mended = without_row(chain, place, MemoryBank(c for c in bank if c.answer != gone), Random(1))
    assert is_sound(mended) and mended[:place] == chain[:place]
    assert 1 <= sum(old != new for old, new in zip(chain, mended, strict=True)) <= 6
    was, now = (sum(plain_worth(row.clue) for row in rows) for rows in (chain, mended))
    assert abs(was - now) < 0.02 * was
