"""Deleting, renaming and merging reach all that a player owns, even when they are cut short."""

from dataclasses import replace
from itertools import count

import pytest

from api.factory import create_app
from api.settings import Settings
from play import accounts
from play.belongings import BELONGINGS
from play.bots.webhooks import Webhooks
from play.sweeper import sweep
from tests.support.classes import play_a_class
from tests.support.hosting import take_down
from tests.support.leagues import Club, climb
from tests.support.packs import make_pack, numbered, set_homework, take
from tests.support.players import PASSWORD, Players, refusal
from tests.support.rooms import Table
from tests.support.traces import collections_naming, crash_after
from tests.support.webhook import FakeBot

NAME = "Zebedee Quux"
IMPERSONAL = {
    "clues",
    "day_counts",
    "held_names",
    "meta",
    "packs",
    "room_presence",
    "rate_counters",
    "rate_windows",
    "score_counts",
    "summits",
}


@pytest.fixture
def database(real_database):
    return real_database


@pytest.fixture
def context(context):
    return replace(context, webhooks=Webhooks(allow_private=True))


@pytest.fixture
def players(context, database):
    """With rate limits on, since their counts are stored too."""
    return Players(create_app(context, Settings(), database), context)


@pytest.fixture
def bot():
    bot = FakeBot()
    yield bot
    bot.close()


def send_a_board(sender, taker):
    alone = Table(sender, "boggle").start()
    alone.move(sender, words=[], done=True)
    board = alone.post(sender, "challenge").json["id"]
    taken = Table.at(taker, taker.post("/rooms", challenge=board).json["id"]).start()
    taken.move(taker, words=[], done=True)
    return board, taken


def do_everything(player, friend, bot, clock):
    """Returns the addresses at which others can read about the player."""
    game = player.finish("rr")
    link = player.link(game)
    taken = friend.finish("r", mode="challenge", challenge=link)
    player.post(f"/games/{game['id']}/reports", turn=0)
    player.finish("r", mode="daily")
    take(player, set_homework(friend, make_pack(friend)), "Zeb", "r")
    if player.user["name"]:
        take(friend, set_homework(player, make_pack(player)), "Friend", "r")
        take_down(player.context, make_pack(player, name="Gone", words=numbered(2)))
        friend.post("/name-reports", name=player.user["name"])
    player.post("/name-reports", name="Friend")
    player.start()
    player.post("/bots", name="Own bot", webhook_url=bot.url, games=["race"])

    finished = Table(player, "boggle", friend).start()
    friend.post(f"{finished.path}/moves", words=[], done=True)
    finished.move(player, words=[], done=True)
    board, on_board = send_a_board(player, friend)
    friends_board, _ = send_a_board(friend, player)

    running = Table(friend, "penguins", player, turn_seconds=None)
    rival = friend.post("/bots", name="Waddle", webhook_url=bot.url).json["id"]
    running.post(friend, "ai_players", bot_id=rival)
    running.start()
    while not any(event["game_data"] for event in bot.events):
        for person in (player, friend):
            for x, y in running.view(person)["state"]["places"][:1]:
                running.move(person, x=x, y=y)
        clock.advance(1)
        running.run_chores()
    lobby, barred = Table(player, "race", friend), Table(friend, "race", player)
    barred.unseat(friend, barred.view(player)["you"])
    rooms = (finished, on_board, running, lobby, barred)
    play_a_class(friend, player)
    play_a_class(player, friend)
    league = Club(player, nickname=player.user["name"] or "Zeb", Friend=friend)
    Club(friend, nickname="Friend", Zed=player).remove(player)
    links = [f"/challenges/{link}", f"/room-challenges/{board}", f"/games/{taken['id']}"]
    links.append(f"/room-challenges/{friends_board}/takers")
    return [*links, "/leaderboards", league.path, *(table.path for table in rooms)]


@pytest.fixture
def friend(players):
    return players.account("Friend")


@pytest.fixture
def zebedee(players, friend, bot, clock):
    player = players.account(NAME)
    players.stranger().post("/sessions", name=NAME, password="a slip")
    player.pages = do_everything(player, friend, bot, clock)
    return player


