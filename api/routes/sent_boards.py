"""Boggle boards that were sent as challenges, and how friends did on them."""

from apiflask import APIBlueprint

from api import auth
from api.previews.links import link_path
from api.schemas.rooms import RoomChallengeOut
from api.schemas.sent_boards import (
    TAKERS_A_PAGE,
    BoardTakerOut,
    BoardTakersIn,
    BoardTakersOut,
    OwnAttemptOut,
    SentBoardOut,
    SentBoardsOut,
)
from api.wiring import context
from play.errors import ForbiddenError
from play.rooms import sent_boards
from store.room_challenges import RoomChallenge

_BOARDS_LISTED = 20

blueprint = APIBlueprint("sent_boards", __name__, tag="Rooms")


@blueprint.get("/room-challenges")
@blueprint.auth_required(auth.player)
@blueprint.output(SentBoardsOut)
def list_sent_boards() -> SentBoardsOut:
    """The last 20 boards that the caller sent, the latest first."""
    latest = context().store.room_challenges.latest_of(auth.current_player(), _BOARDS_LISTED)
    return SentBoardsOut(boards=[_summary(link, sent) for link, sent in latest.items()])


@blueprint.get("/room-challenges/<challenge_id>")
@blueprint.output(RoomChallengeOut)
@blueprint.doc(responses=[401])
def get_sent_board(challenge_id: str) -> RoomChallengeOut:
    """What such a link offers. It is taken up with POST /rooms."""
    sent, user = sent_boards.find(context(), challenge_id), auth.optional_player()
    shown = RoomChallengeOut.model_validate(sent)
    shown.yours = user == sent.sender
    if attempt := user and sent_boards.attempt_at(context(), sent, user):
        room = sent_boards.seated_room(context(), attempt)
        shown.attempt = OwnAttemptOut(
            room=room.code if room else None, score=attempt.score, words=list(attempt.words)
        )
    return shown


@blueprint.post("/room-challenges/<challenge_id>/takers")
@blueprint.auth_required(auth.player)
@blueprint.output({}, 204)
def answer_sent_board(challenge_id: str) -> None:
    """Show its sender the caller's result, if they have played the board by another road."""
    sent_boards.answer(context(), challenge_id, auth.current_player())


@blueprint.get("/room-challenges/<challenge_id>/takers")
@blueprint.auth_required(auth.player)
@blueprint.input(BoardTakersIn, location="query")
@blueprint.output(BoardTakersOut)
@blueprint.doc(responses=[403])
def get_board_takers(challenge_id: str, query_data: BoardTakersIn) -> BoardTakersOut:
    """Those who took the caller's link, the best first."""
    if sent_boards.find(context(), challenge_id).sender != auth.current_player():
        raise ForbiddenError("not_sender", "Only the board's sender can see who took it.")
    attempts = context().store.board_attempts
    page = attempts.answering(challenge_id, query_data.page * TAKERS_A_PAGE, TAKERS_A_PAGE)
    return BoardTakersOut(
        takers=list(map(BoardTakerOut.model_validate, page)),
        count=attempts.count_answering(challenge_id),
    )


def _summary(link: str, sent: RoomChallenge) -> SentBoardOut:
    attempts = context().store.board_attempts
    best = next(iter(attempts.answering(link, 0, 1)), None)
    return SentBoardOut(
        id=link,
        path=link_path("b", link),
        round=sent.number or None,
        score=sent.score,
        takers=attempts.count_answering(link) if best else 0,
        best=BoardTakerOut.model_validate(best) if best else None,
    )
