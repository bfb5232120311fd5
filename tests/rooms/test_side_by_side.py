"""Races and Boggle, in which each seat moves in a part of its own."""

from collections import Counter
from dataclasses import replace
from random import Random

import bson
import pytest

from api.factory import create_app
from api.settings import Settings
from games.boggle import solution
from store.store import Store
from tests.support.packs import make_pack
from tests.support.players import Player, refusal
from tests.support.rooms import Table
from tests.support.streams import changes
from tests.support.together import together

PASS = {"pass": True}


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def on_either(context, database):
    """Makes a player into that player at each of two workers."""
    other = replace(context, store=Store(database))
    app = create_app(other, Settings(rate_limits=False))
    return lambda player: (player, Player(app, other, player.token))


def brief_move(table, player, **move):
    return table.post(player, "moves?view=changes", **move)


def answers(table):
    return [row.clue.answer for row in table.stored.state.shared.chain]


def test_with_view_changes_a_move_tells_its_mover_and_the_others_only_what_changed(players, clock):
    bob = players.guest()
    table = Table(players.guest(), "race", bob).start()
    with changes(bob, table) as events:
        first, answer = next(events), answers(table)[0]
        clock.advance(2)
        reply, event = brief_move(table, table.owner, turn=0, guess=answer).json, next(events)
    whole = table.view()
    assert reply.keys() == {"version", "now", "result", "state"}
    assert (reply["result"], reply["version"]) == (whole["state"]["rows"][0], whole["version"])
    assert reply["state"].items() <= whole["state"].items()
    assert (reply["state"]["turn"], "rows" in reply["state"]) == (1, False)
    row = {"correct": True, "passed": False, "points": 6 * len(answer), "time_ms": 2000}
    assert event == {
        "version": reply["version"],
        "now": first["now"] + 2000,
        "changes": {"state.players.0.score": 6 * len(answer), "state.players.0.rows": [row]},
    }
    assert first["state"]["ends_at"] - event["now"] == 58_000


def test_no_move_conflicts_with_another_seats_or_reads_it(players, on_either, context, monkeypatch):
    bob, cy = players.guest(), players.guest()
    table = Table(players.guest(), "race", bob, cy).start()
    table.unseat(on_either(cy)[1], table.view(cy)["you"])
    brief_move(table, on_either(bob)[1], turn=0, **PASS)
    with monkeypatch.context() as patch:
        patch.delattr(type(context.store.rooms), "get_many")
        assert brief_move(table, table.owner, turn=0, **PASS).json["state"]["turn"] == 1
        assert brief_move(table, bob, turn=1, **PASS).json["state"]["turn"] == 2
    assert [len(player["rows"]) for player in table.view()["state"]["players"]] == [1, 2, 0]


def test_watchers_are_not_given_a_move_under_an_earlier_version(players, on_either, context):
    """Or the move's own version would bring no event, and its mover would wait for one."""
    bob, rooms = players.guest(), context.store.rooms
    table = Table(players.guest(), "race", bob).start()
    first = brief_move(table, table.owner, turn=0, **PASS).json["version"]
    assert rooms.known_since(table.code, first).version == first
    brief_move(table, on_either(bob)[1], turn=0, **PASS)
    last = brief_move(table, table.owner, turn=1, **PASS).json["version"]
    assert rooms.known_since(table.code, first) is None
    assert table.stored.version == rooms.known_since(table.code, first).version == last


def test_every_acknowledged_move_is_stored_once_and_counts(players, on_either):
    """Each is sent to both workers at once, and all the racers come to the end together."""
    racers = [players.guest() for _ in range(6)]
    table = Table(racers[0], "race", *racers[1:]).start()
    ways, words = [way for racer in racers for way in on_either(racer)], answers(table)

    def run(number):
        moves = [{"guess": word} for word in words[:2]] + [PASS] * len(words)
        results = []
        for turn, move in enumerate(moves[: len(words)]):
            reply = brief_move(table, ways[number], turn=turn, **move)
            if reply.status_code != 200:
                assert refusal(reply) in ((409, "game_over"), (409, "not_playing"))
                break
            results.append(reply.json["result"])
        return results

    told = together(len(ways), run)
    assert table.stored.status == "over"
    for place, racer in enumerate(racers):
        room = table.view(racer)
        assert room["state"]["rows"] == max(told[2 * place : 2 * place + 2], key=len)
        scores = {standing["seat"]: standing["score"] for standing in room["standings"]}
        assert scores[room["you"]] == room["state"]["score"] > 0


@pytest.fixture
def sprint(players):
    """A race of one row, and the racer who is not its owner."""
    ann, bob = players.account("Ann"), players.guest()
    pack = make_pack(ann, {"ROOT": "It holds a plant in the soil"})
    return Table(ann, "race", bob, pack=pack["id"]).start(), bob


def test_the_last_move_ends_a_race_in_one_write_and_no_worker_reads_its_chain_again(
    sprint, on_either, context, monkeypatch
):
    table, bob = sprint
    before = brief_move(table, table.owner, turn=0, **PASS).json["version"]
    elsewhere = on_either(bob)[1].context.store.rooms
    course = elsewhere.get(table.code).state.shared
    with monkeypatch.context() as patch:
        patch.delattr(type(context.store.rooms), "get_many")
        assert brief_move(table, bob, turn=0, guess="ROOT").json["version"] == before + 1
    ended = elsewhere.get(table.code)
    assert (ended.status, ended.version) == ("over", before + 1)
    assert [standing.score for standing in ended.standings] == [25, 0]
    assert ended.state.shared is course


