"""As many event streams as a worker takes, all woken by one change."""

from bench.routes.site import Site
from bench.routes.watching import watching
from play.rooms.stream_limits import _MOST_A_USER, MOST_STREAMS
from store.embedded.open_files import allow_open_files


def run(site: Site) -> None:
    allow_open_files(2 * MOST_STREAMS)
    host, pupils = site.guest(), [site.guest() for _ in range(MOST_STREAMS // _MOST_A_USER - 1)]
    site.ids["code"] = site.send("POST /rooms", host, {"game": "class"})["id"]
    for pupil in pupils:
        site.send("POST /rooms/{code}/seats", pupil, {"name": "Pupil"})
    with (
        site.measuring(f"GET /rooms/{{code}}/events  {MOST_STREAMS:,} streams on one room"),
        watching(site, (host, *pupils) * _MOST_A_USER, "changes"),
    ):
        site.send("POST /rooms/{code}/start", host, {"countdown": 0})
        site.send("POST /rooms/{code}/next", host, {})