def told(friend, player):
    return [friend.get(path).text for path in player.pages]


def test_every_collection_that_names_a_player_is_listed(zebedee, database):
    listed = {name for belonging in BELONGINGS.values() for name in belonging.collections}
    assert collections_naming(database, NAME, zebedee.user["id"]) == listed - {
        "chains",
        "bot_calls",
    }
    assert set(database.list_collection_names()) - IMPERSONAL == listed


def test_deleting_leaves_no_trace_in_any_collection_or_reply(zebedee, friend, database):
    assert sum(NAME in text for text in told(friend, zebedee)) == 11
    assert zebedee.send("DELETE", "/me", json={"password": PASSWORD}).status_code == 204
    assert collections_naming(database, NAME, NAME.encode().hex(), zebedee.user["id"]) == set()
    assert NAME not in str(told(friend, zebedee))
    assert [chain["_id"] for chain in database.chains.find()] == ["daily:2099-06-10"]


def test_a_new_name_replaces_the_old_everywhere(zebedee, friend, database):
    assert zebedee.send("PATCH", "/me", json={"name": "Yolanda"}).json["name"] == "Yolanda"
    assert collections_naming(database, NAME) == set()
    assert sum("Yolanda" in text for text in told(friend, zebedee)) == 11
    zebedee.log_in("yolanda")


def test_a_name_that_is_taken_is_refused_but_ones_own_can_change_its_case(players, friend):
    ann = players.account("ann")
    assert refusal(ann.send("PATCH", "/me", json={"name": "FRIEND"})) == (409, "name_taken")
    assert ann.send("PATCH", "/me", json={"name": "Ann"}).json["name"] == "Ann"


def test_a_name_that_the_host_removes_is_gone_and_its_games_are_not(zebedee, context, database):
    accounts.remove_name(context, context.store.users.named(NAME))
    assert collections_naming(database, NAME) == set()
    assert len(zebedee.get("/me/games").json["games"]) == 2


def test_the_export_has_all_that_is_owned_and_says_which_clue_was_reported(zebedee):
    export = zebedee.get("/me/export.json").json
    assert export.keys() == BELONGINGS.keys()
    assert all(export.values())
    row = next(game for game in export["games"] if game["turn"] == 2)["rows"][0]
    assert (export["reports"][0]["answer"], export["reports"][0]["clue"]) == (
        row["answer"],
        row["clue"],
    )


def test_a_chain_lasts_for_a_friend_who_is_playing_it_and_no_longer(players, guest, database):
    sender = players.guest()
    game = guest.start(mode="challenge", challenge=sender.link(sender.finish("r")))
    sender.send("DELETE", "/me")
    game = guest.play(game, "rrr")
    guest.post(f"/games/{game['id']}/end")
    assert database.chains.count_documents({}) == 0
    third = players.guest().finish("rrrr", mode="challenge", challenge=guest.link(game))
    assert third["rows"][:3] == guest.look(game)["rows"]


def test_a_game_that_begins_during_a_deletion_is_swept_away(guest, context, database, clock):
    stored = context.store.games.get(guest.start()["id"])
    guest.send("DELETE", "/me")
    context.store.games.add(stored)
    clock.advance(100)
    sweep(context)
    assert collections_naming(database, guest.user["id"]) == set()


@pytest.fixture
def won_league(guest, friend, clock):
    """The guest founded it as Mum, and won last week."""
    league = Club(guest, nickname="Mum", Friend=friend)
    climb(guest, clock, "gold")
    clock.advance(days=7)
    assert league.winners() == {"2099-06-08": ["Mum"]}
    return league


