"""Summit's calendar and how a day's players did. Its games use the usual routes."""

import datetime as dt

from apiflask import APIBlueprint
from pydantic import Field

from api import auth
from api.schemas.common import InZone, Out
from api.schemas.profile import DailiesOut, StreakOut, SummaryOut
from api.wiring import context
from games.chain.days import Streak, next_midnight
from games.chain.views import milliseconds
from games.summit.puzzle import FIRST_DAY, number_of
from games.summit.standings import MEDALS
from games.summit.views import RiddleView
from play import profile, summit_days
from play.errors import NotFoundError
from store.pacing import paced

blueprint = APIBlueprint("summits", __name__)


class SummitsOut(DailiesOut):
    number: int = Field(description="Today's.")
    riddle: RiddleView


class ResultsOut(Out):
    players: int = Field(description="Who finished it on its day, guests too.")
    gold: int
    silver: int
    bronze: int


@blueprint.get("/summits")
@blueprint.input(InZone, location="query")
@blueprint.output(SummitsOut)
@blueprint.doc(responses=[401, 409])
def get_summits(query_data: InZone) -> SummitsOut:
    """Today's riddle, the player's Summits, and a streak that the daily keeps alive too."""
    now, today, player = context().now(), query_data.today, auth.optional_player()
    played = profile.first_attempts(context(), player, "summit") if player else []
    streak = profile.shared_streak(context(), player, today) if player else Streak(0, 0)
    return SummitsOut(
        today=today,
        first=FIRST_DAY,
        number=number_of(today),
        riddle=RiddleView.of(summit_days.puzzle_of(context(), today)),
        next_in_ms=milliseconds(next_midnight(now, query_data.zone) - now),
        streak=StreakOut.model_validate(streak),
        played=[SummaryOut.of(game) for game in paced(played)],
    )


@blueprint.get("/summits/<day>/results")
@blueprint.output(ResultsOut)
def get_summit_results(day: str) -> ResultsOut:
    """How many won each medal on a day, which is written YYYY-MM-DD."""
    try:
        asked = dt.date.fromisoformat(day)
    except ValueError:
        raise NotFoundError("not_found", "A day is written YYYY-MM-DD.") from None
    counts = {points: context().store.games.count_medals(asked, points) for points in (0, *MEDALS)}
    return ResultsOut(players=sum(counts.values()), **{MEDALS[n]: counts[n] for n in MEDALS})
