"""For the host: boards with each game's pace, play by the day, and the database."""

import datetime as dt
from typing import Self

from pydantic import Field

from api.hosting import host_blueprint
from api.routes.boards import BoardIn, StandingOut
from api.schemas.common import Out
from api.wiring import context
from games import pace
from games.chain.views import milliseconds
from play import ranking
from play.hosting import activity, boards
from store.state import DatabaseState

blueprint = host_blueprint("host_site", __name__)


class TimedLineOut(StandingOut):
    game: str = Field(description="Where a line adds up several Summits, the quickest of them.")
    date: dt.date
    duration_ms: int = Field(description="From the game's start to its last move.")
    right: int
    quick: int = Field(description="Of the right answers, those too quick for a person.")
    too_quick: bool

    @classmethod
    def timed(cls, line: boards.TimedLine) -> Self:
        return cls(
            **dict(StandingOut.of(line.standing)),
            game=line.game,
            date=line.day,
            duration_ms=milliseconds(line.pace.duration),
            right=line.pace.right,
            quick=line.pace.quick,
            too_quick=line.pace.is_too_quick,
        )


class TimedBoardOut(Out):
    date: dt.date
    lines: list[TimedLineOut]
    rule: str = Field(description="When a game is marked, as a sentence.")


class DayOut(Out):
    day: dt.date
    players: int
    games: int


class SiteOut(Out):
    days: list[DayOut] = Field(description="Solo games, by the day in UTC on which they began.")
    games: int = Field(description="All that are stored.")
    database: DatabaseState


@blueprint.get("/host/boards")
@blueprint.input(BoardIn, location="query")
@blueprint.output(TimedBoardOut)
@blueprint.doc(responses=[403])
def get_timed_board(query_data: BoardIn) -> TimedBoardOut:
    """A board, with each game's duration and a mark on those too quick for a person."""
    day = query_data.date or query_data.today
    lines = boards.timed_board(context(), query_data.mode, query_data.period, day, query_data.limit)
    return TimedBoardOut(date=day, lines=list(map(TimedLineOut.timed, lines)), rule=pace.RULE)


@blueprint.post("/host/games/<game_id>/strike")
@blueprint.output({}, 204)
@blueprint.doc(responses=[403])
def strike_game(game_id: str) -> None:
    """Take a game off every board. Its player's next best takes its place."""
    ranking.strike(context(), boards.game_with_id(context(), game_id))


@blueprint.get("/host/site")
@blueprint.output(SiteOut)
@blueprint.doc(responses=[403])
def get_site() -> SiteOut:
    """Players and games on each of the last 30 days, and the state of the database and its disk."""
    days = list(map(DayOut.model_validate, activity.recent_days(context())))
    store = context().store
    return SiteOut(days=days, games=store.day_counts.all_games(), database=store.state())
