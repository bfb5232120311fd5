from datetime import UTC, datetime, timedelta

from games.chain.review import Attempt, Review, schedule


def day(number):
    return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=number)


def review_after(*days_and_verdicts):
    return schedule(Attempt(day(n), 7, solved) for n, solved in days_and_verdicts).get(7)


def test_a_clue_that_was_never_missed_does_not_come_back():
    assert review_after((0, True)) is None


def test_solving_a_clue_before_it_is_due_does_not_move_it_on():
    assert review_after((0, False), (0, True), (0.5, True)) == Review(day(0.75), 1)


def test_a_wait_runs_from_the_day_that_the_clue_was_solved():
    assert review_after((9, True), (5, True), (0, False)) == Review(day(11.75), 2)


def test_missing_a_clue_again_starts_it_afresh():
    assert review_after((0, False), (0, True), (1, True), (4, False)) == Review(day(4), 0)
