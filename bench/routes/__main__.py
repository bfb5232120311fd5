"""`python -m bench.routes [GROUP...]`: one real worker, and every route at its limits.

It prints each case as it goes, then a table in Markdown. It fails if a request holds the event
loop for over 100 ms or takes the worker past 200 MB, or if a route of the application has no case.
"""

import sys

import click
import requests

from bench.harness import scratch_uri
from bench.routes import (
    classes,
    first_use,
    host,
    junk,
    leagues,
    packs,
    rooms,
    solver,
    streams,
    veteran,
)
from bench.routes.site import MOST_MB, MOST_MS, Case, Site, UnexpectedReplyError
from store.connection import database_at
from tests.support.processes import Server, environment

# In this order, on the one worker: its memory includes all that it has loaded and kept.
_GROUPS = {
    group.__name__.rpartition(".")[2]: group
    for group in (first_use, solver, junk, veteran, packs, leagues, rooms, classes, host, streams)
}
_WATCHED = (sys.executable, "-m", "bench.routes.watched", "serve")
_SETTINGS = {
    "rate_limits": "off",
    "allow_private_webhooks": "on",
    "metrics_token": host.METRICS_TOKEN,
}


@click.command()
@click.argument("groups", nargs=-1, type=click.Choice(list(_GROUPS)))
@click.option("--plain-allocator", is_flag=True, help="Show what cli/allocator.py gains.")
def main(groups: tuple[str, ...], plain_allocator: bool) -> None:
    plain = {"BENCH_PLAIN_ALLOCATOR": "on"} if plain_allocator else {}
    results: dict[str, list[Case]] = {}
    faults = []
    with (
        scratch_uri() as uri,
        database_at(uri) as database,
        Server(
            environment(mongo_uri=uri, **_SETTINGS) | plain, workers=1, command=_WATCHED
        ) as server,
    ):
        print("hold ms peak MB probe ms took s")
        for name in groups or _GROUPS:
            site = Site(server.url, database, cases=results.setdefault(name, []))
            try:
                _GROUPS[name].run(site)
            except (UnexpectedReplyError, requests.Timeout) as error:
                faults.append(f"The rest of {name} was not run: {error}")
        routes = set(site.send("GET //bench/routes")["routes"])
    cases = [case for group in results.values() for case in group]
    print("\n" + _table({name: group for name, group in results.items() if group}))
    faults += [f"Over {MOST_MS} ms or {MOST_MB} MB: {case.name}" for case in cases if case.is_miss]
    if not groups:
        unmeasured = routes.difference(*(case.routes for case in cases))
        print(f"\nIt measured {len(routes) - len(unmeasured)} of the {len(routes)} routes.")
        faults += [f"No case: {route}" for route in sorted(unmeasured)]
    if faults:
        raise click.ClickException("\n".join(faults))


def _table(results: dict[str, list[Case]]) -> str:
    rows = [("Group", "Cases", "Longest hold", "In", "Slowest probe", "Peak memory"), ("---",) * 6]
    for name, cases in results.items():
        worst = max(cases, key=lambda case: case.hold_ms)
        route, _, note = worst.name.replace(" //", " /").partition("  ")
        rows.append(
            (
                f"`{name}`",
                str(len(cases)),
                f"{worst.hold_ms:.0f} ms",
                f"`{route}`" + (f": {note}" if note else ""),
                f"{max(case.probe_ms for case in cases):.0f} ms",
                f"{max(case.peak_mb for case in cases):.0f} MB",
            )
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    main()
