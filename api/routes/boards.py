"""Leaderboards and the daily's calendar. Both can be read with no token."""

import datetime as dt
from typing import Self

from apiflask import APIBlueprint
from pydantic import Field

from api import auth
from api.schemas.common import InZone, Out
from api.schemas.modes import BoardMode
from api.schemas.profile import DailiesOut, StreakOut, SummaryOut
from api.wiring import context
from games.chain.days import WrittenDate, next_midnight
from games.chain.views import milliseconds
from play import daily, profile, ranking, solo
from store.pacing import paced

blueprint = APIBlueprint("boards", __name__)


class BoardIn(InZone):
    mode: BoardMode = "classic"
    period: ranking.Period = "day"
    date: WrittenDate | None = Field(
        default=None, description="A day in the period; by default today."
    )
    limit: int = Field(default=20, ge=1, le=100)


class StandingOut(Out):
    rank: int = Field(description="Equal scores share a rank.")
    name: str
    score: int = Field(
        description="On a Summit board, 3, 2 and 1 for each gold, silver and bronze."
    )
    total_ms: int | None = Field(
        description="On a Summit board. Longer ones add up days with a medal."
    )
    percentile: int = Field(description="The share of the other players who scored less.")

    @classmethod
    def of(cls, standing: ranking.Standing) -> Self:
        return cls(
            rank=standing.rank,
            name=standing.name,
            score=standing.line.shown_score,
            total_ms=standing.line.total_ms,
            percentile=standing.percentile,
        )


class BoardOut(Out):
    date: dt.date
    players: int
    top: list[StandingOut]
    you: StandingOut | None


@blueprint.get("/leaderboards")
@blueprint.input(BoardIn, location="query")
@blueprint.output(BoardOut)
@blueprint.doc(responses=[401])
def get_board(query_data: BoardIn) -> BoardOut:
    """Each account's best score of a day, an ISO week or all time."""
    day, player = query_data.date or query_data.today, auth.optional_player()
    if player:
        solo.catch_up(context(), player)
    board_id = ranking.board_id(query_data.mode, query_data.period, day)
    board = ranking.read_board(context(), board_id, query_data.limit, player)
    you = board.own and StandingOut.of(board.own)
    return BoardOut(
        date=day, players=board.players, top=list(map(StandingOut.of, board.top)), you=you
    )


@blueprint.get("/dailies")
@blueprint.input(InZone, location="query")
@blueprint.output(DailiesOut)
@blueprint.doc(responses=[401])
def get_dailies(query_data: InZone) -> DailiesOut:
    """Today's date for the player, the archive's reach, and the dailies that they have played."""
    now, today, player = context().now(), query_data.today, auth.optional_player()
    played = profile.first_attempts(context(), player, "daily") if player else []
    return DailiesOut(
        today=today,
        first=today - daily.ARCHIVE,
        next_in_ms=milliseconds(next_midnight(now, query_data.zone) - now),
        streak=StreakOut.model_validate(profile.daily_streak(played, today)),
        played=[SummaryOut.of(game) for game in paced(played)],
    )
