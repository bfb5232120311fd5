"""Rooms with every seat taken, bots, and the published word-search routes."""

from contextlib import closing
from random import Random
from string import ascii_lowercase
from typing import Any

from bench.routes.copies import copy_room
from bench.routes.packs import longest_rows
from bench.routes.site import PASSWORD, Player, Site
from games.boggle.round import MOST_GUESSES
from games.rooms.catalog import room_games
from play.bots.registry import MOST_BOTS_EACH
from tests.support.processes import wait_for
from tests.support.webhook import FakeBot

_OWN_ROOMS = 2000  # a day at the limit
_NOW = {"countdown": 0}


def run(site: Site) -> None:
    owner = site.account("owner")
    _race(site, owner)
    _boggle(site, owner)
    _penguins(site, owner)
    _word_search(site)
    with closing(FakeBot()) as bot:
        _bots(site, owner, bot.url)
    _many_rooms(site, owner)


def _most_seats(game: str) -> int:
    return room_games()[game].seats[-1]


def _open(site: Site, owner: Player, game: str, **options: object) -> None:
    asked = {"game": game, "options": options}
    site.ids["code"] = site.case("POST /rooms", game, owner, asked)["id"]


def _until_over(site: Site, owner: Player) -> Any:
    return wait_for(lambda: site.send("GET /rooms/{code}", owner)["status"] == "over")


def _race(site: Site, owner: Player) -> None:
    pack = site.send("POST /packs", owner, {"name": "Longest", "clues": longest_rows()})["id"]
    _open(site, owner, "race", pack=pack)
    has = f"a race on the largest pack with {_most_seats('race') - 1} hard house bots"
    with site.measuring(f"POST /rooms/{{code}}/ai_players and /bots  {has}"):
        for number in range(_most_seats("race") - 1):
            route = "POST /rooms/{code}/" + ("bots" if number % 2 else "ai_players")
            site.ids["seat_id"] = site.send(route, owner, {"strength": "hard"})["ai_player_id"]
    room = site.case("POST /rooms/{code}/start", has, owner, _NOW)
    with site.measuring(f"POST /rooms/{{code}}/moves  to the end of {has}"):
        while room["status"] == "playing" and room["state"]["current"]:
            move = {"turn": room["state"]["turn"], "pass": True}
            room = site.send("POST /rooms/{code}/moves", owner, move)
        _until_over(site, owner)
    site.case("GET /rooms/{code}", has, owner)
    with (
        site.measuring(f"GET /rooms/{{code}}/events  {has}"),
        site.send("GET /rooms/{code}/events", owner, stream=True) as events,
    ):
        next(events.iter_lines(chunk_size=None))
    site.case("POST /rooms/{code}/presence", has, owner)
    site.case("POST /rooms/{code}/rematch", has, owner)
    site.case("GET /rooms/{code}/last-game", has, owner)
    site.case("DELETE /rooms/{code}/seats/{seat_id}", has, owner)
    site.case("DELETE /rooms/{code}/bars/{seat_id}", has, owner)


def _boggle(site: Site, owner: Player) -> None:
    _open(site, owner, "boggle", size=5, scoring="blitz")
    others, rng = [site.guest() for _ in range(_most_seats("boggle") - 1)], Random(1)
    with site.measuring("POST /rooms/{code}/seats  to a full Boggle table"):
        for other in others:
            site.send("POST /rooms/{code}/seats", other, {"name": "é" * 40})
    rows = site.case("POST /rooms/{code}/start", "5x5", owner, _NOW)["state"]["board"]
    solved = site.send("POST /solve", body={"board": " ".join(map("".join, rows))})
    junk = ["".join(rng.choices(ascii_lowercase, k=12)) for _ in range(MOST_GUESSES)]
    words = [*(entry["word"] for entry in solved["words"]), *junk][:MOST_GUESSES]
    with site.measuring(f"POST /rooms/{{code}}/moves  {MOST_GUESSES:,} words from each seat"):
        for player in (owner, *others):
            for at in range(0, len(words), 1000):
                move = {"words": words[at : at + 1000], "done": at + 1000 >= len(words)}
                site.send("POST /rooms/{code}/moves", player, move)
    site.ids["challenge_id"] = site.case("POST /rooms/{code}/challenge", "", owner)["id"]
    _sent_board(site, owner, others[0])


