"""A room's server-sent events."""

import select
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

from flask import Response, request
from gevent import monkey

from api.errors import error_reply
from api.wiring import context, watcher
from games.rooms.model import Room
from play.rooms.stream_limits import Viewer

_HEARTBEAT = b"event: heartbeat\ndata: {}\n\n"
# A phone that has lost its signal never says so, and would count as present for many minutes.
_UNACKNOWLEDGED_MS = 20_000


def room_events(room: Room, user: str | None, only_changes: bool) -> Response:
    viewer = Viewer(user, request.remote_addr or "", room.member(user) is not None)
    if not watcher().has_room_for(viewer):
        return error_reply(503, "too_many_streams", "The server is busy.", {"Retry-After": "5"})
    updates, now = watcher().follow(room, viewer, _hang_up_check()), context().now

    def events() -> Iterator[bytes]:
        sent = None
        with closing(updates):
            for latest in updates:
                if latest is None:
                    yield _HEARTBEAT
                    continue
                if sent and only_changes:
                    yield _event(latest.changes_since(sent, user))
                else:
                    yield _event(latest.whole(user, now()))
                sent = latest
                # Sends nothing. The web server keeps its last piece, which may be a whole room.
                yield b""

    return Response(events(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})


def _event(data: bytes | None) -> bytes:
    return b"data: %b\n\n" % data if data else b""


def _hang_up_check() -> Callable[[], bool]:
    """Writing finds a closed tab only at the second heartbeat. Another server offers no more."""
    connection: socket.socket | None = request.environ.get("gunicorn.socket")
    if connection is None:
        return lambda: False
    with suppress(AttributeError, OSError):  # Linux alone has it
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    # gevent's own would wait. A stream's client sends nothing more, so anything to read is its end.
    poll = monkey.get_original("select", "poll")()
    poll.register(connection, select.POLLIN)
    return lambda: bool(poll.poll(0))
