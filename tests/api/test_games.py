import pytest

from api.schemas.games import MoveOut
from games.chain import time_bonus
from play.sweeper import sweep
from tests.support.players import refusal, wrong_word


def test_a_new_game_opens_with_an_easy_row_and_a_minute(guest):
    reply = guest.send("POST", "/games")
    game, current = reply.json, reply.json["current"]
    assert reply.status_code == 201
    assert (game["mode"], game["status"], game["turn"], game["score"]) == (
        "classic",
        "playing",
        0,
        0,
    )
    assert game["remaining_ms"] == 60_000
    assert (current["col"], current["overlap"], current["difficulty"]) == (0, 0, 1)
    assert current["pattern"] == "_" * current["length"]


def test_a_right_guess_scores_and_wins_time(guest, clock):
    game = guest.start()
    answer = guest.answer_to(game)
    clock.advance(10)
    moved = guest.guess(game, answer.lower()).json
    expected = {"answer": answer, "guess": answer, "correct": True, "points": 6 * len(answer)}
    assert moved["result"].items() >= expected.items()
    assert moved["result"]["bonus"] == time_bonus(10, 50)
    assert moved["remaining_ms"] == (50 + time_bonus(10, 50)) * 1000
    assert (moved["turn"], moved["score"]) == (1, 6 * len(answer))


def test_a_wrong_guess_reveals_the_answer_and_adds_no_time(guest):
    game = guest.start()
    answer, moved = guest.answer_to(game), guest.play(game, "w")
    assert (moved["result"]["answer"], moved["result"]["correct"]) == (answer, False)
    assert moved["result"]["points"] == -(6 * len(answer) // 4)
    assert (moved["score"], moved["remaining_ms"]) == (0, 60_000)
    assert moved["current"]["pattern"].strip("_") in answer


def test_a_pass_costs_three_seconds(guest):
    moved = guest.play(guest.start(), "p")
    assert (moved["result"]["guess"], moved["result"]["points"], moved["remaining_ms"]) == (
        None,
        0,
        57_000,
    )


def test_a_guess_that_does_not_fit_costs_nothing(guest):
    game = guest.play(guest.start(), "r")
    before = guest.look(game)
    assert refusal(guest.guess(game, "Q" * 500)) == (422, "wrong_length")
    assert refusal(guest.guess(game, "Q" * game["current"]["length"])) == (422, "wrong_letters")
    assert guest.look(game) == before


def test_the_open_answer_and_clue_id_never_leave_the_server(guest, context):
    game = guest.play(guest.start(), "r")
    clue = context.store.games.get(game["id"]).game.current.clue
    for reply in (game, guest.look(game), guest.get("/me/export.json").json):
        assert f"'{clue.answer}'" not in str(reply)
        assert str(clue.id) not in str(reply)


def test_a_repeated_guess_gets_the_first_result_and_the_game_as_it_stands(guest):
    game = guest.start()
    first = guest.play(game, "r")
    later = guest.play(first, "p")
    repeat = guest.guess(game, guest.answer_to(game).lower()).json
    assert repeat == later | {"result": first["result"]}
    assert guest.skip(first).json == later


def test_other_guesses_for_past_and_future_turns_conflict(guest):
    game = guest.start()
    guest.play(game, "p")
    assert refusal(guest.guess(game, wrong_word(game))) == (409, "turn_taken")
    assert refusal(guest.guess(game, "")) == (409, "turn_taken")
    assert refusal(guest.skip(game | {"turn": 10**30})) == (409, "future_turn")


def test_a_guess_after_the_deadline_finds_the_game_over(guest, clock):
    game = guest.start()
    answer = guest.answer_to(game)
    clock.advance(60.9)
    assert guest.look(game)["status"] == "playing"
    clock.advance(0.1)
    assert refusal(guest.guess(game, answer)) == (409, "game_over")
    over = guest.look(game)
    assert (over["status"], over["current"], over["remaining_ms"]) == ("over", None, 0)
    assert (over["rows"], over["unanswered"]["answer"]) == ([], answer)


def test_a_whole_game_has_fifty_rows(guest):
    game = guest.play(guest.start(), "r" * 50)
    rows = guest.look(game)["rows"]
    assert (game["status"], game["current"]) == ("over", None)
    assert len({row["answer"] for row in rows}) == 50
    assert game["score"] == sum(row["points"] for row in rows) + 120


def test_no_one_can_read_or_play_anothers_game(players):
    game, other = players.guest().start(), players.guest()
    path = f"/games/{game['id']}"
    attempts = [other.get(path), other.skip(game), other.get("/games/nonsense")]
    attempts += [
        other.post(f"{path}/{part}", turn=0) for part in ("hints", "end", "reports", "challenge")
    ]
    assert {refusal(reply) for reply in attempts} == {(404, "game_not_found")}
    assert refusal(players.stranger().get(path)) == (401, "unauthenticated")


def test_a_returning_player_meets_no_clue_of_their_last_ten_games(guest, clock):
    clues = []
    for _ in range(11):
        clock.advance(1)
        game = guest.finish("r" * 9)
        clues += [row["clue"] for row in [*game["rows"], game["unanswered"]]]
    assert len(set(clues)) == len(clues) == 110


def test_the_sweeper_records_an_abandoned_game_once(guest, context, clock):
    game = guest.play(guest.start(), "rw")
    for minutes in (1.6, 3, 3):
        clock.advance(minutes=minutes)
        sweep(context)
    stored = context.store.games.get(game["id"])
    records = context.store.clue_edits.by_id(row.clue.id for row in stored.game.rows)
    counts = [
        (r.dealt, r.solved, r.plays) for r in (records[row.clue.id] for row in stored.game.rows)
    ]
    assert counts == [(1, 1, 1), (1, 0, 1), (1, 0, 0)]
    assert context.store.users.get(guest.user["id"]).bests == {"classic": game["score"]}


def test_recording_that_is_cut_short_counts_nothing_twice(guest, context, monkeypatch):
    game = guest.play(guest.start(), "r")
    with monkeypatch.context() as broken:
        broken.setattr(context.store.games, "mark_recorded", lambda *_: 1 / 0)
        assert refusal(guest.post(f"/games/{game['id']}/end")) == (500, "server_error")
    assert guest.look(game)["solved"][0] == {"plays": 1, "solved": 1}


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"turn": 0},
        {"turn": 0, "pass": False},
        {"turn": 0, "pass": True, "guess": "x"},
        {"turn": "0", "guess": "x"},
        {"turn": -1, "guess": "x"},
        {"turn": {"$ne": None}, "pass": True},
        {"turn": 0, "guess": {"$ne": None}},
    ],
)
def test_a_malformed_guess_is_a_bad_request(guest, body):
    reply = guest.post(f"/games/{guest.start()['id']}/guesses", **body)
    assert refusal(reply) == (400, "invalid_request")


