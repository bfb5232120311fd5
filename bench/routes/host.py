"""The host's routes, with every list full, and the reports that fill them."""

from datetime import date

from bench.routes import veteran
from bench.routes.copies import add_accounts, copy_game, fill_board, play_out
from bench.routes.packs import longest_rows
from bench.routes.site import Player, Site
from play.hosting import activity
from play.ranking import board_id
from store.scores import Line
from store.types import Document
from tests.support.processes import wait_for

METRICS_TOKEN = "for-this-bench-only"
_LISTED, _REPORTERS, _PLAYERS = 50, 20, 100
_PLAYED_ALREADY, _CROWD = 10, 2800
_REPORT = {"note": "é" * 200}


def run(site: Site) -> None:
    host, reporter = site.account("host"), site.guest()
    site.store.users.set_host(host.id, True)
    players = add_accounts(site, "player", _PLAYERS)
    _clues(site, host, reporter, players)
    _crowded_summit(site, host, reporter)
    _reports(site, host, reporter, players)
    _one_player(site, host)
    site.case("GET /host/players", "a part of every name", host, params={"name": "éé"})
    site.case("GET /host/site", f"{activity.DAYS} days to count", host)
    site.case("GET //metrics", "after every route", Player("", METRICS_TOKEN))


def _clues(site: Site, host: Player, reporter: Player, players: list[str]) -> None:
    """Those of today's daily and Summit, and then their boards."""
    for mode in ("daily", "summit"):
        model = play_out(site, reporter, site.send("POST /games", reporter, {"mode": mode}))
        copy_game(site, model, ({"player": player} for player in players[:_PLAYED_ALREADY]))
        first, second = (f"{row['clue_id']:016x}" for row in model["results"][:2])
        has = f"in a {mode} that {_PLAYED_ALREADY} have played"
        site.ids["clue_id"] = first
        site.case("POST /host/clues/{clue_id}/retirement", has, host)
        site.ids["clue_id"] = second
        site.case("PATCH /host/clues/{clue_id}", has, host, {"clue": "Worded afresh"})
        game = site.database.games.find_one({"_id": model["_id"]})
        copy_game(site, game, ({"player": player} for player in players[_PLAYED_ALREADY:]))
        period = "all" if mode == "summit" else "day"
        line = Line("", 1, game["_id"], game["started_at"], total_ms=game.get("total_ms"))
        fill_board(site, board_id(mode, period, date.fromisoformat(game["day"])), line, players)
        board = {"mode": mode, "period": period, "limit": 100}
        site.case("GET /host/boards", f"100 lines of the {mode}", host, params=board)
    site.case("DELETE /host/clues/{clue_id}/reports", "", host)


def _crowded_summit(site: Site, host: Player, reporter: Player) -> None:
    model = site.database.games.find_one({"player": reporter.id, "mode": "summit"})
    more = _CROWD - site.database.games.count_documents({"chain": model["chain"]})
    copy_game(site, model, ({"player": player} for player in add_accounts(site, "climber", more)))
    site.ids["clue_id"] = f"{model['results'][2]['clue_id']:016x}"
    route = "POST /host/clues/{clue_id}/retirement"
    site.case(route, f"in a summit that {_CROWD:,} have played", host)
    with site.measuring(f"{route}  the sweeper then ranks the rest"):
        wait_for(lambda: not site.database.summits.find_one({"due": {"$exists": True}}), 900)


def _reports(site: Site, host: Player, reporter: Player, players: list[str]) -> None:
    maker, database = site.account("maker"), site.database
    pack = site.send("POST /packs", maker, {"name": "Rude", "clues": longest_rows()})["id"]
    site.ids |= {"pack_id": pack, "player_id": maker.id}
    site.ids["assignment_id"] = site.send("POST /packs/{pack_id}/assignments", maker, {})["id"]
    play_out(site, maker, site.send("POST /games", maker), right=False)
    site.ids["challenge_id"] = site.send("POST /games/{game_id}/challenge", maker)["id"]
    site.send("POST /games/{game_id}/reports", maker, {"turn": 0} | _REPORT)
    for thing in ("packs/{pack_id}", "assignments/{assignment_id}", "challenges/{challenge_id}"):
        site.case(f"POST /{thing}/reports", "", reporter, _REPORT)
    for player in site.store.users.by_id(players[:_LISTED]).values():
        site.send("POST /name-reports", reporter, {"name": player.name} | _REPORT)
    site.case("POST /name-reports", "", reporter, {"name": "maker"} | _REPORT)

    def by_many(report: Document, **about: object) -> list[Document]:
        stem = f"{report['_id']}{about}"
        return [report | about | {"_id": stem + p, "player": p} for p in players[:_REPORTERS]]

    homework = database.assignments.find_one({"owner": maker.id})
    complaint = database.complaints.find_one({"kind": "homework"})
    report = database.reports.find_one({"player": maker.id})
    for number, clue in enumerate(database.clues.find({}, ["_id"], limit=_LISTED)):
        database.assignments.insert_one(homework | {"_id": f"rude{number}"})
        database.complaints.insert_many(by_many(complaint, about=f"rude{number}"))
        database.reports.insert_many(by_many(report, clue=clue["_id"]))
    site.case("GET /host/reports", f"{_LISTED} of each kind", host)
    has = "the largest pack"
    site.case("GET /host/packs/{pack_id}", has, host)
    site.case("DELETE /host/packs/{pack_id}/reports", has, host)
    site.case("PUT /host/packs/{pack_id}/takedown", has, host, {"reason": "Rude"})
    site.case("DELETE /host/packs/{pack_id}/takedown", has, host)
    site.case("DELETE /host/players/{player_id}/reports", "", host)


def _one_player(site: Site, host: Player) -> None:
    cheat = site.account("cheat")
    classic = play_out(site, cheat, site.send("POST /games", cheat))
    has = veteran.fill(site, cheat, classic)
    site.ids |= {"player_id": cheat.id, "game_id": classic["_id"]}
    site.case("POST /host/games/{game_id}/strike", has, host)
    site.case("POST /host/players/{player_id}/password", has, host)
    site.case("PUT /host/players/{player_id}/ban", has, host, {"reason": "A script"})
    site.case("DELETE /host/players/{player_id}/ban", has, host)
    site.case("PUT /host/players/{player_id}/name", has, host, {"name": "renamed"})
    site.case("DELETE /host/players/{player_id}/name", has, host)
