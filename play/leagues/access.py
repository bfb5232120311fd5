"""Who may see a league. Its link is its id and then a key: members need only the id."""

from collections.abc import Callable
from secrets import compare_digest

from games.leagues import winners
from games.leagues.league import League, Member
from play.context import Context
from play.errors import NotFoundError

ID_LENGTH, KEY_LENGTH = 8, 12


class LeagueNotFoundError(NotFoundError):
    def __init__(self) -> None:
        super().__init__("league_not_found", "There is no such league, or you are not in it.")


def behind_link(context: Context, link: str, player: str | None = None) -> League:
    """A member's bookmark outlasts a change of link."""
    league = context.store.leagues.get(link[:ID_LENGTH])
    if league and league.shown_members:
        has_key = link.isascii() and compare_digest(link, league.link)
        if has_key or league.member(player):
            return league
    message = "This link opens no league. It may have been changed: ask a member for the new one."
    raise NotFoundError("league_link_not_found", message)


def as_member(
    context: Context,
    league_id: str,
    player: str,
    rule: Callable[[League, Member], League] = lambda league, member: league,
) -> League:
    """Apply a member's rule. Past winners are noted first, while those who won are still there."""

    def checked(league: League) -> League:
        if (member := league.member(player)) is None:
            raise LeagueNotFoundError
        return rule(with_winners(context, league), member)

    if (changed := context.store.leagues.update(league_id, checked)) is None:
        raise LeagueNotFoundError
    return changed


def with_winners(context: Context, league: League) -> League:
    return winners.bring_up_to_date(league, context.now(), context.store.league_attempts.in_week)
