from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from games.chain.bank import ClueQuery
from games.summit.puzzle import FIRST_DAY
from play.context import Context
from play.dealing import NoCluesError
from play.summit_days import AlreadyStartedError, deal_again, puzzle_of, set_coming_days
from seed.bank import read_riddles
from store.clue_document import RIDDLES
from store.store import Store
from tests.support.players import refusal
from tests.support.summits import clues_of, faults_of, riddle_of, soonest_return
from tests.support.together import together

DAY = date(2099, 6, 10)


@pytest.fixture
def small_bank(medium_bank):
    return medium_bank


@pytest.fixture
def database(real_database):
    return real_database


def test_a_day_is_set_once_and_any_day_from_the_first_can_be(context, summit):
    assert puzzle_of(context, DAY) == summit
    first = puzzle_of(context, FIRST_DAY)
    assert faults_of(first) == []
    assert puzzle_of(context, FIRST_DAY) == first


def test_with_no_riddles_there_is_a_clear_refusal(context):
    with pytest.raises(NoCluesError):
        puzzle_of(context, DAY)


def test_workers_that_set_days_at_once_and_in_any_order_agree_and_repeat_nothing(
    real_database, medium_bank, clock
):
    store = Store(real_database)
    store.clues.replace_bank(medium_bank)
    store.clues.replace_bank(read_riddles()[:6], RIDDLES)
    days = [DAY + timedelta(20 * n) for n in range(6)]

    def worker(number):
        # With one seed, only the lock keeps them from choosing alike.
        context = Context(Store(real_database), clock.now, Random(1))
        return {day: puzzle_of(context, day) for day in Random(number).sample(days, len(days))}

    one, two, three = together(3, worker)
    assert one == two == three
    assert soonest_return(one, riddle_of) is soonest_return(one, clues_of) is None
    assert puzzle_of(Context(store), DAY + timedelta(101)).riddle == one[DAY].riddle


def test_today_and_tomorrow_are_ready_in_every_time_zone(context, summit, clock):
    clock.set("2099-06-10T11:00Z")  # the 9th on Baker Island, and the 11th on Kiritimati
    set_coming_days(context)
    ready = [day for day in range(7, 15) if context.store.summits.get(date(2099, 6, day))]
    assert ready == [9, 10, 11, 12]


def test_a_day_that_a_player_starts_while_it_is_being_dealt_again_stays(context, summit, guest):
    class Interrupted(Random):
        def getrandbits(self, bits):
            guest.start(mode="summit")
            return super().getrandbits(bits)

    with pytest.raises(AlreadyStartedError):
        deal_again(replace(context, rng=Interrupted(1)), DAY)
    assert puzzle_of(context, DAY) == summit


def test_riddles_are_dealt_nowhere_else(context, summit, guest):
    indexes = context.store.clue_indexes
    for index in (indexes.classic(), indexes.built_in()):
        dealt = [clue for page in index.pages(ClueQuery(), 0) for clue in page]
        assert summit.riddle not in dealt and index.count(ClueQuery()) == len(dealt)
    assert refusal(guest.post("/games", pack=RIDDLES)) == (404, "pack_not_found")
    guest.play(guest.start(mode="summit"), "r" * 9 + "p")
    assert refusal(guest.post("/games", mode="practice", missed=True)) == (409, "nothing_missed")
