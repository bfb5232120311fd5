"""As many full leagues as one player may be in."""

from dataclasses import replace
from datetime import date, timedelta

from bench.routes.copies import add_accounts, copy_game, play_out
from bench.routes.site import PASSWORD, Site
from games.leagues.league import MOST_MEMBERS, League, Member
from games.leagues.table import monday_of
from games.leagues.winners import KEPT_WEEKS
from play.leagues.membership import MOST_LEAGUES


def run(site: Site) -> None:
    founder, others = site.account("founder"), add_accounts(site, "member", MOST_MEMBERS - 2)
    model = play_out(site, founder, site.send("POST /games", founder, {"mode": "summit"}))
    monday = monday_of(date.fromisoformat(model["day"]))
    since = monday - timedelta(weeks=KEPT_WEEKS)
    # Everyone has played each day of this week and last, with the same result: all are winners.
    days = [(monday + timedelta(days=n)).isoformat() for n in range(-7, 7)]
    short = model | {"results": []}
    copy_game(site, short, ({"player": other, "day": day} for other in others for day in days))
    members = tuple(Member(f"m{n}", p, f"{n} ".ljust(40, "é"), since) for n, p in enumerate(others))

    def fill(league: League) -> League:
        return replace(league, members=league.members + members, unsettled_from=since)

    with site.measuring(f"POST /leagues  {MOST_LEAGUES} of them"):
        made = [site.send("POST /leagues", founder, {"name": "Us"}) for _ in range(MOST_LEAGUES)]
    for league in made:
        site.store.leagues.update(league["id"], fill)
    site.ids |= {"league_id": made[0]["id"], "link": made[0]["link"], "member_id": "m0"}
    has, last = f"{MOST_MEMBERS} members", site.guest()
    site.case("GET /leagues/{league_id}", f"{has}, unread for {KEPT_WEEKS} weeks", founder)
    site.case("GET /league-links/{link}", has)
    site.case("POST /league-links/{link}", has, last, {"nickname": "Last"})
    site.case("GET /leagues", f"{MOST_LEAGUES} full leagues", founder)
    site.case("PATCH /leagues/{league_id}", has, founder, {"name": "Them"})
    site.case("PATCH /leagues/{league_id}/me", has, founder, {"nickname": "Mum"})
    site.case("POST /leagues/{league_id}/link", has, founder, {})
    site.case("DELETE /leagues/{league_id}/members/{member_id}", has, founder)
    site.case("DELETE /leagues/{league_id}/me", has, last)
    site.case("PATCH /me", f"in {MOST_LEAGUES} full leagues", founder, {"name": "first"})
    site.case("DELETE /me", f"in {MOST_LEAGUES} full leagues", founder, {"password": PASSWORD})
    # They are all copies of today's Summit, so a later group would have to rank them afresh.
    site.database.games.delete_many({"player": {"$in": others}})
