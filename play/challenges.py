"""A finished game as a link that a friend can play against."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256

from pydantic import BaseModel, Field

from games.errors import InvalidRequestError, OutOfTurnError
from play import attempts, daily, solo, summit
from play.context import Context
from play.dealing import dealer_for
from play.errors import NotFoundError
from play.packs.withholding import refuse_if_withheld
from play.starting import Started, begin, new_game, resume
from store.challenges import Challenge
from store.game_document import RowSource, StoredGame


class Options(BaseModel):
    challenge: str | None = Field(default=None, max_length=64, description="Challenge: its id.")


@dataclass(frozen=True, slots=True)
class Invitation:
    challenge: Challenge
    sent: StoredGame
    live_daily: date | None  # the link opens as the visitor's own attempt at this daily


def issue(context: Context, player: str, game_id: str) -> Challenge:
    """The same game always gives the same link."""
    store, stored = context.store, solo.settled(context, player, game_id)
    if not stored.game.is_over:
        raise OutOfTurnError("game_not_over", "Finish the game before you send it to a friend.")
    if stored.source.planned:
        raise OutOfTurnError("no_challenge", "Send your friend the pack's own link instead.")
    link, chain = link_of(stored), stored.source.chain
    # A chain that it was played on may have gone with its sender.
    if not (chain and (stored.game.climb or store.chains.exists(chain))):
        chain = attempts.SENT_CHAIN + link
        # The friend may get further than the sender did.
        rows = [replace(row, hints=0) for row in stored.game.rows]
        was_whole = bool(stored.source.review) and stored.game.current is None
        dealer = dealer_for(context, stored.source)
        store.games.set_chain(stored.id, chain)
        store.chains.ensure(chain, lambda: rows if was_whole else dealer.complete(rows))
    store.challenges.add(challenge := Challenge(link, player, stored.id, chain))
    return challenge


def invitation(context: Context, challenge_id: str, today: date) -> Invitation:
    challenge = context.store.challenges.get(challenge_id)
    sent = context.store.games.get(challenge.game) if challenge else None
    if challenge is None or sent is None:
        raise NotFoundError("challenge_not_found", "This challenge does not exist any more.")
    _refuse_a_withheld_pack(context, challenge, sent)
    day = daily.day_of_chain(challenge.chain)
    return Invitation(challenge, sent, day if day and day >= today else None)


def start(context: Context, player: str, today: date, options: Options) -> Started:
    """Whoever has played the chain, by any road, gets that game, now beside the sender's."""
    if not (link := options.challenge):
        raise InvalidRequestError("invalid_request", 'The mode challenge needs a "challenge" id.')
    invited = invitation(context, link, today)
    if earlier := attempt_at(context, player, invited):
        return resume(context, earlier, () if earlier is invited.sent else (link,))
    if invited.sent.game.climb:
        return summit.first_attempt(context, player, today, invited.sent.day, (link,))
    if invited.live_daily:
        new = replace(daily.new_daily(context, player, invited.live_daily), rankable=True)
    else:
        source, timed = RowSource(chain=invited.challenge.chain), invited.sent.game.clock.is_timed
        new = new_game(context, player, "challenge", today, source, timed)
    return begin(context, replace(new, challenges=(link,)))


def attempt_at(context: Context, player: str, invited: Invitation) -> StoredGame | None:
    """The game that the link would open for this player, if there is one already."""
    if invited.sent.player == player:
        return invited.sent
    return attempts.first_attempt(context, player, invited.challenge.chain)


def link_of(stored: StoredGame) -> str:
    return urlsafe_b64encode(sha256(f"challenge|{stored.id}".encode()).digest()[:9]).decode()


def _refuse_a_withheld_pack(context: Context, challenge: Challenge, sent: StoredGame) -> None:
    """A link's chain holds a copy of the words of the pack that its first sender played."""
    store, first = context.store, sent
    if sent.mode == "challenge":
        link = store.challenges.get(challenge.chain.removeprefix(attempts.SENT_CHAIN))
        first = (link and store.games.get(link.game)) or sent
    if pack_id := first.source.pack_id:
        pack = store.own_packs.heading(pack_id)
        refuse_if_withheld(context, pack.owner if pack else first.player, pack_id)
