"""What keeps one request from taking a worker's time or memory. `bench.routes` has the figures."""

import gc
import json
import os
import socket
import sys
import weakref
from base64 import b64encode
from collections import Counter
from itertools import count

import pytest
from gunicorn.http.body import Body, LengthReader
from spellchecker import SpellChecker

from api import solving
from api.request import MOST_VALUES
from cli import paced_reader
from games.boggle.board import parse_board
from games.boggle.solver import solve
from games.errors import IllegalMoveError
from games.words.lexicon import Lexicon
from play.off_the_loop import after_players
from seed import confinement
from store import history, pacing, room_copies
from store.word_counts import common_words, word_counts
from tests.support.packs import make_pack, numbered, rows_of
from tests.support.players import PASSWORD, refusal
from tests.support.processes import run
from tests.support.rooms import Table

STARTING_PRIORITY = os.getpriority(os.PRIO_PROCESS, 0)


@pytest.fixture
def database(real_database):
    return real_database


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("item", ["[]", "1", '"\\\\"', '"\\",\u2222"'])
def test_a_body_of_too_many_values_is_refused_with_the_limit(guest, item, encoding):
    body = f'{{"clues":[{",".join([item] * MOST_VALUES)}]}}'.encode(encoding)
    reply = guest.send("POST", "/packs/check", data=body)
    assert (reply.status_code, reply.json["error"]) == (
        400,
        "A body may hold at most 100,000 keys and values.",
    )


def test_the_fullest_pack_is_not_too_many_values_whatever_its_texts_hold(guest):
    source = dict.fromkeys(("title", "author", "date", "number"), '",[{\\')
    row = {"answer": "cat", "clue": "Pet" + ", [" * 40, "difficulty": 1, "source": source}
    reply = guest.post("/packs/check", clues=[row | {"also": ["cot"] * 20}] * 2000)
    assert len(reply.json["rows"]) == 2000


def test_a_huge_number_and_a_heap_of_wrong_rows_are_refused_at_the_first(guest):
    numbers = json.dumps({"clues": [10**200] * 1000})
    assert "at most 100 digits" in guest.send("POST", "/packs/check", data=numbers).json["error"]
    said = guest.post("/packs/check", clues=[{"answer": "cat"}] * 2000).json["error"]
    assert said == '"clues.0.clue": field required.'


def test_a_large_board_is_solved_in_a_process_with_the_same_reply(guest, context):
    board = "oslcabc elaidef tantghi mysejkl mnopqrs tuvwxyz"
    here = solving.solution(parse_board(board), context.words().lexicon.unsearched(), 5)
    reply = guest.post("/solve", board=board, min_length=5).json
    assert reply == json.loads(here) and "slate" in {entry["word"] for entry in reply["words"]}


def test_a_reply_of_too_many_words_is_refused_but_short_ones_left_out_do_not_count(monkeypatch):
    monkeypatch.setattr(solving, "MOST_WORDS", 2)
    board, words = parse_board("ca ts"), Lexicon(["cat", "cats", "cts", "act", "scat"])
    assert len(json.loads(solving.solution(board, words, 4))["words"]) == 2
    with pytest.raises(IllegalMoveError, match="at most 2 words"):
        solving.solution(board, words, 3)


def test_a_search_that_the_server_has_no_time_for_is_told_to_come_back(guest, monkeypatch):
    monkeypatch.setattr(confinement, "WALL_SECONDS", 0.001)
    reply = guest.post("/solve", board="ca ts", word_list=b64encode(b"cat").decode())
    assert (refusal(reply), reply.headers["Retry-After"]) == ((429, "busy"), "5")


