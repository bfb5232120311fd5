"""Solo chain games."""

from apiflask import APIBlueprint

from api import auth
from api.schemas.any_game import AnyGameOut, AnyMoveOut, game_out, move_out
from api.schemas.common import also_answers
from api.schemas.games import FullGameOut, GameOut, RivalsIn, RivalsOut
from api.schemas.modes import NewGame, NewGameIn
from api.schemas.moves import HintIn, ReportIn
from api.wiring import context
from games.chain.views import GuessIn
from play import curation, solo
from play.modes import MODES
from play.rivals import rivals_of
from store.game_document import StoredGame

blueprint = APIBlueprint("games", __name__)


@blueprint.post("/games")
@blueprint.auth_required(auth.player)
@blueprint.input(NewGameIn)
@blueprint.output(AnyGameOut, 201)
@blueprint.doc(
    responses=also_answers(200, AnyGameOut, "The player's earlier attempt", 404, 409, 422)
)
def start_game(json_data: NewGame) -> tuple[FullGameOut, int]:
    """Start a game.

    A daily that is still in play, or a challenge on a chain that was played before, comes
    back with 200.
    """
    start = MODES[json_data.mode].start
    stored, is_new = start(context(), auth.current_player(), json_data.today, json_data)
    return _in_full(stored), 201 if is_new else 200


@blueprint.get("/games/<game_id>")
@blueprint.auth_required(auth.player)
@blueprint.output(AnyGameOut)
def get_game(game_id: str) -> FullGameOut:
    """A game with all its played rows."""
    return _in_full(solo.shown(context(), auth.current_player(), game_id))


@blueprint.get("/games/<game_id>/rivals")
@blueprint.auth_required(auth.player)
@blueprint.input(RivalsIn, location="query")
@blueprint.output(RivalsOut)
def get_rivals(game_id: str, query_data: RivalsIn) -> RivalsOut:
    """Whom the game is compared with, a page at a time."""
    stored, page = solo.settled(context(), auth.current_player(), game_id), query_data.page
    return RivalsOut.listing(rivals_of(context(), stored, page), page)


@blueprint.post("/games/<game_id>/guesses")
@blueprint.auth_required(auth.player)
@blueprint.input(GuessIn)
@blueprint.output(AnyMoveOut)
@blueprint.doc(responses=[409, 422])
def post_guess(game_id: str, json_data: GuessIn) -> GameOut:
    """Answer or pass the open row.

    Sent twice, it scores once. A guess that does not fit the pattern gets 422, at no cost.
    """
    player, turn = auth.current_player(), json_data.turn
    stored = solo.move(context(), player, game_id, turn, json_data.guess, auth.arrival())
    return move_out(stored, context().now(), turn, json_data.guess)


@blueprint.post("/games/<game_id>/hints")
@blueprint.auth_required(auth.player)
@blueprint.input(HintIn)
@blueprint.output(AnyGameOut)
@blueprint.doc(responses=[409, 422])
def post_hint(game_id: str, json_data: HintIn) -> FullGameOut:
    """Show a letter of the open row, in a game with no clock."""
    player = auth.current_player()
    return _in_full(solo.hint(context(), player, game_id, json_data.turn, json_data.count))


@blueprint.post("/games/<game_id>/end")
@blueprint.auth_required(auth.player)
@blueprint.output(AnyGameOut)
def end_game(game_id: str) -> FullGameOut:
    """End the game now. The score stands."""
    return _in_full(solo.shown(context(), auth.current_player(), game_id, solo.stop))


@blueprint.post("/games/<game_id>/reports")
@blueprint.auth_required(auth.player)
@blueprint.input(ReportIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[409])
def report_clue(game_id: str, json_data: ReportIn) -> None:
    """Tell the host that a row's clue is faulty."""
    turn, reason, note = json_data.turn, json_data.reason, json_data.note
    curation.report(context(), auth.current_player(), game_id, turn, reason, note)


def _in_full(stored: StoredGame) -> FullGameOut:
    game, edits = stored.game, context().store.clue_edits
    records = edits.by_id(row.clue.id for row in game.rows) if game.is_over else {}
    rivals = rivals_of(context(), stored)
    return game_out(stored, context().now(), records, rivals)
