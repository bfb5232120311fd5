"""A player with years of games behind them."""

from datetime import UTC, datetime, timedelta

from bench.routes.copies import add_accounts, answer_to, copy_game, fill_board, play_out
from bench.routes.site import PASSWORD, Player, Site
from store.scores import Line
from store.types import Document

_FULL_GAMES, _DAYS, _TAKERS = 2000, 365, 1000
_RANKED_DAYS = 60  # the rest are from the archive. Each line on a board is a write to wait for
# Three days at the limits. The games are of one row.
_MORE_GAMES, _LINKS, _REPORTS = 9000, 9000, 3000


def run(site: Site) -> None:
    guest = site.guest()
    classic = play_out(site, guest, site.send("POST /games", guest))
    has = fill(site, guest, classic)
    _links_and_reports(site, guest, classic)
    for kind in ("json", "csv"):
        site.case(f"GET /me/export.{kind}", has, guest)
    short = classic | {"results": classic["results"][:1], "turn": 1}
    copy_game(site, short, (_ago(hours=600 + n / 125) for n in range(_MORE_GAMES)))
    has = f"{_FULL_GAMES + 2 * _DAYS + _MORE_GAMES:,} games"
    log_in = {"name": "veteran", "password": PASSWORD}
    with site.measuring("POST /guests, POST /users"):
        site.guest()
        site.account("veteran")
    session = site.case("POST /sessions", f"merging {has}", guest, log_in | {"keep_guest": True})
    player = Player(session["user"]["id"], session["token"])
    site.case("GET /me/profile", f"{has}, the first after a merge", player)
    for route in ("GET /me/profile", "GET /me", "GET /dailies", "GET /summits"):
        site.case(route, has, player)
    site.case("GET /me/games", "100 a page", player, params={"limit": 100})
    site.case("PATCH /me", has, player, {"name": "old hand"})
    site.case("POST /games", f"missed clues, {has}", player, {"mode": "practice", "missed": True})
    _one_game(site, player, has)
    _boards(site, player, classic)
    change = {"password": PASSWORD, "new_password": PASSWORD}
    player = Player(player.id, site.case("POST /me/password", "", player, change)["token"])
    site.case("DELETE /me", has, player, {"password": PASSWORD})
    site.case("DELETE /sessions", "", site.guest())


def fill(site: Site, guest: Player, classic: Document) -> str:
    """Returns what the player then has."""
    # In the latest games every row is a different clue, and missed.
    ids = [clue["_id"] for clue in site.database.clues.find({}, ["_id"], limit=10_000)]

    def missed(number: int) -> Document:
        rows = zip(classic["results"], ids[50 * number :], strict=False)
        return {"results": [row | {"clue_id": id_, "points": 0} for row, id_ in rows]}

    hours = range(_FULL_GAMES)
    copy_game(
        site, classic, (_ago(hours=1 + n / 4) | (missed(n) if n < 200 else {}) for n in hours)
    )
    for mode in ("daily", "summit"):
        model = play_out(site, guest, site.send("POST /games", guest, {"mode": mode}))
        days = (_ago(days=n) | {"rankable": n < _RANKED_DAYS} for n in range(1, _DAYS))
        copy_game(site, model, (day | {"chain": f"{mode}:{day['day']}"} for day in days))
    return f"{_FULL_GAMES:,} full games, {2 * _DAYS} dailies and Summits"


def _links_and_reports(site: Site, guest: Player, classic: Document) -> None:
    site.ids["game_id"], database = classic["_id"], site.database
    site.send("POST /games/{game_id}/challenge", guest)
    site.send("POST /games/{game_id}/reports", guest, {"turn": 0, "note": "é" * 200})
    link = database.challenges.find_one({"sender": guest.id})
    report = database.reports.find_one({"player": guest.id})
    database.challenges.insert_many(link | {"_id": f"copy{n}"} for n in range(_LINKS))
    database.reports.insert_many(
        report | {"_id": f"{n}:{guest.id}", "clue": n} for n in range(_REPORTS)
    )


def _one_game(site: Site, player: Player, has: str) -> None:
    game = site.case("POST /games", has, player, {"mode": "practice"})
    site.ids["game_id"] = game["id"]
    site.case("POST /games/{game_id}/hints", "", player, {"turn": 0})
    guess = {"turn": 0, "guess": answer_to(site, game)}
    site.case("POST /games/{game_id}/guesses", "", player, guess)
    site.case("POST /games/{game_id}/reports", "", player, {"turn": 0, "note": "é" * 200})
    site.case("POST /games/{game_id}/end", "", player)
    site.case("POST /games/{game_id}/challenge", "dealing the other 49 rows", player)


def _boards(site: Site, player: Player, classic: Document) -> None:
    site.ids["game_id"] = classic["_id"]
    link = site.ids["challenge_id"] = site.send("POST /games/{game_id}/challenge", player)["id"]
    takers = add_accounts(site, "taker", _TAKERS)
    copy_game(site, classic, ({"player": taker, "challenges": [link]} for taker in takers))
    for route in ("GET /games/{game_id}", "GET /games/{game_id}/rivals"):
        site.case(route, f"{_TAKERS:,} takers of 50 rows", player)
    site.case("GET /challenges/{challenge_id}", "", player)
    site.case("GET //c/{challenge_id}/picture.png", "50 rows")
    fill_board(site, "classic:all", Line("", 1, "", datetime.now(UTC)), takers)
    site.case("GET /leaderboards", "100 lines", player, params={"period": "all", "limit": 100})
    site.ids["day"] = classic["day"]
    site.case("GET /summits/{day}/results")


def _ago(**span: float) -> Document:
    then = datetime.now(UTC) - timedelta(**span)
    return {"started_at": then, "recorded_at": then, "day": then.date().isoformat()}