def test_long_work_gives_way_between_its_items(players, monkeypatch):
    ann, pauses, ticks = players.account("Ann"), [], count()
    pack = make_pack(ann, numbered(200))

    class EveryItemIsSlow:
        monotonic, sleep = ticks.__next__, pauses.append

    monkeypatch.setattr(pacing, "time", EveryItemIsSlow)
    monkeypatch.setattr(pacing, "_resumed_at", -1)
    for path in (f"/packs/{pack['id']}", f"/packs/{pack['id']}/clues.csv", "/me/export.json"):
        pauses.clear()
        assert b"Word 199" in ann.get(path).data
        assert len(pauses) >= 400, path  # as each clue is read, and as it is written


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_an_export_begins_before_its_games_have_all_been_read(guest, database, monkeypatch, kind):
    guest.finish("r" * 10, mode="practice")
    game = database.games.find_one()
    database.games.insert_many(game | {"_id": str(n)} for n in range(299))
    read, stored_game = [], history.stored_game
    monkeypatch.setattr(history, "stored_game", lambda found: read.append(1) or stored_game(found))
    with guest.get(f"/me/export.{kind}") as reply:
        packets = iter(reply.response)
        assert next(packets) and 0 < len(read) < 150
        assert list(packets) and len(read) == 300


def test_a_worker_keeps_only_the_rooms_that_fit_and_the_rest_still_play(
    players, context, monkeypatch
):
    monkeypatch.setattr(room_copies, "MOST_BYTES", 50_000)
    tables = [Table(players.guest(), "boggle") for _ in range(4)]

    def kept():
        return [bool(context.store.rooms.last_known(table.code)) for table in tables]

    assert kept() == [False, False, True, True]
    tables[0].start()  # which makes it larger than all the room that there is
    assert tables[0].move(tables[0].owner, words=["cat"]).status_code == 200
    assert kept() == [True, False, False, False]


def test_requests_share_a_large_pack_while_it_is_unchanged_and_none_is_kept(players, context):
    ann, packs = players.account("Ann"), context.store.own_packs
    made = make_pack(ann, numbered(101))
    held = packs.get(made["id"])
    assert packs.get(made["id"]) is held
    ann.send("PUT", f"/packs/{made['id']}", json=made | {"clues": rows_of(numbered(102))})
    assert len(packs.get(made["id"]).clues) == 102
    watched, held = weakref.ref(held), None
    assert watched() is None


def test_a_search_lets_go_of_its_lexicon_without_a_collection():
    lexicon = Lexicon(["cat"])
    gc.disable()
    try:
        assert list(solve(parse_board("ca ts"), lexicon)) == ["cat"]
        watched, lexicon = weakref.ref(lexicon), None
        assert watched() is None
    finally:
        gc.enable()


def test_a_refused_body_is_thrown_away_in_small_pieces_with_pauses(monkeypatch):
    pauses, size = [], 100_000
    monkeypatch.setattr(paced_reader, "give_way", lambda: pauses.append(1))
    client, server = socket.socketpair()
    with client, server:
        client.sendall(b"a" * size)
        body = Body(LengthReader(paced_reader.PacedReader(server), size))
        assert (len(body.read(1024)), len(pauses)) == (1024, 1)
        assert (len(body.read()), len(pauses)) == (size - 1024, size // 8192)


def test_the_process_that_reads_a_list_starts_without_the_database_driver():
    """It would double the wait of a class whose lists arrive together."""
    check = "import sys, seed.preview.reading, api.solving; print('pymongo' in sys.modules)"
    assert run(sys.executable, "-c", check).stdout == "False\n"


def test_hashing_a_password_outside_a_worker_leaves_the_callers_priority():
    assert after_players(lambda: os.getpriority(os.PRIO_PROCESS, 0)) == STARTING_PRIORITY


def test_games_are_moved_and_erased_in_parts_to_the_last(players, guest, database):
    players.account("Ann"), guest.finish("r", mode="practice")
    game = database.games.find_one()
    database.games.insert_many(game | {"_id": str(n)} for n in range(449))
    guest.log_in("Ann", keep_guest=True)
    assert database.games.count_documents({"player": guest.user["id"]}) == 450
    guest.send("DELETE", "/me", json={"password": PASSWORD})
    assert database.games.count_documents({}) == 0


def test_our_reading_of_the_word_counts_is_the_packages_own():
    theirs = Counter(SpellChecker().word_frequency.dictionary)
    assert dict(word_counts()) == theirs
    assert list(common_words()) == [word for word, _ in theirs.most_common(25_000)]
