"""A stored chain counts once for each player: their earliest game on it. Any other is a replay."""

from hashlib import sha256

from play.context import Context
from store.game_document import StoredGame

SENT_CHAIN = "challenge:"


def first_attempt(context: Context, player: str, chain: str) -> StoredGame | None:
    """Not found by its id: it may have been a guest's, or the game that the chain was made from."""
    return next(iter(context.store.games.attempts(player, chain)), None)


def first_attempt_id(player: str, chain: str) -> str:
    """The same every time, so that the database itself refuses the second of two at once."""
    return sha256(f"{player}|{chain}".encode()).hexdigest()[:24]


def keep_the_earliest(context: Context, player: str) -> None:
    """A merge can bring a player a second first attempt."""
    games = context.store.games
    for chain in (chain for chain, n in context.store.history.chains(player).items() if n > 1):
        # Homework that its teacher sees comes before a go that they removed.
        attempts = sorted(games.attempts(player, chain), key=lambda s: s.handed_to is None)
        for later in attempts[1:]:
            for link in later.challenges:
                games.answer_challenge(attempts[0].id, link)
            games.make_replay(later.id)
        context.store.tallies.forget(player)


def release_chain(context: Context, chain: str, leaving: str | None = None) -> None:
    """A challenge's chain goes once no one else has a link to it or is playing it."""
    store = context.store
    if chain.startswith(SENT_CHAIN) and not (
        store.challenges.any_for(chain, leaving) or store.games.is_chain_in_play(chain, leaving)
    ):
        store.chains.remove(chain)