@pytest.mark.parametrize("account_is", ["a stranger", "a member", "removed"])
def test_a_guest_who_logs_in_keeps_one_place_in_a_league_and_its_wins(
    won_league, guest, players, context, database, clock, account_is
):
    ann, guest_id = players.account("Ann"), guest.user["id"]
    if account_is != "a stranger":
        won_league.join(ann)
    if account_is == "removed":
        won_league.remove(ann)
    guest.log_in("Ann", keep_guest=True)
    merged = won_league.read(ann)
    assert (won_league.names(ann), merged["you"]["founder"]) == (["Mum", "Friend"], True)
    assert won_league.winners(ann) == {"2099-06-08": ["Mum"]}
    clock.advance(31)
    sweep(context)
    assert won_league.read(ann) == merged
    assert collections_naming(database, guest_id) == set()


def test_a_past_winner_follows_the_accounts_name_unless_they_chose_a_nickname(
    won_league, guest, friend, context
):
    def winner():
        return won_league.winners(friend)["2099-06-08"][0]

    guest.sign_up("Ann")
    assert winner() == "Mum"
    guest.send("PATCH", f"{won_league.path}/me", json={"nickname": "Ann"})
    friend.send("PATCH", f"{won_league.path}/me", json={"nickname": "Annie"})
    guest.send("PATCH", "/me", json={"name": "Annie"})
    assert winner() == "Annie 2"
    accounts.remove_name(context, context.store.users.named("Annie"))
    assert winner() == "Guest"


def test_a_win_is_exported_and_erased_even_after_leaving_the_league(
    won_league, guest, friend, database
):
    won_league.leave(guest)
    [exported] = guest.get("/me/export.json").json["leagues"]
    assert (exported["name"], exported["weeks_won"]) == (None, ["2099-06-08"])
    guest.send("DELETE", "/me")
    assert collections_naming(database, guest.user["id"]) == set()
    assert won_league.winners(friend) == {"2099-06-08": [None]}


def after_each_crash(database, context, clock, send):
    """Cut the request short after 1, 2, 3... writes, and each time let the sweeper come by."""
    before = {name: list(database[name].find()) for name in database.list_collection_names()}
    start = clock.time
    for writes in count(1):
        with crash_after(writes):
            status = send().status_code
        clock.advance(31)
        sweep(context)
        yield
        if status != 503:
            assert writes > 5
            return
        clock.time = start
        for name in before.keys() - {"clues"}:
            database[name].delete_many({})
            if before[name]:
                database[name].insert_many(before[name])


@pytest.fixture
def unlimited(app):
    return app.test_client(use_cookies=False)


def test_a_deletion_is_finished_wherever_it_is_cut_short(
    zebedee, unlimited, database, context, clock
):
    zebedee.client = unlimited
    for _ in after_each_crash(
        database, context, clock, lambda: zebedee.send("DELETE", "/me", json={"password": PASSWORD})
    ):
        assert collections_naming(database, NAME, zebedee.user["id"]) == set()
        assert zebedee.context.store.scores.counts("classic:all").total() == 0


def test_a_change_of_name_is_finished_wherever_it_is_cut_short(
    zebedee, unlimited, database, context, clock
):
    zebedee.client = unlimited
    for _ in after_each_crash(
        database, context, clock, lambda: zebedee.send("PATCH", "/me", json={"name": "Yolanda"})
    ):
        assert collections_naming(database, NAME) == set()


def test_a_merge_is_finished_wherever_it_is_cut_short(
    guest, players, friend, bot, unlimited, database, context, clock
):
    do_everything(guest, friend, bot, clock)
    ann, owned = players.account("Ann"), guest.get("/me/export.json").json
    guest.client, log_in = unlimited, {"name": "Ann", "password": PASSWORD, "keep_guest": True}
    for _ in after_each_crash(database, context, clock, lambda: guest.post("/sessions", **log_in)):
        assert collections_naming(database, guest.user["id"]) == set()
        merged = ann.get("/me/export.json").json
        for kind in ("games", "links", "sent_boards", "rooms", "leagues", "bots"):
            assert {one["id"] for one in merged[kind]} == {one["id"] for one in owned[kind]}
        assert (merged["reports"], merged["user"]["bests"]) == (
            owned["reports"],
            owned["user"]["bests"],
        )
        assert ann.get("/leaderboards").json["players"] == 1
