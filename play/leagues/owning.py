"""A player's part in leagues, for `play.belongings`. Each step is safe to repeat."""

from collections.abc import Callable, Iterator

from games.leagues import identity
from games.leagues.league import League
from play.context import Context
from play.leagues.access import with_winners
from store.users import User


def export(context: Context, player: str) -> Iterator[object]:
    for stored in context.store.leagues.naming(player):
        league = with_winners(context, stored)
        member = league.member(player)
        yield {
            "id": league.id,
            # Only members may read what it is called now.
            "name": league.name if member else None,
            "nickname": member.name if member else None,
            "since": member.since if member else None,
            "founder": member == league.founder,
            "removed": player in league.removed,
            "weeks_won": [week.monday for week in league.weeks if player in week.winners],
        }


def move(context: Context, guest: str, account: str) -> None:
    _in_leagues(context, guest, lambda league: identity.hand_over(league, guest, account))


def refresh(context: Context, user: User) -> None:
    def follow(league: League) -> League:
        league = identity.follow_ban(league, user.id, user.ban is not None)
        return league if user.ban else identity.follow_account(league, user.id, user.name)

    _in_leagues(context, user.id, follow)


def drop_nickname(context: Context, player: str, nickname: str) -> None:
    _in_leagues(context, player, lambda league: identity.drop_nickname(league, player, nickname))


def erase(context: Context, player: str) -> None:
    _in_leagues(
        context, player, lambda league: identity.forget(with_winners(context, league), player)
    )


def _in_leagues(context: Context, player: str, rule: Callable[[League], League]) -> None:
    for league in context.store.leagues.naming(player):
        context.store.leagues.update(league.id, rule)
