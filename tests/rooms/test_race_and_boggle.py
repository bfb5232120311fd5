from base64 import b64encode

from tests.support.packs import make_pack
from tests.support.players import refusal
from tests.support.rooms import Table


def test_racers_share_a_chain_but_not_a_clock_or_an_answer(players, clock):
    bob = players.guest()
    table = Table(players.guest(), "race", bob).start()
    answer = table.stored.state.shared.chain[0].clue.answer
    for _ in range(2):
        moved = table.move(table.owner, turn=0, guess=answer).json
    assert (moved["result"]["correct"], moved["state"]["remaining_ms"]) == (True, 74_000)
    seen = table.view(bob)["state"]
    assert (seen["remaining_ms"], seen["players"][0]["score"]) == (60_000, 6 * len(answer))
    clock.advance(61)
    assert (table.view(bob)["state"]["status"], table.view(bob)["status"]) == ("over", "playing")
    assert f"'{answer}'" not in str(table.view(bob))
    clock.advance(14)
    assert [standing["rank"] for standing in table.view()["standings"]] == [1, 2]
    assert table.view(bob)["state"]["unanswered"]["answer"] == answer


def test_on_a_pack_the_quicker_of_equal_scores_wins(players, clock):
    slow, *others = racers = [players.account("Slow"), *(players.guest() for _ in range(4))]
    quick, as_quick, passer, _idler = others
    pack = make_pack(slow, {"ROOT": "It holds a plant in the soil"})
    table = Table(slow, "race", *others, pack=pack["id"]).start()
    table.move(passer, turn=0, **{"pass": True})
    for racer, after in ((quick, 2), (as_quick, 0), (slow, 1.5)):
        clock.advance(after)
        table.move(racer, turn=0, guess="ROOT")
    room = table.run_until_over(clock)
    ends = {end["seat"]: (end["score"], end["rank"]) for end in room["standings"]}
    score = room["state"]["score"]
    assert [ends[table.view(racer)["you"]] for racer in racers] == [
        (score, 3),
        (score, 1),
        (score, 1),
        (0, 4),
        (0, 4),
    ]
    assert [p["total_ms"] for p in room["state"]["players"]] == [3500, 2000, 2000, None, None]


def test_with_no_pack_equal_scores_tie_whatever_their_times(players, clock):
    bob = players.guest()
    table = Table(players.guest(), "race", bob).start()
    for turn, row in enumerate(table.stored.state.shared.chain):
        for racer in (table.owner, bob):
            clock.advance(0.1)
            table.post(racer, "moves?view=changes", turn=turn, guess=row.clue.answer)
    assert [standing["rank"] for standing in table.view()["standings"]] == [1, 1]


def words_on(table, count):
    board = " ".join(map("".join, table.view()["state"]["board"]))
    return [
        entry["word"] for entry in table.owner.post("/solve", board=board).json["words"][:count]
    ]


def test_boggle_keeps_words_secret_for_a_minute_then_shows_all(players, clock):
    bob = players.guest()
    table = Table(players.guest(), "boggle", bob, size=5).start()
    (word,) = words_on(table, 1)
    verdicts = table.move(table.owner, words=[word, word.upper(), "zzzz"]).json["result"]["words"]
    assert [(v["verdict"], v["points"]) for v in verdicts] == [
        ("found", 11),
        ("repeated", 0),
        ("not_on_board", 0),
    ]
    assert word not in str(table.view(bob))
    clock.advance(61)
    assert refusal(table.move(bob, words=[word])) == (409, "not_playing")
    state = table.view()["state"]
    tiles = [tile for row in state["board"] for tile in row]
    assert (state["guesses"], len(tiles), len(state["results"]["best_missed"])) == (2, 25, 12)
    assert all(
        "".join(tiles[cell] for cell in w["path"]) == w["word"] for w in state["results"]["words"]
    )
    assert [standing["score"] for standing in table.view()["standings"]] == [11, 0]


def test_a_finished_board_is_sent_to_a_friend_and_outlives_its_room(players, clock):
    table, friend = Table(players.guest(), "boggle", scoring="blitz").start(), players.guest()
    assert refusal(table.post(table.owner, "challenge")) == (409, "game_not_over")
    words = words_on(table, 2)
    sent = table.move(table.owner, words=words, done=True).json
    link = table.post(table.owner, "challenge").json["id"]
    clock.advance(days=2)
    table.run_chores()
    room = friend.post("/rooms", challenge=link).json
    started = friend.post(f"/rooms/{room['id']}/start").json
    assert [started["state"][key] for key in ("board", "bonuses")] == [
        sent["state"][key] for key in ("board", "bonuses")
    ]
    assert words[0] not in str([room, started, friend.get(f"/room-challenges/{link}").json])
    over = friend.post(f"/rooms/{room['id']}/moves", words=[], done=True).json
    assert over["state"]["results"]["sender"] == {
        "name": "Owner",
        "score": sent["standings"][0]["score"],
    }


def test_the_solver_route_lists_words_longest_first_from_any_list(players):
    own = b64encode("Late\r\nTALENT\r\nslate\r\nzebra\r\n".encode("utf-16") * 1000).decode()
    solved = players.stranger().post("/solve", board="OSLC/ELAI/TANT/MYSE", word_list=own).json
    assert [(entry["word"], entry["score"]) for entry in solved["words"]] == [
        ("slate", 2),
        ("late", 1),
    ]
    assert refusal(players.stranger().post("/solve", board="abc de")) == (422, "bad_board")
    assert solved["read_as"] is None


def test_the_solver_route_tells_its_guess_and_takes_an_encoding(players):
    def solved(saved_as, **named):
        own = b64encode("élan\nmêlée\ncrème brûlée\n".encode(saved_as)).decode()
        return players.stranger().post("/solve", board="el na", word_list=own, **named)

    guessed, named = solved("cp1252").json, solved("cp850", encoding="cp850").json
    assert (guessed["words"][0]["word"], guessed["read_as"]) == ("elan", "Windows-1252")
    assert (named["words"][0]["word"], named["read_as"]) == ("elan", None)
    for unfit in ("utf-8", "zip", "punycode", "a\0", ""):
        assert refusal(solved("cp850", encoding=unfit)) == (422, "bad_word_list")


def test_a_repeat_is_played_anew_if_a_failover_undoes_the_first_try(players, database):
    ann = players.guest()
    table = Table(ann, "race", players.guest()).start()
    before = database.rooms.find_one({"_id": table.code})
    table.move(ann, turn=0, **{"pass": True})
    database.rooms.replace_one({"_id": table.code}, before)
    assert table.move(ann, turn=0, **{"pass": True}).status_code == 200
    assert table.view()["state"]["turn"] == 1
