from tests.support.players import refusal


def answers(game):
    return [row["answer"] for row in game["rows"]]


def test_everyone_gets_the_same_chain_whatever_they_answer(players):
    games = [players.guest().finish(moves, mode="daily") for moves in ("rrrrr", "wprwp")]
    assert answers(games[0]) == answers(games[1])


def test_the_daily_changes_at_the_players_own_midnight(players, clock):
    clock.set("2099-06-10T03:59:59Z")
    before = players.guest().finish("rrr", mode="daily", tz="America/New_York")
    london = players.guest().finish("rrr", mode="daily", tz="Europe/London")
    assert players.stranger().get("/dailies", tz="America/New_York").json["next_in_ms"] == 1000
    clock.advance(1)
    after = players.guest().finish("rrr", mode="daily", tz="America/New_York")
    assert [game["date"] for game in (before, london, after)] == [
        "2099-06-09",
        "2099-06-10",
        "2099-06-10",
    ]
    assert answers(before) != answers(london) == answers(after)


def test_a_daily_in_play_is_resumed_not_restarted(guest):
    game = guest.play(guest.start(mode="daily"), "r")
    again = guest.post("/games", mode="daily")
    assert (again.status_code, again.json["id"], again.json["turn"]) == (200, game["id"], 1)


def test_only_the_first_attempt_is_ranked(players):
    ann = players.account("ann")
    first, replay = ann.finish("r", mode="daily"), ann.finish("rrrr", mode="daily")
    assert (first["rankable"], replay["rankable"]) == (True, False)
    assert ann.get("/leaderboards", mode="daily").json["you"]["score"] == first["score"]
    assert [game["id"] for game in ann.get("/dailies").json["played"]] == [first["id"]]


def test_a_request_that_wants_no_replay_gets_the_finished_attempt(guest):
    first = guest.finish("r", mode="daily")
    again = guest.post("/games", mode="daily", replay=False)
    assert (again.status_code, again.json["id"]) == (200, first["id"])


def test_the_archive_is_unranked_and_has_no_future(players):
    ann = players.account("ann")
    assert not ann.finish("r", mode="daily", date="2099-06-09")["rankable"]
    assert ann.get("/leaderboards", mode="daily", period="all").json["top"] == []
    assert refusal(ann.post("/games", mode="daily", date="2099-06-11")) == (422, "future_daily")
    assert refusal(ann.post("/games", mode="daily", date="0001-01-01")) == (422, "old_daily")


def test_dailies_use_only_the_built_in_bank(guest, context, bank, small_bank):
    context.store.clues.add_imported([clue for clue in bank[::40] if clue not in small_bank], "")
    rows = guest.finish("r" * 20, mode="daily")["rows"]
    assert {row["clue"] for row in rows} <= {clue.text for clue in small_bank}


def test_the_streak_comes_from_dailies_played_on_their_day(guest, clock):
    for _ in range(2):
        guest.finish("r", mode="daily")
        clock.advance(days=1)
    assert guest.get("/dailies").json["streak"] == {"current": 2, "longest": 2}
    clock.advance(days=1)
    guest.finish("r", mode="daily", date="2099-06-12")
    guest.finish("r", mode="daily")
    assert guest.get("/me/profile").json["streak"] == {"current": 1, "longest": 2}


def test_a_flag_that_is_off_may_be_sent_with_any_mode(guest):
    assert guest.post("/games", mode="classic", replay=False, missed=False).status_code == 201
