"""A finished game as a link that a friend can play against."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from games.chain.days import has_ended_everywhere
from games.chain.game import Game
from games.errors import OutOfTurnError
from play import daily, solo
from play.context import Context
from play.dealing import dealer_for
from play.errors import NotFoundError
from play.starting import Plan, Started, begin, single_attempt_id
from store.challenges import Challenge
from store.games import StoredGame, Supply

_RIVALS_SHOWN = 20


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
    stored = solo.look(context, player, game_id)
    if not stored.game.is_over:
        raise OutOfTurnError("game_not_over", "Finish the game before you send it to a friend.")
    link = _link_of(stored)
    challenge = Challenge(link, player, stored.id, stored.supply.chain or f"challenge:{link}")
    # The friend may get further than the sender did.
    rows = [replace(row, hints=0) for row in stored.game.rows]
    was_whole = bool(stored.supply.review) and stored.game.current is None
    dealer = dealer_for(context, stored.supply)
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


def accept(context: Context, player: str, today: date, challenge_id: str) -> Started:
    """A player gets one attempt; opening the link again shows it. The sender sees their own."""
    invited = invitation(context, challenge_id)
    earlier = attempt_at(context, player, invited)
    if earlier and (earlier is invited.sent or challenge_id in earlier.challenges):
        return Started(solo.settle(context, earlier), is_new=False)
    if invited.live_daily:
        plan = daily.daily_plan(context, player, invited.live_daily, rankable=True)
        return daily.first_attempt(context, replace(plan, challenge=challenge_id))
    plan = Plan(
        player,
        "challenge",
        today,
        Supply(chain=invited.challenge.chain),
        timed=invited.sent.game.clock.is_timed,
        challenge=challenge_id,
    )
    return begin(context, plan, single_attempt_id(player, challenge_id))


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
