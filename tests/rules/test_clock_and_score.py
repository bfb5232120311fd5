import csv
from datetime import UTC, datetime, timedelta

import pytest

from games.chain import game as rules
from games.chain import time_bonus
from games.chain.row import Clue, Row
from games.errors import IllegalMoveError, OutOfTurnError

START = datetime(2030, 1, 1, tzinfo=UTC)


def at(seconds):
    return START + timedelta(seconds=seconds)


def row(difficulty=1):
    return Row(Clue(1, "ZAPPY", "Lively", difficulty), col=3, overlap=-2)


def play(moves, difficulty=1, seconds=0):
    game = rules.start(row(difficulty), START)
    for move in moves:
        word = {"r": "ZAPPY", "w": "ZAXXX", "p": None}[move]
        game = rules.move(game, game.turn, word, at(seconds))
        game = game if game.is_over else rules.open_row(game, row(difficulty), at(seconds))
    return game


def test_every_reference_bonus_holds(test_data):
    with (test_data / "expected" / "time-bonus.tsv").open() as file:
        table = [tuple(map(int, line.values())) for line in csv.DictReader(file, delimiter="\t")]
    assert len(table) > 7000
    assert [line for line in table if time_bonus(*line[:2]) != line[2]] == []


def test_the_bonus_reads_whole_seconds_rounded_down():
    game = play("r", seconds=50.5)
    assert game.results[0].bonus == time_bonus(50, 9) != time_bonus(51, 9)
    assert game.remaining(at(50.5)) == timedelta(seconds=9.5 + time_bonus(50, 9))


def test_the_clock_holds_two_minutes_but_the_bonus_is_told_whole():
    game = play("rrrrr")
    assert game.remaining(START) == timedelta(seconds=120)
    assert game.results[-1].bonus == 28


@pytest.mark.parametrize(
    ("moves", "difficulty", "points"),
    [
        ("rrrrrrr", 1, [30, 30, 37, 37, 37, 45, 45]),
        ("rrwrrr", 2, [40, 40, -10, 40, 40, 50]),
        ("rrprw", 3, [55, 55, 0, 55, -13]),
    ],
)
def test_points_follow_difficulty_and_streak(moves, difficulty, points):
    game = play(moves, difficulty)
    assert [result.points for result in game.results] == points
    assert game.score == sum(points)


def test_the_total_never_drops_below_zero():
    assert play("wwr").score == 30


def test_a_pass_costs_three_seconds_and_ends_the_game_if_fewer_are_left():
    assert play("p").remaining(START) == timedelta(seconds=57)
    assert not play("p", seconds=57).is_over
    assert play("p", seconds=57.001).is_over


def test_the_second_after_the_deadline_still_counts():
    game = play("r", seconds=60.999)
    assert game.remaining(at(60.999)) == timedelta(seconds=time_bonus(60, 0))
    with pytest.raises(OutOfTurnError, match="over"):
        play("r", seconds=61)


def test_the_fiftieth_row_ends_the_game_with_points_for_the_time_left():
    game = play("r" * 49 + "p")
    assert game.is_over
    assert game.finishing_points == 117 * 49 // 50
    assert game.score == sum(result.points for result in game.results) + game.finishing_points


@pytest.mark.parametrize("typed", ["zappy", " Zap-py! ", "ZÄPPÝ", "za\u0301ppy", "ｚａｐｐｙ"])
def test_case_accents_spaces_and_punctuation_do_not_matter(typed):
    assert rules.move(play(""), 0, typed, START).results[0].correct


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("PPY", "wrong_length"),
        ("", "wrong_length"),
        ("HAPPY", "wrong_letters"),
        ("ZAP1Y", "not_letters"),
    ],
)
def test_a_guess_that_does_not_fit_is_refused(typed, code):
    with pytest.raises(IllegalMoveError) as refused:
        rules.move(play(""), 0, typed, START)
    assert refused.value.code == code


def test_a_wrong_guess_in_that_second_does_not_stretch_it():
    assert rules.expire(play("w", seconds=60.5), at(61)).is_over
