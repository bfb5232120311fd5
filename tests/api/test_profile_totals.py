"""A profile's totals are kept, and must always be what the games themselves add up to."""

from dataclasses import replace

import pytest

from play import ranking
from play.summit import drop_free_turns
from store import history
from tests.support.summits import climb


def totals(player, clock):
    """Checked against the list of games, both before the totals are kept and after."""
    games = player.get("/me/games", limit=100).json["games"]
    added_up = (len(games), *(sum(game[part] for game in games) for part in ("rows", "right")))
    for _ in range(3):
        profile = player.get("/me/profile").json
        by_level = (
            sum(level[part] for level in profile["accuracy"]) for part in ("played", "right")
        )
        assert (profile["games"], *by_level) == added_up
        clock.advance(minutes=6)
    return added_up


@pytest.mark.on_mongomock
def test_a_game_counts_once_however_late_it_ends_and_even_if_struck(players, context, clock):
    ann = players.account("Ann")
    unfinished, first = ann.play(ann.start(mode="practice"), "r"), ann.finish("rw")
    assert totals(ann, clock) == (1, 2, 1)
    ann.post(f"/games/{unfinished['id']}/end")
    # As a second request would, which had read the game before it was recorded.
    context.store.games.mark_recorded(context.store.games.get(first["id"]), clock.now())
    ranking.strike(context, context.store.games.get(first["id"]))
    assert totals(ann, clock) == (2, 3, 2)


def test_a_game_that_a_slow_clock_records_is_not_passed_over(guest, clock):
    guest.finish("r")
    clock.advance(minutes=6)
    guest.get("/me/profile")
    clock.advance(minutes=-1)
    guest.finish("rr")
    assert totals(guest, clock) == (2, 3, 3)


def test_a_merge_brings_older_games_and_can_shorten_a_streak(players, guest, clock):
    ann = players.account("Ann")
    guest.finish("rr")
    ann.start(mode="daily")
    clock.advance(minutes=2)
    assert totals(ann, clock) == (1, 0, 0)
    assert ann.get("/me/profile").json["streak"]["longest"] == 1
    clock.advance(minutes=-60)
    guest.finish("r", mode="daily")  # earlier, and ended early: Ann's becomes a replay
    clock.advance(minutes=60)
    guest.log_in("Ann", keep_guest=True)
    assert totals(ann, clock) == (3, 3, 3)
    assert ann.get("/me/profile").json["streak"] == ann.get("/dailies").json["streak"]


def test_totals_worked_out_during_a_merge_are_not_kept(players, guest, context, clock):
    ann = players.account("Ann")
    ann.finish("r"), guest.finish("rr")
    before = context.store.tallies.of(ann.user["id"])
    guest.log_in("Ann", keep_guest=True)
    context.store.tallies.keep(ann.user["id"], replace(before, games=1, through=clock.now()))
    assert totals(ann, clock) == (2, 3, 3)


def test_a_withdrawn_clue_changes_the_totals_as_it_does_the_game(guest, context, clock, summit):
    climb(guest, clock, 1, "rp" + "r" * 8)
    assert totals(guest, clock) == (1, 10, 9)
    context.store.summits.put(day := clock.now().date(), replace(summit, free=(1,)))
    drop_free_turns(context, day)
    assert totals(guest, clock) == (1, 10, 9)


def test_an_earlier_releases_games_count_and_are_read_only_once(
    guest, database, clock, monkeypatch
):
    guest.finish("rw", mode="practice")
    database.games.update_many({}, {"$unset": {"recorded_at": ""}})
    old = database.games.find_one()
    database.games.insert_many(old | {"_id": f"old {n}"} for n in range(599))
    assert guest.get("/me/profile").json["games"] == 600
    guest.finish("r", mode="practice")
    read, record_from = [], history.record_from
    monkeypatch.setattr(history, "record_from", lambda *a: read.append(a) or record_from(*a))
    assert (guest.get("/me/profile").json["games"], len(read)) == (601, 1)
