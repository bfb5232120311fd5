"""No change is acknowledged before it is in the journal.

A write waits for that by itself. But a request that is sent again after a 503 may find its work
done and write nothing, while the first try's write is still not safe from a crash.

The wait can fail too. So a route that always writes goes without it, if a repeat would make a
second record or be refused.
"""

from flask import Flask, Response, current_app, request

from api.wiring import context
from store.errors import DatabaseError

_CHANGING_METHODS = {"POST", "PUT", "PATCH", "DELETE"}
_EXEMPT = {
    "accounts.add_guest": "it always writes a session",
    "accounts.sign_up": "it always writes a session",
    "accounts.log_in": "it always writes a session",
    "me.change_password": "it always writes a session",
    "accounts.log_out": "it always removes a session",
    "me.delete_me": "it always marks the account",
    "host_players.reset_password": "it always writes a password",
    "bots.register_bot": "it always writes a bot",
    "leagues.create_league": "it always writes a league",
    "rooms.add_ai": "it always writes a seat, or says that it has not",
    "games.post_guess": "a repeat waits on its own game",
    "rooms.post_move": "a repeat waits on its own room",
    "rooms.report_in": "a report that is lost is soon made again",
    "own_packs.check_pack": "it saves nothing",
    "pack_preview.preview_pack": "it saves nothing",
    "solver.solve_board": "it saves nothing",
}


def install(app: Flask) -> None:
    # A blueprint's hooks run before the app's, so the log and the metrics see the true status.
    for blueprint in app.blueprints:
        app.after_request_funcs[blueprint].append(_await_earlier_writes)


def _await_earlier_writes(response: Response) -> Response:
    is_change = request.method in _CHANGING_METHODS and request.endpoint not in _EXEMPT
    if is_change and response.status_code < 300:
        try:
            context().store.meta.await_earlier_writes()
        except DatabaseError as error:
            # Raised from here, it would pass the error handlers by.
            return current_app.make_response(current_app.handle_user_exception(error))
    return response
