"""Making, joining, leaving and running a league."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from games.errors import InvalidRequestError, OutOfTurnError
from games.leagues import league as rules
from games.leagues.identity import is_same_name
from games.leagues.league import League, Member
from games.leagues.table import monday_of
from play.context import Context
from play.errors import ForbiddenError, NotFoundError
from play.leagues.access import ID_LENGTH, KEY_LENGTH, as_member, behind_link
from play.naming import check_name, check_player_name
from store.users import User

MOST_LEAGUES = 20
# No punctuation, which chat apps drop from the end of a link, and no vowels to spell words with.
_ALPHABET = "bcdfghjkmnpqrstvwxyz23456789"


class TooManyLeaguesError(OutOfTurnError):
    def __init__(self) -> None:
        message = f"A player can be in at most {MOST_LEAGUES} leagues. Leave one first."
        super().__init__("too_many_leagues", message)


def create(context: Context, user: User, name: str, nickname: str | None, today: date) -> League:
    check_name(context, name)
    founder = _newcomer(context, user, nickname, today)
    _check_room_for_another(context, user.id)
    while True:
        league_id, key = _code(context, ID_LENGTH), _code(context, KEY_LENGTH)
        league = League(league_id, key, name, (founder,), unsettled_from=monday_of(today))
        if context.store.leagues.add(league):
            _undo_if_too_many(context, league.id, user.id)
            return league


def join(
    context: Context, link: str, user: User, nickname: str | None, today: date
) -> tuple[League, bool]:
    """The league, and whether they are new to it."""
    while not (league := behind_link(context, link, user.id)).member(user.id):
        if user.id in league.removed:
            raise ForbiddenError("removed", "The founder has removed you from this league.")
        newcomer = _newcomer(context, user, nickname, today)
        rules.check_admission(league, newcomer)
        _check_room_for_another(context, user.id)
        if context.store.leagues.admit(league, newcomer):
            _undo_if_too_many(context, league.id, user.id)
            return as_member(context, league.id, user.id), True
    return as_member(context, league.id, user.id), False


def set_nickname(context: Context, league_id: str, user: User, nickname: str) -> League:
    def rename_self(league: League, member: Member) -> League:
        check_player_name(context, nickname, member.name, user.known_as)
        follows = is_same_name(nickname, user.name)
        renamed = replace(member, name=nickname, uses_account_name=follows)
        return rules.rename_member(league, renamed)

    return as_member(context, league_id, user.id, rename_self)


def leave(context: Context, league_id: str, player: str) -> None:
    as_member(context, league_id, player, lambda league, _: rules.leave(league, player))


def rename(context: Context, league_id: str, player: str, name: str) -> League:
    def renamed(league: League) -> League:
        check_name(context, name, current=league.name)
        return replace(league, name=name)

    return _as_founder(context, league_id, player, renamed)


def change_link(context: Context, league_id: str, player: str) -> League:
    key = _code(context, KEY_LENGTH)
    return _as_founder(context, league_id, player, lambda league: rules.change_key(league, key))


def remove(context: Context, league_id: str, player: str, member_id: str) -> None:
    def remove_member(league: League) -> League:
        member = next((member for member in league.members if member.id == member_id), None)
        if member is None:
            raise NotFoundError("member_not_found", "That player is no longer in this league.")
        return (rules.leave if member.player == player else rules.remove)(league, member.player)

    _as_founder(context, league_id, player, remove_member)


def _as_founder(
    context: Context, league_id: str, player: str, rule: Callable[[League], League]
) -> League:
    def checked(league: League, member: Member) -> League:
        if member != league.founder:
            raise ForbiddenError("not_founder", "Only the league's founder can do that.")
        return rule(league)

    return as_member(context, league_id, player, checked)


def _newcomer(context: Context, user: User, nickname: str | None, today: date) -> Member:
    if (name := nickname or user.known_as) is None:
        raise InvalidRequestError("nickname_needed", "Give a nickname that the others will know.")
    check_player_name(context, nickname, user.known_as)
    return Member(_code(context, ID_LENGTH), user.id, name, today, is_same_name(name, user.name))


def _check_room_for_another(context: Context, player: str) -> None:
    if context.store.leagues.count_of_member(player) >= MOST_LEAGUES:
        raise TooManyLeaguesError


def _undo_if_too_many(context: Context, league_id: str, player: str) -> None:
    """Requests that are sent all at once pass the first check together."""
    if context.store.leagues.count_of_member(player) > MOST_LEAGUES:
        context.store.leagues.update(league_id, lambda league: rules.leave(league, player))
        raise TooManyLeaguesError


def _code(context: Context, length: int) -> str:
    return "".join(context.rng.choices(_ALPHABET, k=length))
