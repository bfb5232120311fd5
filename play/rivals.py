"""Whom a game is compared with: the senders of links that it answers, and the takers of its own."""

from dataclasses import dataclass, field

from games.chain.game import Game
from play import solo
from play.challenges import link_of
from play.context import Context
from store.game_document import StoredGame
from store.users import User

TAKERS_A_PAGE = 100
_SENDERS_SHOWN = 20


@dataclass(frozen=True, slots=True)
class Rival:
    user: User
    game: Game
    is_sender: bool


@dataclass(frozen=True, slots=True)
class Rivals:
    shown: list[Rival] = field(default_factory=list)
    takers: int | None = None  # in all; None if the game has no link


def rivals_of(context: Context, stored: StoredGame, page: int = 0) -> Rivals:
    """The senders, the latest first; then a page of the takers, the best first."""
    store, own_link = context.store, link_of(stored)
    links = filter(None, map(store.challenges.get, reversed(stored.challenges[-_SENDERS_SHOWN:])))
    senders = {game.id: game for link in links if (game := store.games.get(link.game))}
    was_sent = stored.game.is_over and store.challenges.get(own_link)
    takers = (
        store.games.answering(own_link, page * TAKERS_A_PAGE, TAKERS_A_PAGE) if was_sent else []
    )
    # Summits with the same medal go by their times.
    takers.sort(
        key=lambda taker: (
            -taker.game.score,
            not taker.game.is_over and bool(taker.game.climb),
            taker.game.total_ms or 0,
        )
    )
    games = [*([] if page else senders.values()), *(t for t in takers if t.id not in senders)]
    users = store.users.by_id(game.player for game in games) if games else {}
    shown = [
        Rival(users[game.player], solo.settle(context, game).game, game.id in senders)
        for game in games
        # After a merge, a player may have answered their own link.
        if game.player in users and game.player != stored.player
    ]
    return Rivals(shown, store.games.count_answering(own_link) if was_sent else None)
