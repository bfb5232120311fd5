"""A finished game as a link that a friend can play against."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from pydantic import BaseModel, Field

from games.chain.days import has_ended_everywhere
from games.chain.game import Game
from games.errors import InvalidRequestError, OutOfTurnError
from play import daily, solo
from play.context import Context
from play.dealing import dealer_for
from play.errors import NotFoundError
from play.starting import Started, begin, new_game, single_attempt_id
from store.challenges import Challenge
from store.game_document import RowSource, StoredGame

_RIVALS_SHOWN = 20


class Options(BaseModel):
    challenge: str | None = Field(default=None, max_length=64, description="Challenge: its id.")


@dataclass(frozen=True, slots=True)
class Rival:
    name: str | None
    game: Game
    is_sender: bool


@dataclass(frozen=True, slots=True)
class Invitation:
    challenge: Challenge
    sent: StoredGame
    live_daily: date | None  # the link opens as the visitor's own attempt at this daily


def issue(context: Context, player: str, game_id: str) -> Challenge:
    """The same game always gives the same link."""
    stored = solo.settled(context, player, game_id)
    if not stored.game.is_over:
        raise OutOfTurnError("game_not_over", "Finish the game before you send it to a friend.")
    link = _link_of(stored)
    challenge = Challenge(link, player, stored.id, stored.source.chain or f"challenge:{link}")
    # The friend may get further than the sender did.
    rows = [replace(row, hints=0) for row in stored.game.rows]
    was_whole = bool(stored.source.review) and stored.game.current is None
    dealer = dealer_for(context, stored.source)
    context.store.chains.ensure(
        challenge.chain, lambda: rows if was_whole else dealer.complete(rows)
    )
    context.store.challenges.add(challenge)
    return challenge


def invitation(context: Context, challenge_id: str) -> Invitation:
    challenge = context.store.challenges.get(challenge_id)
    sent = context.store.games.get(challenge.game) if challenge else None
    if challenge is None or sent is None:
        raise NotFoundError("challenge_not_found", "This challenge does not exist any more.")
    day = daily.day_of_chain(challenge.chain)
    is_live = day and not has_ended_everywhere(day, context.now())
    return Invitation(challenge, sent, day if is_live else None)


def start(context: Context, player: str, today: date, options: Options) -> Started:
    """A player gets one attempt; opening the link again shows it. The sender sees their own."""
    if not (link := options.challenge):
        raise InvalidRequestError("invalid_request", 'The mode challenge needs a "challenge" id.')
    invited = invitation(context, link)
    earlier = attempt_at(context, player, invited)
    if earlier and (earlier is invited.sent or link in earlier.challenges):
        return Started(solo.settle(context, earlier), is_new=False)
    if invited.live_daily:
        new = replace(daily.first_attempt(context, player, invited.live_daily), rankable=True)
    else:
        source, timed = RowSource(chain=invited.challenge.chain), invited.sent.game.clock.is_timed
        new = new_game(context, player, "challenge", today, source, timed)
        new = replace(new, id=single_attempt_id(player, link))
    return begin(context, replace(new, challenges=(link,)))


def attempt_at(context: Context, player: str, invited: Invitation) -> StoredGame | None:
    """The game that the link would open for this player, if there is one already."""
    if invited.sent.player == player:
        return invited.sent
    link, games = invited.challenge, context.store.games
    own_daily = games.get(single_attempt_id(player, link.chain))
    if own_daily and (invited.live_daily or link.id in own_daily.challenges):
        return own_daily
    return games.get(single_attempt_id(player, link.id))


def rivals(context: Context, stored: StoredGame) -> list[Rival]:
    """Whose links this game answers, the latest first; then who has answered this game's link."""
    store = context.store
    links = filter(None, map(store.challenges.get, reversed(stored.challenges[-_RIVALS_SHOWN:])))
    senders = list(filter(None, (store.games.get(link.game) for link in links)))
    was_sent = stored.game.is_over and store.challenges.get(_link_of(stored))
    takers = store.games.answering(_link_of(stored), _RIVALS_SHOWN) if was_sent else []
    games = {game.id: game for game in (*senders, *takers)}.values()
    names = store.users.names_of(game.player for game in games) if games else {}
    return [
        Rival(names.get(game.player), solo.settle(context, game).game, game in senders)
        for game in games
    ]


def _link_of(stored: StoredGame) -> str:
    return urlsafe_b64encode(sha256(f"challenge|{stored.id}".encode()).digest()[:9]).decode()
