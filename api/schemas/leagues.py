"""Leagues, as their members and their invited see them."""

import datetime as dt
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field

from api.previews.links import link_path
from api.schemas.accounts import Name
from api.schemas.common import InZone, Out
from games.leagues.league import League, WonWeek
from games.leagues.table import Attempt, Line, monday_of
from games.names import LONGEST_NAME
from games.summit.standings import MEDALS, Medal

_TOP_LINES = 5
LeagueName = Annotated[Name, Field(description=f"1 to {LONGEST_NAME} characters in any script.")]


class JoinLeagueIn(InZone):
    nickname: Name | None = Field(
        default=None, description="Unique in the league. Left out, it is the player's own name."
    )


class NewLeagueIn(JoinLeagueIn):
    name: LeagueName


class LeagueNameIn(InZone):
    name: LeagueName


class NicknameIn(InZone):
    nickname: Name


class LeagueAttemptOut(Out):
    status: Literal["playing", "over"]
    medal: Medal | None
    total_ms: int | None = Field(description="Null until it is over.")

    @classmethod
    def of(cls, attempt: Attempt) -> Self:
        if not attempt.is_over:
            return cls(status="playing", medal=None, total_ms=None)
        return cls(status="over", medal=MEDALS.get(attempt.points), total_ms=attempt.total_ms)


class LeagueLineOut(Out):
    id: str = Field(description="The member's, in this league.")
    name: str
    founder: bool
    rank: int | None = Field(description="Equals share one. Null with no medal this week.")
    points: int
    total_ms: int = Field(description="Of the week's days that won a medal.")
    today: LeagueAttemptOut | None

    @classmethod
    def of(cls, league: League, line: Line) -> Self:
        return cls(
            id=line.member.id,
            name=line.member.name,
            founder=line.member == league.founder,
            rank=line.rank,
            points=line.total.points,
            total_ms=line.total.total_ms,
            today=LeagueAttemptOut.of(line.today) if line.today else None,
        )


class WonWeekOut(Out):
    monday: dt.date
    winners: list[str | None] = Field(description="Their names; null for one who has left.")
    points: int
    total_ms: int
    provisional: bool = Field(description="It is still Sunday somewhere, or a game is unfinished.")

    @classmethod
    def of(cls, league: League, week: WonWeek) -> Self:
        winners = map(league.member, week.winners)
        return cls(
            monday=week.monday,
            winners=[m.name if m and not m.is_banned else None for m in winners],
            points=week.points,
            total_ms=week.total_ms,
            provisional=week.provisional,
        )


class _LeagueHead(Out):
    id: str
    name: str
    path: str = Field(description="The path of its link, by which anyone can join.")
    link: str = Field(description="The last part of `path`.")
    members: int
    played_today: int
    you: LeagueLineOut


def _head(league: League, lines: list[Line], player: str) -> dict[str, Any]:
    return {
        "id": league.id,
        "name": league.name,
        "path": link_path("league", league.link),
        "link": league.link,
        "members": len(lines),
        "played_today": sum(1 for line in lines if line.today and line.today.is_over),
        "you": next(LeagueLineOut.of(league, one) for one in lines if one.member.player == player),
    }


class LeagueSummaryOut(_LeagueHead):
    top: list[LeagueLineOut] = Field(description=f"The table's first {_TOP_LINES} lines.")

    @classmethod
    def of(cls, league: League, lines: list[Line], player: str) -> Self:
        top = [LeagueLineOut.of(league, line) for line in lines[:_TOP_LINES]]
        return cls(**_head(league, lines, player), top=top)


class LeaguesOut(BaseModel):
    leagues: list[LeagueSummaryOut]


class LeagueOut(_LeagueHead):
    today: dt.date
    monday: dt.date = Field(description="The first day of the table's week.")
    table: list[LeagueLineOut] = Field(description="Every member, the best first.")
    successor: str | None = Field(description="Who takes over if the founder leaves.")
    past_weeks: list[WonWeekOut] = Field(description="Those with a winner, the latest first.")

    @classmethod
    def of(cls, league: League, lines: list[Line], player: str, today: dt.date) -> Self:
        monday = monday_of(today)
        past = (week for week in reversed(league.weeks) if week.monday < monday)
        return cls(
            **_head(league, lines, player),
            today=today,
            monday=monday,
            table=[LeagueLineOut.of(league, line) for line in lines],
            successor=next((member.name for member in league.shown_members[1:]), None),
            past_weeks=[WonWeekOut.of(league, week) for week in past],
        )


class LeagueLinkOut(Out):
    name: str
    members: int
    full: bool
    removed: bool = Field(description="The founder has removed the caller.")
    league: str | None = Field(description="Its id, if the caller is a member.")
