"""A full class on the largest pack, with every phone watching."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from string import ascii_uppercase

from bench.routes.copies import copy_room
from bench.routes.packs import longest_rows
from bench.routes.site import PASSWORD, Player, Site
from bench.routes.watching import watching
from games.chain.row import ROWS
from games.rooms.catalog import room_games

_PUPILS = room_games()["class"].seats[-1]
_FULL = f"{_PUPILS} pupils, {ROWS} rows"
_ROOMS = 100  # as many as are listed
_REPORTS, _FULL_REPORTS = 2000, 100


def run(site: Site) -> None:
    host = site.account("class host")
    pack = site.send("POST /packs", host, {"name": "Longest", "clues": longest_rows()})["id"]
    options = {"pack": pack, "rows": ROWS, "seconds": 300}
    asked = {"game": "class", "options": options}
    site.ids["code"] = site.case("POST /rooms", "a class on the largest pack", host, asked)["id"]
    pupils = [site.account("pupil"), *(site.guest() for _ in range(_PUPILS - 1))]
    with site.measuring(f"POST /rooms/{{code}}/seats  to a class of {_PUPILS}"):
        for pupil in pupils:
            site.send("POST /rooms/{code}/seats", pupil, {"name": "é" * 40})
    site.case("GET //{code}", "the short link")
    settings = {"invents_names": True, "locked": True, "options": options}
    site.case("PATCH /rooms/{code}", f"{_PUPILS} names invented", host, settings)
    site.case("POST /rooms/{code}/start", _FULL, host, {"countdown": 0})
    _answer(site, pupils, "the first row")
    _skip_to_the_last_rows(site)
    with watching(site, (host, *pupils), "room"):
        has = f"{_FULL}, all watching the whole room"
        site.case("POST /rooms/{code}/next", f"opening a row, {has}", host, {})
        for paused in (True, False):
            site.case("POST /rooms/{code}/pause", has, host, {"paused": paused})
        _answer(site, pupils[:10], has)
        site.case("POST /rooms/{code}/next", f"closing a row, {has}", host, {})
    for locked in (False, True):  # only the second write to a closed socket fails
        site.case("PATCH /rooms/{code}", "just after all those hung up", host, {"locked": locked})
    with watching(site, (host, *pupils), "changes"):
        has = f"{_FULL}, all watching"
        site.case("POST /rooms/{code}/next", f"opening a row, {has}", host, {})
        _results(site, host, "/rooms/{code}", f"{_FULL}, in play")
        _answer(site, pupils, f"the last row, {has}")
        site.ids["class_id"] = site.send("GET /classes", host)["results"][0]["id"]
        site.case("POST /rooms/{code}/end", has, host)
        copy_room(site, _ROOMS - 1)
        site.case("POST /rooms/{code}/rematch", has, host)
    _results(site, host, "/classes/{class_id}", _FULL)
    _many_classes(site, host, pupils[0])


def _answer(site: Site, pupils: list[Player], note: str) -> None:
    """Each with another wrong guess, since every one is checked before a screen may show it."""
    rng, state = Random(1), site.send("GET /rooms/{code}", pupils[0])["state"]

    def answer(pupil: Player) -> None:
        letters = (c.replace("_", rng.choice(ascii_uppercase)) for c in state["current"]["pattern"])
        move = {"turn": state["turn"], "guess": "".join(letters)}
        own = Site(site.url, site.database, site.ids)
        own.send("POST /rooms/{code}/moves", pupil, move, params={"view": "changes"})

    with (
        site.measuring(f"POST /rooms/{{code}}/moves  {len(pupils)} wrong answers, {note}"),
        ThreadPoolExecutor(4) as pool,
    ):
        list(pool.map(answer, pupils))


def _skip_to_the_last_rows(site: Site) -> None:
    """All but two have closed as the first did."""
    room = {"_id": site.ids["code"]}
    closed = site.database.rooms.find_one(room)["state"]["closed"] * (ROWS - 2)
    later = {"state.closed": closed, "state.turn": ROWS - 3, "stamp": "skipped"}
    site.database.rooms.update_one(room, {"$set": later, "$inc": {"version": 1}})


def _results(site: Site, host: Player, path: str, note: str) -> None:
    for tail in ("results", "results.csv"):
        site.case(f"GET {path}/{tail}", note, host)


def _many_classes(site: Site, host: Player, pupil: Player) -> None:
    reports = site.database.class_reports
    report = reports.find_one({"owner": host.id})
    for number in range(1, _REPORTS):
        pupils = report["pupils"] if number < _FULL_REPORTS else report["pupils"][:1]
        reports.insert_one(report | {"_id": f"COPY-{number}", "pupils": pupils})
    has = f"{_ROOMS} full classes"
    site.case("GET /rooms", has, host)
    with site.measuring(f"GET /rooms/{{code}}  each of {has}"):
        for number in range(_ROOMS - 1):
            site.send(f"GET /rooms/{site.ids['code']}{number}", host)
    # Each room that is changed is a wait for the database, and shows nothing more.
    site.database.rooms.delete_many({"_id": {"$regex": f"^{site.ids['code']}.."}})
    has = f"the results of {_REPORTS:,} classes"
    site.case("GET /classes", has, host)
    site.case("DELETE /classes/{class_id}", _FULL, host)
    site.case("GET /me/export.json", f"a pupil in {has}", pupil)
    site.case("PATCH /me", f"a pupil in {has}", pupil, {"name": "prefect"})
    site.case("DELETE /me", f"the host of {has}", host, {"password": PASSWORD})