def _sent_board(site: Site, owner: Player, friend: Player) -> None:
    site.case("POST /room-challenges/{challenge_id}/takers", "", friend)
    site.case("GET /room-challenges/{challenge_id}", "", friend)
    site.case("POST /rooms", "a sent board", site.guest(), {"challenge": site.ids["challenge_id"]})
    attempts = site.database.board_attempts
    model = attempts.find_one({"player": friend.id})
    attempts.insert_many(
        model | {"_id": f"copy{n}", "board": f"copy{n}", "player": owner.id}
        for n in range(_OWN_ROOMS)
    )
    has = f"{_OWN_ROOMS:,} takers who found every word"
    for route in ("GET /room-challenges", "GET /room-challenges/{challenge_id}/takers"):
        site.case(route, has, owner)


def _penguins(site: Site, owner: Player) -> None:
    _open(site, owner, "penguins")
    for _ in range(_most_seats("penguins") - 1):
        site.send("POST /rooms/{code}/ai_players", owner, {"strength": "hard"})
    with site.measuring("POST /rooms/{code}/start  Penguins, until hard house bots have moved"):
        site.send("POST /rooms/{code}/start", owner, _NOW)
        x, y = wait_for(lambda: site.send("GET /rooms/{code}", owner)["state"]["places"])[0]
        room = site.send("POST /rooms/{code}/moves", owner, {"x": x, "y": y})
        wait_for(lambda: site.send("GET /rooms/{code}", owner)["version"] > room["version"])
    site.ids["seat_id"] = room["you"]
    site.send("DELETE /rooms/{code}/seats/{seat_id}", owner)


def _word_search(site: Site) -> None:
    nick = {"nick": "é" * 100}
    made = site.case("GET //create", params=nick)
    own, has = {key: made[key] for key in ("game_id", "player_id")}, _most_seats("wordsearch")
    with site.measuring(f"GET //join  to {has} seats"):
        keys = {made["nick"]: made["player_id"]}
        for _ in range(has - 1):
            joined = site.send("GET //join", params=own | nick)
            keys[joined["nick"]] = joined["player_id"]
    site.case("GET //start", f"{has} seats", params=own)
    mover = keys[site.case("GET //info", f"{has} seats", params=own)["current_player"]]
    site.case("GET //play", f"{has} seats", params=own | {"player_id": mover, "word": "e" * 100})


def _bots(site: Site, owner: Player, url: str) -> None:
    bot = {"name": "Waddle", "webhook_url": url, "concurrent_number": 100}
    with site.measuring(f"POST /bots  {MOST_BOTS_EACH} of them"):
        for _ in range(MOST_BOTS_EACH):
            site.ids["bot_id"] = site.send("POST /bots", owner, bot)["id"]
    for method in ("PUT", "PATCH"):
        site.case(f"{method} /bots/{{bot_id}}", "", owner, bot)
    site.case("POST /bots/{bot_id}/check", "", owner)
    for route in ("GET /bots", "GET /bots/{bot_id}", "GET /bots/{bot_id}/activity"):
        site.case(route, "", owner)
    site.case("DELETE /bots/{bot_id}", "", owner)


def _many_rooms(site: Site, owner: Player) -> None:
    site.ids["code"] = site.send("POST /rooms", owner, {"game": "boggle"})["id"]
    copy_room(site, _OWN_ROOMS)
    has = f"{_OWN_ROOMS:,} rooms, and as many attempts at sent boards"
    site.case("GET /rooms", has, owner)
    site.case("GET /me/export.json", has, owner)
    site.case("PATCH /me", has, owner, {"name": "landlord"})
    site.case("DELETE /me", has, owner, {"password": PASSWORD})
