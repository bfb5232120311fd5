"""A clue that the host retires or rewords, in a process of their own, while people play."""

import pytest

from games.chain.days import DAY
from play.daily import chain_id
from play.summit import finish_free_turns
from play.sweeper import sweep
from tests.support.chains import lines_up


@pytest.fixture
def small_bank(medium_bank):
    return medium_bank


@pytest.fixture
def mend(command, clock):
    def run(action, clue, *options):
        said = command("clues", action, f"{clue.id:016x}", *options)
        clock.advance(1)
        return said

    return run


@pytest.fixture
def rows_of(context):
    return lambda game: context.store.games.get(game["id"]).game.rows


@pytest.fixture
def daily(context, clock):
    return lambda: context.store.chains.rows(chain_id(clock.now().date()))


def is_whole(rows, without):
    return all(map(lines_up, rows, rows[1:])) and without.id not in [row.clue.id for row in rows]


def test_a_retired_first_row_is_not_the_next_players(players, mend, rows_of, daily):
    early = players.guest()
    first = early.finish("r", mode="daily")
    clue = rows_of(first)[0].clue
    assert "Replaced it in 1 chain" in mend("retire", clue)
    assert is_whole(rows_of(players.guest().finish("r" * 8, mode="daily")), without=clue)
    assert len(daily()) == 50
    assert early.look(first)["rows"][0]["clue"] == clue.text


def test_players_before_on_and_past_the_row_all_keep_a_staircase_that_joins(
    players, mend, rows_of, daily
):
    guests = [players.guest() for _ in range(4)]
    games = [g.play(g.start(mode="daily"), "r" * n) for n, g in enumerate(guests, 1)]
    clue = daily()[3].clue
    mend("retire", clue)
    for guest, game in zip(guests, games, strict=True):
        rows = rows_of(guest.play(game, "r" * 8))
        assert all(map(lines_up, rows, rows[1:]))
        assert (clue in [row.clue for row in rows]) == (game["turn"] >= 3)


def test_a_new_wording_takes_the_rows_place_and_keeps_its_worth(guest, mend, daily):
    game = guest.start(mode="daily")
    before = daily()
    mend("fix", before[1].clue, "--clue", "Put more kindly", "--difficulty", 3)
    now = guest.play(game, "r")["current"]
    assert (now["clue"], now["difficulty"]) == ("Put more kindly", before[1].clue.difficulty)
    assert daily()[2:] == before[2:]


@pytest.mark.parametrize("linked_first", [True, False])
def test_no_link_old_or_new_brings_it_back(players, guest, mend, rows_of, linked_first):
    sent = guest.finish("rrr")
    clue = rows_of(sent)[1].clue
    if linked_first:
        guest.link(sent)
    mend("retire", clue)
    taken = rows_of(players.guest().finish("r" * 6, mode="challenge", challenge=guest.link(sent)))
    assert is_whole(taken, without=clue) and taken[0] == rows_of(sent)[0]


def test_it_leaves_a_practice_of_missed_clues_that_is_under_way(guest, mend, rows_of):
    missed = [row.clue for row in rows_of(guest.finish("pp"))[:2]]
    game = guest.start(mode="practice", missed=True)
    waiting = next(clue for clue in missed if clue.text != game["current"]["clue"])
    mend("retire", waiting)
    assert guest.play(game, "r")["status"] == "over"


def test_a_summit_that_no_one_has_started_is_dealt_again_for_the_same_riddle(
    summit, context, clock, mend
):
    clue = summit.rows[2].clue
    assert "Dealt the Summit of 2099-06-10 again" in mend("retire", clue)
    new = context.store.summits.get(clock.now().date())
    assert new.riddle == summit.riddle and is_whole(new.rows, without=clue) and not new.free


def test_in_a_started_summit_the_row_is_free_and_its_time_is_dropped(summit, players, clock, mend):
    done, late = players.guest(), players.guest()
    game = done.play(done.start(mode="summit"), "r")
    clock.advance(40)
    game = done.play(game, "r" * 9)
    assert game["total_ms"] == 40_000
    assert "given free" in mend("fix", summit.rows[1].clue, "--clue", "Send away for good")
    assert done.look(game)["total_ms"] == 0
    assert late.play(late.start(mode="summit"), "r")["turn"] == 2


@pytest.fixture
def climbers(summit, players, clock, monkeypatch):
    """Three who finished, each with 40 s on the second row, and more than one batch."""
    monkeypatch.setattr("play.summit._GAMES_A_BATCH", 2)
    accounts = [players.account(name) for name in ("Ann", "Bob", "Cy")]
    games = [player.play(player.start(mode="summit"), "r") for player in accounts]
    clock.advance(40)
    for player, game in zip(accounts, games, strict=True):
        player.look(player.play(game, "r" * 9))
    return accounts


def times_on_the_board(context):
    return sorted(line.total_ms for line in context.store.scores.top("summit:2099-06-10", 9))


def test_games_in_play_get_a_free_turn_first_and_the_sweeper_ranks_the_rest(
    climbers, summit, guest, context, clock, mend
):
    in_play = guest.play(guest.start(mode="summit"), "r")
    assert "yet to reach 2 games" in mend("retire", summit.rows[1].clue)
    assert guest.look(in_play)["turn"] == 2
    assert times_on_the_board(context) == [0, 40_000, 40_000]
    finish_free_turns(context)
    assert times_on_the_board(context) == [0, 0, 0]
    assert context.store.summits.claim_due(clock.now() + DAY, clock.now()) is None
    assert "yet to reach" not in mend("retire", summit.rows[1].clue)


def test_a_sweeper_that_dies_between_a_game_and_its_rank_is_followed_by_another(
    climbers, summit, context, clock, monkeypatch
):
    def die(*_):
        raise SystemExit

    context.store.summits.free_turn(clock.now().date(), 1)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("play.ranking.enter", die)
        finish_free_turns(context)
    finish_free_turns(context)
    assert times_on_the_board(context) == [40_000] * 3, "the claim still stands"
    clock.advance(30)
    finish_free_turns(context)
    sweep(context)
    assert times_on_the_board(context) == [0, 0, 0]


def test_a_turn_that_is_freed_as_the_sweeper_finishes_is_not_lost(climbers, context, clock):
    summits, day = context.store.summits, clock.now().date()
    summits.free_turn(day, 0)
    assert summits.claim_due(clock.now(), clock.now() + DAY) == day
    summits.free_turn(day, 1)
    summits.release(day, given=(0,))
    finish_free_turns(context)
    assert times_on_the_board(context) == [0, 0, 0]


def test_another_right_answer_frees_no_turn(summit, guest, mend):
    game = guest.start(mode="summit")
    assert "Summit" not in mend("fix", summit.rows[1].clue, "--also", "EXPEL")
    assert guest.play(game, "r")["turn"] == 1


def test_a_riddle_is_reported_found_fixed_and_retired(summit, guest, players, command, mend):
    game = guest.play(guest.start(mode="summit"), "r" * 10)
    guest.post(f"/games/{game['id']}/reports", turn=9, reason="offensive")
    assert summit.riddle.text in command("clues", "reports")
    assert "(Summit riddles)" in command("clues", "find", "dentistry")
    short = ("clues", "fix", f"{summit.riddle.id:016x}", "--answer", "TEETH")
    assert "8 to 12 letters" in command(*short, status=1)
    assert "given free" in mend("retire", summit.riddle)
    late = players.guest()
    assert summit.riddle.text not in late.get("/summits").text + str(late.start(mode="summit"))
