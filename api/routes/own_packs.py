"""The packs that a player makes. To anyone but its owner, a pack is not found here."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import chain
from random import Random

from apiflask import APIBlueprint, FileSchema
from flask import Response, request

from api import auth
from api.big_replies import big_reply, json_pieces
from api.downloads import CSV_START, download, streamed
from api.schemas.packs import (
    CheckedRowOut,
    CheckOut,
    ClueIn,
    ClueOut,
    CluesIn,
    MyPacksOut,
    NewPackIn,
    OwnAssignmentOut,
    OwnPackOut,
    PackChangeIn,
    PackHeadingOut,
    StepOut,
    assignment_path,
    pack_path,
)
from api.wiring import context, settings
from games.chain.row import ROWS, Clue
from games.errors import IllegalMoveError
from play.errors import ForbiddenError
from play.packs import finding, making, planning
from seed.clue_list import list_lines
from store.own_packs import OwnPack
from store.pacing import paced

MAX_BODY_BYTES = 4 * 1024 * 1024

blueprint = APIBlueprint("own_packs", __name__, tag="Packs")


def refuse_if_making_is_off() -> None:
    if not settings().pack_making:
        raise ForbiddenError("packs_off", "The host of this site has turned pack-making off.")


@blueprint.before_request
def _make_room_for_a_pack() -> None:
    if request.method in ("POST", "PUT"):
        refuse_if_making_is_off()
        request.max_content_length = MAX_BODY_BYTES


@blueprint.post("/packs/check")
@blueprint.auth_required(auth.player)
@blueprint.input(CluesIn)
@blueprint.output(CheckOut)
@blueprint.doc(responses=[403, 413, 429])
def check_pack(json_data: CluesIn) -> CheckOut:
    """Judge rows as they are typed, and lay the good ones out. Nothing is stored."""
    return _checked(json_data.clues)


@blueprint.post("/packs")
@blueprint.auth_required(auth.player)
@blueprint.input(NewPackIn)
@blueprint.output(OwnPackOut, 201)
@blueprint.doc(responses=[403, 409, 413, 422, 429])
def create_pack(json_data: NewPackIn) -> Response:
    """Make a pack, as an account. Whoever has its link can play it."""
    user = auth.current_user()
    making.require_account(user)
    clues = _playable(json_data.clues)
    return _shown(making.create(context(), user.id, json_data.name, clues, json_data.key), 201)


@blueprint.get("/packs/<pack_id>")
@blueprint.auth_required(auth.player)
@blueprint.output(OwnPackOut)
def get_pack(pack_id: str) -> Response:
    """One's own pack, with its answers."""
    pack = making.read(context(), auth.current_player(), pack_id)
    pieces = json_pieces(OwnPackOut.without_clues(pack), clues=map(ClueOut.of, pack.clues))
    return streamed(pieces, "application/json")


@blueprint.put("/packs/<pack_id>")
@blueprint.auth_required(auth.player)
@blueprint.input(PackChangeIn)
@blueprint.output(OwnPackOut)
@blueprint.doc(responses=[403, 409, 413, 422, 429])
def change_pack(pack_id: str, json_data: PackChangeIn) -> Response:
    """Replace a pack's name and clues. Homework that is already set stays as it was."""
    stored = making.heading(context(), auth.current_player(), pack_id)
    clues = _playable(json_data.clues)
    return _shown(making.change(context(), stored, json_data.name, clues, json_data.version))


@blueprint.delete("/packs/<pack_id>")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def delete_pack(pack_id: str) -> None:
    """Delete a pack. Its homework and results stay."""
    making.delete(context(), auth.current_player(), pack_id)


@blueprint.get("/packs/<pack_id>/clues.csv")
@blueprint.auth_required(auth.player)
@blueprint.output(FileSchema(), content_type="text/csv")
def export_pack(pack_id: str) -> Response:
    """One's own pack as a list, which can be imported again."""
    pack = making.read(context(), auth.current_player(), pack_id)
    return download(chain([CSV_START], list_lines(pack.clues)), "text/csv", pack.name, "csv")


@blueprint.get("/me/packs")
@blueprint.auth_required(auth.player)
@blueprint.output(MyPacksOut)
def list_my_packs() -> MyPacksOut:
    """The caller's packs and homework, the newest first."""
    store, player = context().store, auth.current_player()
    why = {takedown.id: takedown.reason for takedown in store.takedowns.of_owner(player)}
    packs = [
        PackHeadingOut(
            **asdict(pack), clues=pack.size, path=pack_path(pack.id), taken_down=why.get(pack.id)
        )
        for pack in store.own_packs.headings_of(player)
    ]
    set_ = store.assignments.headings_of(player)
    takers = store.assignments.count_takers([assignment.id for assignment in set_])
    assignments = [
        OwnAssignmentOut(
            **asdict(a),
            path=assignment_path(a.id),
            takers=takers[a.id],
            taken_down=why.get(a.id) or why.get(a.pack_id),
        )
        for a in paced(set_)
    ]
    return MyPacksOut(packs=packs, assignments=assignments)


def _shown(pack: OwnPack, status: int = 200) -> Response:
    return big_reply(OwnPackOut.without_clues(pack), status, clues=map(ClueOut.of, pack.clues))


def _checked(typed: Sequence[ClueIn]) -> CheckOut:
    good: dict[int, Clue] = {}
    rows = []
    for clue, fault in map(ClueIn.judged, paced(typed)):
        if not fault and good.setdefault(clue.id, clue) is not clue:
            fault = "it repeats an earlier row"
        rows.append(CheckedRowOut(answer=clue.answer, reason=fault))
    clues = list(good.values())
    # Always the same draw, so that the staircase holds still while a clue is reworded.
    laid = planning.staircase(clues[:ROWS], finding.among(clues), Random(0)) if clues else []
    steps = [
        StepOut(answer=r.clue.answer, col=r.col, overlap=r.overlap, bridges=list(r.bridges))
        for r in laid
    ]
    return CheckOut(rows=rows, staircase=steps)


def _playable(typed: Sequence[ClueIn]) -> list[Clue]:
    """All of them or none, but a repeated row only once."""
    clues: dict[int, Clue] = {}
    for number, (clue, fault) in enumerate(map(ClueIn.judged, paced(typed)), 1):
        if fault:
            raise IllegalMoveError("bad_clue", f"Row {number} cannot be played: {fault}.")
        clues.setdefault(clue.id, clue)
    return list(clues.values())
