"""Solo chain games."""

from apiflask import APIBlueprint
from flask import Response

from api import auth
from api.schemas.common import also_answers
from api.schemas.games import FullGameOut, MoveOut
from api.schemas.moves import HintIn, NewGameIn, ReportIn
from api.wiring import context
from games.chain.views import GuessIn
from play import challenges, curation, daily, sessions, solo, starting
from store.games import StoredGame

blueprint = APIBlueprint("games", __name__)


@blueprint.post("/games")
@blueprint.auth_required(auth.player)
@blueprint.input(NewGameIn)
@blueprint.output(FullGameOut, 201)
@blueprint.doc(
    responses=also_answers(200, FullGameOut, "The player's earlier attempt", 404, 409, 422)
)
def start_game(json_data: NewGameIn) -> tuple[FullGameOut, int]:
    """Start a game.

    A daily that is still in play, or a challenge that was taken before, comes back with 200.
    """
    stored, is_new = _start(auth.current_player(), json_data)
    sessions.admit(context(), auth.current_session(), stored)
    return _in_full(stored), 201 if is_new else 200


@blueprint.get("/games/<game_id>")
@blueprint.auth_required(auth.player)
@blueprint.output(FullGameOut)
def get_game(game_id: str) -> FullGameOut:
    """A game with all its played rows."""
    return _in_full(solo.look(context(), auth.current_player(), game_id))


@blueprint.post("/games/<game_id>/guesses")
@auth.token_required
@blueprint.input(GuessIn)
@blueprint.output(MoveOut)
@blueprint.doc(security=auth.player.name, responses=[409, 422])
def post_guess(game_id: str, json_data: GuessIn) -> Response:
    """Answer or pass the open row.

    Sent twice, it scores once. A guess that does not fit the pattern gets 422, at no cost.
    """
    shared, token, turn = context(), auth.current_token(), json_data.turn
    stored = solo.move(shared, token.claim, game_id, turn, json_data.guess, token.arrived)
    return Response(MoveOut.json_after(stored, turn, shared.now()), content_type="application/json")


@blueprint.post("/games/<game_id>/hints")
@blueprint.auth_required(auth.player)
@blueprint.input(HintIn)
@blueprint.output(FullGameOut)
@blueprint.doc(responses=[409, 422])
def post_hint(game_id: str, json_data: HintIn) -> FullGameOut:
    """Show a letter of the open row, in a game with no clock."""
    player = auth.current_player()
    return _in_full(solo.hint(context(), player, game_id, json_data.turn, json_data.count))


@blueprint.post("/games/<game_id>/end")
@blueprint.auth_required(auth.player)
@blueprint.output(FullGameOut)
def end_game(game_id: str) -> FullGameOut:
    """End the game now. The score stands."""
    return _in_full(solo.stop(context(), auth.current_player(), game_id))


@blueprint.post("/games/<game_id>/reports")
@blueprint.auth_required(auth.player)
@blueprint.input(ReportIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[409])
def report_clue(game_id: str, json_data: ReportIn) -> None:
    """Tell the host that a row's clue is faulty."""
    turn, reason, note = json_data.turn, json_data.reason, json_data.note
    curation.report(context(), auth.current_player(), game_id, turn, reason, note)


def _start(player: str, asked: NewGameIn) -> starting.Started:
    if asked.challenge:
        return challenges.accept(context(), player, asked.today, asked.challenge)
    if asked.mode == "daily":
        return daily.start_daily(context(), player, asked.today, asked.date)
    if asked.mode == "practice":
        return starting.start_practice(
            context(), player, asked.today, asked.pack, asked.difficulty, asked.missed
        )
    return starting.start_classic(context(), player, asked.today, asked.pack)


def _in_full(stored: StoredGame) -> FullGameOut:
    game, edits = stored.game, context().store.clue_edits
    records = edits.by_id(row.clue.id for row in game.rows) if game.is_over else {}
    rivals = challenges.rivals(context(), stored)
    return FullGameOut.whole(stored, context().now(), records, rivals)
