"""A room's event stream, as a client of `view=changes` keeps up with it."""

import json
from contextlib import contextmanager
from copy import deepcopy


def with_event(room, event):
    if "changes" not in event:
        return event
    room = deepcopy(room) | {"version": event["version"], "now": event["now"]}
    for path, value in event["changes"].items():
        *steps, last = path.split(".")
        inner = room
        for step in steps:
            inner = inner[int(step) if isinstance(inner, list) else step]
        if isinstance(inner, list):
            inner[int(last) : int(last) + 1] = [value]
        else:
            inner[last] = value
    state, now = room["state"] or {}, room["now"]
    room["starts_in_ms"] = room["starts_at"] and max(room["starts_at"] - now, 0)
    if state.get("ends_at"):
        state["remaining_ms"] = max(state["ends_at"] - now, 0)
    if state.get("running_since"):
        state["elapsed_ms"] = now - state["running_since"]
    return room


@contextmanager
def changes(player, table):
    with player.get(f"{table.path}/events", view="changes") as reply:
        assert reply.status_code == 200, reply.json
        yield events_in(reply.response)


def events_in(pieces):
    event = b""
    for piece in pieces:
        if (event := event + piece).endswith(b"\n\n"):
            yield json.loads(event.removeprefix(b"data: "))
            event = b""
