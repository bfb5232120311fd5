"""A league after one of its people is renamed, merged or deleted. Each is safe to repeat."""

from dataclasses import replace
from itertools import count

from games.leagues.league import League, WonWeek, leave
from games.names import LONGEST_NAME, name_key

_UNNAMED = "Guest"


def follow_account(league: League, player: str, account_name: str | None) -> League:
    """A member who goes by their account's name changes with it. Any other nickname stays."""
    member = league.member(player)
    if not member or not (member.uses_account_name or is_same_name(member.name, account_name)):
        return league
    name = _free_name(league, player, account_name or _UNNAMED)
    return league.with_member(replace(member, name=name, uses_account_name=True))


def follow_ban(league: League, player: str, is_banned: bool) -> League:
    member = league.member(player)
    return league.with_member(replace(member, is_banned=is_banned)) if member else league


def drop_nickname(league: League, player: str, nickname: str) -> League:
    """A member who goes by this nickname is left with none."""
    member = league.member(player)
    if not (member and is_same_name(member.name, nickname)):
        return league
    return follow_account(league.with_member(replace(member, uses_account_name=True)), player, None)


def hand_over(league: League, guest: str, account: str) -> League:
    """Of two memberships the earlier stays, so a founder is still the founder."""
    own = [member for member in league.members if member.player in (guest, account)]
    if own:
        league = leave(league, own[1].player) if len(own) > 1 else league
        league = league.with_member(replace(own[0], player=account))
    removed = dict.fromkeys(account if player == guest else player for player in league.removed)
    league = replace(league, removed=tuple(p for p in removed if not league.member(p)))
    return _with_wins_given(league, guest, account)


def forget(league: League, player: str) -> League:
    """Their wins stay, with no name, so that no one else is said to have won."""
    removed = tuple(other for other in league.removed if other != player)
    return _with_wins_given(replace(leave(league, player), removed=removed), player, None)


def is_same_name(nickname: str, account_name: str | None) -> bool:
    return account_name is not None and name_key(nickname) == name_key(account_name)


def _free_name(league: League, player: str, name: str) -> str:
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(numbered for numbered in names if league.is_name_free(numbered, player))


def _with_wins_given(league: League, player: str, to: str | None) -> League:
    def given(week: WonWeek) -> WonWeek:
        if to and to in week.winners:  # they shared it with themselves
            return replace(week, winners=tuple(w for w in week.winners if w != player))
        return replace(week, winners=tuple(to if w == player else w for w in week.winners))

    return replace(league, weeks=tuple(map(given, league.weeks)))