@pytest.mark.parametrize("fails_over", [False, True])
def test_a_last_move_made_on_an_outdated_copy_loses_no_other(
    sprint, on_either, database, fails_over
):
    """After the failover, the copy has the room's version and stamp, and a move that was undone."""
    table, bob = sprint
    if fails_over:
        before = database.rooms.find_one({"_id": table.code})
        brief_move(table, table.owner, turn=0, **PASS)
        database.rooms.replace_one({"_id": table.code}, before)
    brief_move(table, on_either(table.owner)[1], turn=0, guess="ROOT")
    brief_move(table, bob, turn=0, **PASS)
    assert [standing["score"] for standing in table.view()["standings"]] == [25, 0]


def test_a_word_that_lands_as_the_round_is_being_ended_counts(
    players, on_either, context, clock, monkeypatch
):
    ann, rooms, save = players.guest(), context.store.rooms, context.store.rooms.save
    table = Table(ann, "boggle").start()
    word, late = table.stored.state.shared.round.possible(context.words())[0], on_either(ann)[1]

    def move_then_save(room):
        monkeypatch.setattr(rooms, "save", save)
        clock.advance(-1)  # it arrived in time
        assert brief_move(table, late, words=[word]).status_code == 200
        return save(room)

    monkeypatch.setattr(rooms, "save", move_then_save)
    clock.advance(61)
    table.run_chores()
    assert table.view()["standings"][0]["score"] > 0
    assert refusal(brief_move(table, late, words=[word])) == (409, "not_playing")


def test_a_crowd_that_joins_at_once_fills_a_race_and_no_more(players, on_either):
    table = Table(players.guest(), "race")
    crowd = [on_either(players.guest())[n % 2] for n in range(45)]
    replies = together(45, lambda n: table.post(crowd[n], "seats", name="Pupil"))
    assert Counter(reply.status_code for reply in replies) == {200: 39, 422: 6}
    seats = table.view()["seats"]
    assert {r.json.get("you") for r in replies} - {None} == {seat["id"] for seat in seats[1:]}
    assert len({seat["name"] for seat in seats}) == 40


def test_a_finished_run_keeps_its_place_when_its_racer_leaves(players, clock):
    bob, cy = players.guest(), players.guest()
    table = Table(players.guest(), "race", bob, cy).start()
    words, (ann_seat, bob_seat, cy_seat) = answers(table), (s.id for s in table.stored.seats)
    for racer, rows in ((bob, 2), (cy, 3), (table.owner, 1)):
        for turn in range(rows):
            table.move(racer, turn=turn, guess=words[turn])
    table.unseat(cy, cy_seat)
    while (state := table.view(bob)["state"])["status"] == "playing":
        table.move(bob, turn=state["turn"], **PASS)
    table.unseat(bob, bob_seat)
    standings = table.run_until_over(clock)["standings"]
    assert [standing["seat"] for standing in standings] == [bob_seat, ann_seat, cy_seat]


@pytest.mark.parametrize("game", ["race", "boggle"])
def test_a_person_who_has_finished_does_not_wait_for_house_bots(guest, game):
    table = Table(guest, game)
    bot = table.post(guest, "ai_players", strength="hard").json["ai_player_id"]
    room = table.start().view()
    while room["status"] == "playing":
        room = table.move(guest, turn=room["state"]["turn"], words=[], done=True, **PASS).json
    assert room["standings"][0]["seat"] == bot
    assert room["standings"][0]["score"] > 10


def test_a_clock_that_was_put_back_does_not_keep_a_room_due(players, context, clock):
    bob = players.guest()
    table = Table(players.guest(), "race", bob).start()
    for racer in (table.owner, bob):
        table.move(racer, turn=0, guess=answers(table)[0])
    clock.advance(20)
    for _ in range(2):
        clock.advance(21)
        together(2, lambda n: table.view((table.owner, bob)[n]))
        table.run_chores()
    assert (context.store.rooms.due(clock.now(), 9), table.stored.status) == ([], "playing")


def test_junk_words_are_counted_but_do_not_grow_a_room(guest, database):
    table, rng = Table(guest, "boggle").start(), Random(1)
    for _ in range(4):
        table.move(guest, words=["".join(rng.choices("jkqvxz", k=40)) for _ in range(300)])
    assert table.view()["state"]["guesses"] == 1200
    assert len(bson.encode(database.rooms.find_one())) < 2000


def test_a_board_is_solved_once(guest, monkeypatch):
    table, solved, solve = Table(guest, "boggle").start(), [], solution.solve
    solution.solution.cache_clear()
    monkeypatch.setattr(solution, "solve", lambda *board: solved.append(board) or solve(*board))
    for word in ("tea", "ten"):
        table.move(guest, words=[word])
        table.view()
    table.move(guest, words=[], done=True)
    table.post(guest, "challenge")
    assert table.view()["state"]["results"] == table.view()["state"]["results"] is not None
    assert len(solved) == 1
