"""A player's own record."""

import datetime as dt
from typing import Self

from pydantic import AwareDatetime, BaseModel, Field

from api.schemas.accounts import UserOut
from api.schemas.common import Out
from api.schemas.modes import ModeName
from games.summit.standings import MEDALS, Medal
from store.history import Summary


class OpenGameOut(Out):
    id: str
    mode: ModeName
    day: dt.date


class MeOut(Out):
    user: UserOut
    playing: list[OpenGameOut] = Field(description="Games that can be resumed, the latest first.")


class SummaryOut(Out):
    id: str
    mode: ModeName
    date: dt.date
    pack: str | None
    difficulty: int | None
    started_at: dt.datetime
    score: int
    rows: int
    right: int
    rankable: bool
    struck: bool = Field(description="The host took it off the boards.")
    replay: bool
    medal: Medal | None
    total_ms: int | None = Field(description="Of a Summit.")
    ended_early: bool

    @classmethod
    def of(cls, game: Summary) -> Self:
        return cls(
            id=game.id,
            mode=game.mode,
            date=game.day,
            pack=game.pack,
            difficulty=game.difficulty,
            started_at=game.started_at,
            score=game.score,
            rows=sum(game.played),
            right=sum(game.right),
            rankable=game.rankable and not game.struck,
            struck=game.struck,
            replay=game.replay,
            medal=None if game.total_ms is None else MEDALS.get(game.score),
            total_ms=game.total_ms,
            ended_early=game.ended_early,
        )


class HistoryIn(BaseModel):
    before: AwareDatetime | None = Field(
        default=None,
        ge=dt.datetime(2000, 1, 1, tzinfo=dt.UTC),
        le=dt.datetime(3000, 1, 1, tzinfo=dt.UTC),
        description="The `next` of the page before.",
    )
    limit: int = Field(default=20, ge=1, le=100)


class HistoryOut(Out):
    games: list[SummaryOut]
    next: dt.datetime | None


class StreakOut(Out):
    current: int
    longest: int


class AccuracyOut(Out):
    difficulty: int
    played: int
    right: int


class ProfileOut(Out):
    user: UserOut
    games: int
    accuracy: list[AccuracyOut]
    streak: StreakOut
    scores: list[SummaryOut] = Field(description="The last 50 timed games, oldest first.")
    summits: list[SummaryOut] = Field(description="The last 50 first attempts, oldest first.")
    missed: int = Field(description="How many missed clues are due to come back in practice.")
    missed_later: int = Field(description="How many more will be due on a later day.")


class DailiesOut(Out):
    today: dt.date
    first: dt.date = Field(description="The oldest day in the archive.")
    next_in_ms: int = Field(description="Until the player's next midnight.")
    streak: StreakOut
    played: list[SummaryOut] = Field(description="First attempts.")
