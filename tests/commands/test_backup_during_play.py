"""A backup reads each collection at another moment. What is restored agrees with itself."""

import gzip
from collections import Counter

import bson
import pytest

from play import accounts
from play.hosting import players as hosting
from store.backup import batches_in
from store.bots import Call
from store.migrations import STEPS
from tests.support.classes import Classroom
from tests.support.packs import make_pack, set_homework, take
from tests.support.processes import ROOT
from tests.support.restores import contents
from tests.support.rooms import Table
from tests.support.traces import collections_naming


@pytest.fixture
def restore(command, tmp_path):
    def from_collections(collections):
        records = [
            {"kind": "acrosswords backup", "format": len(STEPS)},
            *({"collection": name, "documents": found} for name, found in collections.items()),
            {"end": True},
        ]
        (tmp_path / "torn").write_bytes(gzip.compress(b"".join(map(bson.encode, records))))
        return command("restore", tmp_path / "torn", "--yes")

    return from_collections


def torn(earlier, later, *read_earlier):
    kept = {name: found for name, found in later.items() if name not in read_earlier}
    return kept | {name: earlier[name] for name in read_earlier if name in earlier}


def check_boards(database, context):
    lines = list(database.scores.find())
    assert lines and all(database.games.find_one({"_id": line["game"]}) for line in lines)
    for board in {page["board"] for page in (*lines, *database.score_counts.find())}:
        true = Counter(line["score"] for line in lines if line["board"] == board)
        assert +context.store.scores.counts(board) == true


def test_what_was_read_after_the_games_loses_all_that_came_from_later_games(
    players, context, database, restore, command
):
    ann, ben = players.account("Ann"), players.account("Ben")
    kept, sent_later = ann.finish("r"), ben.finish("rr")
    command("seed", ROOT / "examples" / "starter.puz", "--pack", "Starter")
    homework = set_homework(ann, make_pack(ann))
    taken = take(ben, homework, "Ben", "r")
    earlier = contents(database)
    ann.send("DELETE", f"/assignments/{homework['id']}")
    make_pack(players.account("Dev"))
    lost_link, link = ann.link(ann.finish("rrr")), ben.link(sent_later)
    newcomer = players.account("Cat")
    newcomer.finish("rrrr")
    newcomer.post("/leagues", name="Family", nickname="Cat")
    Table(ann, "boggle")
    database.packs.update_many({}, {"$set": {"clues": 3}})
    context.store.bots.log(7, Call(context.now(), "health", "", 200, "", 1, None))

    restore(torn(earlier, contents(database), "meta", "users", "games", "room_presence"))

    check_boards(database, context)
    board = context.store.scores.lines_of(ann.user["id"])["classic:all"]
    assert (board.game, board.score) == (kept["id"], kept["score"])
    assert [ann.get(f"/challenges/{each}").status_code for each in (lost_link, link)] == [404, 200]
    assert [found["_id"] for found in database.chains.find()] == [f"challenge:{link}"]
    assert context.store.games.get(sent_later["id"]).source.chain == f"challenge:{link}"
    assert collections_naming(database, newcomer.user["id"]) == set()
    assert [pack.clues for pack in context.store.packs.all()] == [10]
    assert database.bot_calls.count_documents({}) == 0
    assert context.store.games.get(taken["id"]).handed_to is None
    assert database.own_packs.distinct("owner") == [ann.user["id"]]
    room = database.rooms.find_one()
    assert database.room_presence.distinct("_id") == [room["seats"][0]["id"]]
    assert context.store.meta.next_number() > max(room["number"], room["seats"][0]["id"])


def test_an_earlier_releases_order_with_the_users_last_loses_no_one_who_stayed(
    players, context, database, restore, command
):
    ann, gone, guest = players.account("Ann"), players.account("Gone"), players.guest()
    ann.finish("r")
    gone.finish("rr")
    as_guest = guest.finish("rrr")
    command("seed", ROOT / "examples" / "starter.puz", "--pack", "Starter")
    daily = ann.play(ann.start(mode="daily"), "rr")
    earlier = contents(database)
    accounts.erase(context, gone.user["id"])
    guest.log_in("Ann", keep_guest=True)
    command("packs", "remove", "Starter", "--yes")
    namesake = earlier["users"][0] | {"_id": "f" * 24, "name": "ANN", "name_key": "ann"}
    later = contents(database)
    del later["chains"]
    later["users"].append(namesake)

    said = restore(torn(earlier, later, "clues", "games", "scores"))

    check_boards(database, context)
    assert 'Its earlier owner is now "Ann 2"' in said
    assert context.store.users.named("ann 2").id == ann.user["id"]
    assert context.store.scores.lines_of(ann.user["id"])["classic:all"].game == as_guest["id"]
    assert collections_naming(database, gone.user["id"]) == set()
    assert database.clues.count_documents({"pack": "starter"}) == 0
    assert ann.play(daily, "r")["status"] == "playing"
    assert (
        players.guest().start(mode="daily")["current"]["clue"]
        == (ann.look(daily)["rows"][0]["clue"])
    )


def test_a_profiles_totals_lose_the_games_that_the_backup_missed(players, database, clock, restore):
    ann = players.account("Ann")
    ann.finish("r")
    earlier = contents(database)
    ann.finish("rr")
    clock.advance(minutes=10)
    assert ann.get("/me/profile").json["games"] == 2

    restore(torn(earlier, contents(database), "games"))

    assert ann.get("/me/profile").json["games"] == 1


@pytest.mark.parametrize("last_read_earlier", ["games", "class_reports", "rooms"])
def test_a_class_game_that_ends_meanwhile_has_its_results_or_goes_on(
    players, database, restore, command, tmp_path, last_read_earlier
):
    teacher, pupil = players.account("Teacher"), players.guest()
    pupil.finish("r")
    room = Classroom(teacher, pupil, rows=1).start()
    earlier = contents(database)
    room.right(pupil)
    command("backup", tmp_path / "whole")
    order = list(dict.fromkeys(name for name, _ in batches_in(tmp_path / "whole")))

    restore(torn(earlier, contents(database), *order[: order.index(last_read_earlier) + 1]))

    is_playing = bool(database.rooms.find_one({"status": "playing"}))
    assert len(teacher.get("/classes").json["results"]) == (0 if is_playing else 1)


def test_a_rename_that_the_backup_missed_is_undone_in_rooms_too(players, database, restore):
    ann, guest = players.account("Ann"), players.guest()
    table = Table(ann, "boggle")
    guest.post(f"{table.path}/seats", name="Visitor")
    earlier = contents(database)
    ann.send("PATCH", "/me", json={"name": "Anne"})
    assert database.rooms.distinct("seats.name") == ["Anne", "Visitor"]

    restore(torn(earlier, contents(database), "users"))

    assert database.rooms.distinct("seats.name") == ["Ann", "Visitor"]


def test_a_ban_that_is_lifted_meanwhile_still_holds_in_leagues(players, context, database, restore):
    ann = players.account("Ann")
    ann.post("/leagues", name="Family", nickname="Ann")
    banned = hosting.ban(context, hosting.named(context, "Ann"), "")
    earlier = contents(database)
    hosting.unban(context, banned)

    restore(torn(earlier, contents(database), "users"))

    assert database.leagues.find_one()["members"] == earlier["leagues"][0]["members"]
