"""Challenge links. One is taken up with POST /games."""

import datetime as dt
from typing import Self

from apiflask import APIBlueprint
from pydantic import Field

from api import auth
from api.previews.links import link_path
from api.schemas.common import InZone, Out
from api.wiring import context
from games.summit.puzzle import number_of
from games.summit.standings import Medal
from games.summit.views import RiddleView, climb_view
from play import challenges
from store.game_document import StoredGame

blueprint = APIBlueprint("challenges", __name__)


class LinkOut(Out):
    id: str
    path: str = Field(description="The link's path on this server.")


class SentSummitOut(Out):
    date: dt.date
    number: int
    riddle: RiddleView
    medal: Medal | None
    total_ms: int
    is_out: bool = Field(description="False while that day has not come for the caller.")

    @classmethod
    def of(cls, sent: StoredGame, today: dt.date) -> Self:
        shown = climb_view(sent.game, context().now())
        day = {"date": sent.day, "number": number_of(sent.day), "is_out": sent.day <= today}
        return cls.model_validate(dict(shown) | day)


class InvitationOut(Out):
    id: str
    name: str | None = Field(description="The sender's; null for a guest with no nickname.")
    score: int
    rows: int
    right: int
    timed: bool
    replay: bool = Field(description="The sender had met this chain before.")
    daily: dt.date | None = Field(description="Set while the link opens as one's own daily.")
    summit: SentSummitOut | None = Field(description="The link opens as one's own attempt at it.")
    game: str | None = Field(description="The caller's game for this link, if they have one.")


@blueprint.post("/games/<game_id>/challenge")
@blueprint.auth_required(auth.player)
@blueprint.output(LinkOut)
@blueprint.doc(responses=[409])
def make_link(game_id: str) -> LinkOut:
    """The challenge link of a finished game."""
    challenge = challenges.issue(context(), auth.current_player(), game_id)
    return LinkOut(id=challenge.id, path=link_path("c", challenge.id))


@blueprint.get("/challenges/<challenge_id>")
@blueprint.input(InZone, location="query")
@blueprint.output(InvitationOut)
@blueprint.doc(responses=[401])
def get_invitation(challenge_id: str, query_data: InZone) -> InvitationOut:
    """What a link offers. It needs no token."""
    invited = challenges.invitation(context(), challenge_id, query_data.today)
    sent, player = invited.sent, auth.optional_player()
    sender = context().store.users.get(sent.player)
    attempt = challenges.attempt_at(context(), player, invited) if player else None
    return InvitationOut(
        id=challenge_id,
        name=sender.known_as if sender else None,
        score=sent.game.score,
        rows=sent.game.turn,
        right=sent.game.right_answers,
        timed=sent.game.clock.is_timed,
        replay=sent.replay,
        daily=invited.live_daily,
        summit=SentSummitOut.of(sent, query_data.today) if sent.game.climb else None,
        game=attempt.id if attempt else None,
    )
