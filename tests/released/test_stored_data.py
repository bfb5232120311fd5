"""What a release stored opens whole, and its games go on."""

import csv
import io
import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import time_machine

from play.bots.webhooks import Webhooks
from play.context import Context
from play.sweeper import sweep
from store.connection import connect
from store.restore import restore_backup
from store.store import Store
from tests.released.record import a_move
from tests.support.players import PASSWORD, Player
from tests.support.rooms import Table

RELEASES = sorted(Path(__file__).parent.glob("format-*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def facts(release):
    return json.loads((release / "facts.json").read_text("utf-8"))


@pytest.fixture
def database(mongod, release):
    """A restore lays the data out as its release did, and then migrates it as a start would."""
    database = connect(f"{mongod}/released")
    with database.client:
        restore_backup(database, release / "database.gz")
        yield database


@pytest.fixture
def context(database, facts, clock):
    clock.set(facts["now"])
    with time_machine.travel(clock.now()):
        # The recorded bot's port is no longer ours, and this refuses to call it.
        yield Context(Store(database), clock.now, Random(1), webhooks=Webhooks(allow_private=False))


@pytest.fixture
def people(app, context, facts):
    return {who: Player(app, context, token) for who, token in facts["tokens"].items()}


def cut_to(old, new):
    """The new reply without the fields that have been added since."""
    if isinstance(old, dict) and isinstance(new, dict):
        if "most_seats" in old:  # a room may come to hold more, but never fewer
            new = new | {"most_seats": min(old["most_seats"], new["most_seats"])}
        return {name: cut_to(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def check_replies(people, release):
    for who, replies in json.loads((release / "replies.json").read_text("utf-8")).items():
        people[who].get("/me/export.json").get_data()
        for path, old in replies.items():
            assert cut_to(old, people[who].send("GET", path).json) == old, (who, path)


def test_everyone_is_told_all_that_the_release_told_them(people, release):
    check_replies(people, release)


def test_the_csv_export_keeps_the_released_columns_in_their_places(people):
    released = (
        "player game_id game_mode game_pack game_started_at game_score row clue col overlap "
        "difficulty hints answer guess correct points bonus time_ms left_ms "
    )
    text = people["ann"].get("/me/export.csv").data.decode("utf-8-sig")
    assert " ".join(next(csv.reader(io.StringIO(text)))).startswith(released)


def test_a_profile_counts_the_releases_games_once_beside_new_ones(people, release, clock):
    old = json.loads((release / "replies.json").read_text("utf-8"))["ann"]["/me/profile"]
    ann = people["ann"]
    assert ann.get("/me/profile").json["games"] == old["games"] > 0
    ann.finish("rw", mode="practice")
    for _ in range(3):
        games = ann.get("/me/games", limit=100).json["games"]
        profile = ann.get("/me/profile").json
        assert profile["games"] == len(games) > old["games"]
        assert sum(level["right"] for level in profile["accuracy"]) == sum(
            game["right"] for game in games
        )
        clock.advance(minutes=6)


def test_a_field_that_this_program_does_not_know_is_passed_over(people, release, database):
    for name in database.list_collection_names():
        database[name].update_many({}, {"$set": {"from_another_version": 1}})
    check_replies(people, release)


def test_a_cookie_and_a_password_still_work(app, facts, players):
    page = app.test_client()
    for name, value in facts["cookies"].items():
        page.set_cookie(name, value)
    csrf = {"X-CSRF-Token": facts["cookies"]["acrosswords_csrf"]}
    assert page.get("/api/v1/me").json["user"]["name"] == "Zoë"
    assert page.post("/api/v1/games", headers=csrf).status_code == 201
    assert players.stranger().post("/sessions", name="bob", password=PASSWORD).status_code == 200


def test_open_games_play_on_to_the_boards(people, facts, context, clock):
    scores = {}
    for mode, (who, game_id) in facts["open_games"].items():
        before = people[who].look({"id": game_id})
        after = people[who].play(before, "rr")
        assert (after["mode"], after["turn"]) == (mode, before["turn"] + 2)
        assert after["score"] > before["score"]
        scores[mode] = after["score"]
    clock.advance(600)
    sweep(context)
    assert context.store.games.get(facts["timed_out"]).recorded
    board = people["guest"].sign_up("Cy").get("/leaderboards", mode="daily").json
    assert (board["players"], board["you"]["score"]) == (3, scores["daily"])


def test_a_game_in_play_still_avoids_its_players_last_clues(facts, context, people):
    _, game_id = facts["open_games"]["classic"]
    earlier = people["ann"].get("/me/games").json["games"]
    met = {row.clue.id for game in earlier for row in context.store.games.get(game["id"]).game.rows}
    assert set(context.store.games.get(game_id).source.seen) == met


def test_todays_bank_keeps_the_counts_reports_and_fixes_of_its_unchanged_clues(context, bank):
    store, today = context.store, {clue.id: clue for clue in bank}
    fixed = next(r.clue for r in store.clue_edits.played(1) if r.clue.id in today)
    store.clue_edits.reword(fixed.id, fixed.answer, "The host's own words")
    before, reports = store.clue_edits.by_id(today), store.reports.all()
    store.clues.replace_bank([today[id_] for id_ in before])
    after = store.clue_edits.by_id(today)
    assert after.pop(fixed.id).clue == replace(fixed, text="The host's own words")
    assert after == {id_: replace(before[id_], clue=today[id_]) for id_ in after}
    assert any(record.solved for record in after.values())
    assert any(record.clue.wordplay for record in after.values())
    assert any(record.clue.also for record in after.values())
    assert store.reports.all() == reports != []


def test_links_and_packs_can_still_be_played(guest, facts):
    assert guest.finish("rr", mode="challenge", challenge=facts["challenge"])["rivals"][0]["sender"]
    assert guest.answer_to(guest.start(pack="animals")) in ("OTTER", "ERMINE", "NEWT")
    room = guest.post("/rooms", challenge=facts["sent_board"]).json
    assert guest.post(f"/rooms/{room['id']}/start").json["state"]["scoring"] == "blitz"


def test_a_move_in_each_room_game_is_answered_as_the_release_answered_it(people, release):
    for made in json.loads((release / "moves.json").read_text("utf-8")):
        reply = people[made["who"]].post(made["path"], **made["move"]).json
        assert cut_to(made["reply"], reply) == made["reply"]


def test_every_room_in_play_takes_a_move_and_comes_to_its_end(people, facts, context, clock):
    tables = [Table.at(people["ann"], code) for code in facts["rooms"].values()]
    for table in tables:
        room = table.stored
        seats = {table.view(people[who])["you"]: people[who] for who in ("ann", "guest")}
        for seat in seats.keys() & room.rules.to_move(room.state):
            move = a_move(room, table.view(seats[seat])["state"], context)
            assert table.move(seats[seat], **move).json["version"] > room.version
    for table in tables:
        assert table.run_until_over(clock)["standings"][0]["score"] > 0
