"""For the host: what players have reported, and what can be done about it."""

from collections.abc import Iterable

from flask import Response

from api.big_replies import big_reply
from api.hosting import host_blueprint
from api.schemas.host import (
    ClosedOut,
    FixIn,
    HostClueOut,
    MendedOut,
    PlayerOut,
    ReportedClueOut,
    ReportedNameOut,
    ReportedPackOut,
    ReportOut,
    ReportsOut,
    TakedownIn,
    TakedownOut,
    WordsOut,
)
from api.schemas.packs import ClueOut
from api.wiring import context
from play import curation
from play.hosting import clues, complaints, players
from seed.clue_change import checked_change

_MOST_LISTED = 50

blueprint = host_blueprint("host_reports", __name__)


@blueprint.get("/host/reports")
@blueprint.output(ReportsOut)
@blueprint.doc(responses=[403])
def list_reports() -> ReportsOut:
    """Reported packs, homework, names and clues, the most reported first."""
    names = [
        ReportedNameOut(player=PlayerOut.of(r.thing), count=r.count, latest=_latest(r.latest))
        for r in complaints.reported_names(context(), _MOST_LISTED)
    ]
    faulty = [
        ReportedClueOut(
            clue=HostClueOut.of_record(r.record), count=r.count, latest=_latest(r.latest)
        )
        for r in curation.reported(context(), _MOST_LISTED)
    ]
    taken_down = context().store.takedowns.latest(_MOST_LISTED)
    return ReportsOut(
        packs=list(map(_pack, complaints.reported_works(context(), _MOST_LISTED))),
        names=names,
        clues=faulty,
        taken_down=list(map(TakedownOut.model_validate, taken_down)),
        most=_MOST_LISTED,
    )


@blueprint.patch("/host/clues/<clue_id>")
@blueprint.input(FixIn)
@blueprint.output(MendedOut)
@blueprint.doc(responses=[403, 422])
def fix_clue(clue_id: str, json_data: FixIn) -> MendedOut:
    """Change a clue and close its reports."""
    record = clues.with_id(context(), clue_id)
    change = checked_change(record, text=json_data.clue, **json_data.model_dump(exclude={"clue"}))
    return MendedOut.of(clues.fix(context(), record, change))


@blueprint.post("/host/clues/<clue_id>/retirement")
@blueprint.output(MendedOut)
@blueprint.doc(responses=[403])
def retire_clue(clue_id: str) -> MendedOut:
    """Stop dealing a clue and close its reports."""
    return MendedOut.of(clues.retire(context(), clues.with_id(context(), clue_id)))


@blueprint.delete("/host/clues/<clue_id>/reports")
@blueprint.output(ClosedOut)
@blueprint.doc(responses=[403])
def dismiss_clue(clue_id: str) -> ClosedOut:
    """Close a clue's reports and leave it as it is."""
    return ClosedOut(closed=clues.dismiss(context(), clues.with_id(context(), clue_id)))


@blueprint.get("/host/packs/<pack_id>")
@blueprint.output(WordsOut)
@blueprint.doc(responses=[403])
def read_pack(pack_id: str) -> Response:
    """The words of a player's pack, or of homework."""
    work = complaints.work_with_id(context(), pack_id)
    words = complaints.words_of(context(), work.id)
    return big_reply(WordsOut(clues=[]), clues=map(ClueOut.of, words))


@blueprint.put("/host/packs/<pack_id>/takedown")
@blueprint.input(TakedownIn)
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def take_down(pack_id: str, json_data: TakedownIn) -> None:
    """Stop a pack's link and its homework. Homework's id takes down the player's pack too."""
    complaints.take_down(context(), complaints.work_with_id(context(), pack_id), json_data.reason)


@blueprint.delete("/host/packs/<pack_id>/takedown")
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def put_back(pack_id: str) -> None:
    """Undo a takedown."""
    complaints.put_back(context(), pack_id)


@blueprint.delete("/host/packs/<pack_id>/reports")
@blueprint.output(ClosedOut)
@blueprint.doc(responses=[403])
def dismiss_pack(pack_id: str) -> ClosedOut:
    """Close the reports of a pack or of homework, and leave it up."""
    work = complaints.work_with_id(context(), pack_id)
    return ClosedOut(closed=complaints.dismiss_work(context(), work))


@blueprint.delete("/host/players/<player_id>/reports")
@blueprint.output(ClosedOut)
@blueprint.doc(responses=[403])
def dismiss_name(player_id: str) -> ClosedOut:
    """Close the reports of a name, and let it stay."""
    user = players.with_id(context(), player_id)
    return ClosedOut(closed=complaints.dismiss_name(context(), user))


def _pack(reported: complaints.Reported[complaints.Work]) -> ReportedPackOut:
    work = reported.thing
    return ReportedPackOut(
        id=work.id,
        kind=work.kind,
        title=work.title,
        owner=PlayerOut.of(work.owner),
        words=work.words,
        changed_at=work.changed_at,
        with_pack=work.pack_id is not None,
        count=reported.count,
        latest=_latest(reported.latest),
    )


def _latest(reports: Iterable[object]) -> list[ReportOut]:
    return list(map(ReportOut.model_validate, reports))[: complaints.LATEST_SHOWN]