@pytest.mark.parametrize("moves", ["r", "w", "p", "p" * 21])
def test_the_reply_to_a_guess_is_exactly_what_its_schema_says(guest, moves):
    reply = guest.play(guest.start(), moves)
    assert MoveOut.model_validate(reply).model_dump(mode="json") == reply


def test_a_guess_is_judged_by_when_it_arrived_however_slow_the_database(
    guest, context, clock, monkeypatch
):
    game, read = guest.start(), context.store.games.get
    answer = guest.answer_to(game)
    clock.advance(59)
    monkeypatch.setattr(context.store.games, "get", lambda id_: clock.advance(5) or read(id_))
    assert guest.guess(game, answer).json["result"]["time_ms"] == 59_000


def test_a_repeat_is_not_acknowledged_if_a_failover_undoes_the_first_try(
    guest, context, database, monkeypatch
):
    game, read = guest.start(), context.store.games.get
    before = database.games.find_one({"_id": game["id"]})
    guest.skip(game)

    def read_then_roll_back(game_id):
        stored = read(game_id)
        database.games.replace_one({"_id": game_id}, before)
        return stored

    with monkeypatch.context() as failover:
        failover.setattr(context.store.games, "get", read_then_roll_back)
        assert refusal(guest.skip(game)) == (503, "database_unavailable")
    assert guest.skip(game).json["turn"] == guest.look(game)["turn"] == 1
