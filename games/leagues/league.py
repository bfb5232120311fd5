"""A league, and who is in it."""

from dataclasses import dataclass, replace
from datetime import date

from games.errors import OutOfTurnError
from games.names import name_key

MOST_MEMBERS = 200
_MOST_REMOVED = 1000


@dataclass(frozen=True, slots=True)
class Member:
    id: str  # public, unlike the player's
    player: str
    name: str
    since: date  # their own day when they joined
    uses_account_name: bool = False
    is_banned: bool = False  # by the host. Their place is kept, in case the ban is lifted


@dataclass(frozen=True, slots=True)
class WonWeek:
    monday: date
    winners: tuple[str | None, ...]  # players; None is one who has been deleted
    points: int
    total_ms: int
    provisional: bool = False  # someone may yet finish one of its Summits


@dataclass(frozen=True, slots=True)
class League:
    id: str
    key: str  # the part of the link that lets a stranger in
    name: str
    members: tuple[Member, ...]  # in order of joining
    unsettled_from: date  # a Monday; the winners of earlier weeks are fixed
    weeks: tuple[WonWeek, ...] = ()  # the oldest first
    removed: tuple[str, ...] = ()  # players for whom this key no longer works
    version: int = 0

    @property
    def link(self) -> str:
        return self.id + self.key

    @property
    def shown_members(self) -> list[Member]:
        return [member for member in self.members if not member.is_banned]

    @property
    def founder(self) -> Member:
        """So when a founder leaves, whoever joined next takes over."""
        return (self.shown_members or self.members)[0]

    @property
    def is_full(self) -> bool:
        return len(self.members) >= MOST_MEMBERS

    def member(self, player: str | None) -> Member | None:
        return next((member for member in self.members if member.player == player), None)

    def is_name_free(self, name: str, for_player: str) -> bool:
        key = name_key(name)
        return all(name_key(m.name) != key for m in self.members if m.player != for_player)

    def with_member(self, changed: Member) -> "League":
        members = tuple(changed if m.id == changed.id else m for m in self.members)
        return replace(self, members=members)


def check_admission(league: League, newcomer: Member) -> None:
    if league.is_full:
        raise OutOfTurnError("league_full", f"This league is full: it has {MOST_MEMBERS} members.")
    _check_name(league, newcomer)


def rename_member(league: League, renamed: Member) -> League:
    _check_name(league, renamed)
    return league.with_member(renamed)


def leave(league: League, player: str) -> League:
    if [member.player for member in league.shown_members] == [player]:
        return replace(league, members=())
    return replace(league, members=tuple(m for m in league.members if m.player != player))


def remove(league: League, player: str) -> League:
    return replace(leave(league, player), removed=(*league.removed, player)[-_MOST_REMOVED:])


def change_key(league: League, key: str) -> League:
    """Those who were removed do not have the new link, unless someone wants them back."""
    return replace(league, key=key, removed=())


def _check_name(league: League, member: Member) -> None:
    if not league.is_name_free(member.name, member.player):
        message = "Someone in this league already has that name. Add an initial, or pick another."
        raise OutOfTurnError("nickname_taken", message)
