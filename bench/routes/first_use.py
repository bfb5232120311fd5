"""What a worker loads when it is first asked, and the page's own files."""

import re

from api.pages import _SCREENS
from bench.routes.site import Site

_FILES = (
    "/docs",
    "/static/js/main.js",
    "/service-worker.js",
    "/fonts/RedHatDisplay-ExtraBoldItalic.ttf",
    "/p/none/play",
    "/guide/bots",
)


def run(site: Site) -> None:
    guest = site.guest()
    site.case("GET //healthz")
    site.case("GET //openapi.json", "first use")
    site.case("GET //openapi.json")
    site.case("GET //", "first use")
    site.case("GET //docs/swagger-ui-bundle.js", "the largest file")
    with site.measuring("GET //...  every screen, and a file from each folder"):
        for path in (*(re.sub("<.*>", "1", screen) for screen in _SCREENS), *_FILES):
            site.send(f"GET /{path}")
    site.case("GET //picture.png", "first use of the fonts")
    site.case("GET //qr.svg", params={"path": "/p/" + "a" * 16})
    site.case("GET /dailies", "first use of time zones", params={"tz": "Europe/Paris"})
    row = {"answer": "otter", "clue": "River swimmer"}
    site.case("POST /packs/check", "first use of word counts and bridges", guest, {"clues": [row]})
    site.case("PATCH /me", "first check of a name", guest, {"name": "Scunthorpe Dickens"})
    site.case("POST /solve", "first use of the dictionary", None, {"board": "oslc elai tant myse"})
    site.case("POST /games", "the day's first daily", guest, {"mode": "daily"})
    site.case("GET /summits", "the day's first Summit", guest)
    old = {"mode": "summit", "date": site.send("GET /summits")["first"]}
    site.case("POST /games", "a Summit from the archive, set on demand", guest, old)
