"""Games as this worker last saved them, since a player's next guess mostly comes the same way.

A copy may be stale, so nothing is answered from it until a conditional write has confirmed it.
"""

from collections import OrderedDict

from store.games import StoredGame

_MOST_GAMES = 1500  # of at most about 30 kB each


class LastMoves:
    def __init__(self) -> None:
        self._games: OrderedDict[str, StoredGame] = OrderedDict()

    def keep(self, stored: StoredGame) -> None:
        # With no clock a hint can change the game within a turn, and the write would not notice.
        if stored.game.clock.is_timed and not stored.game.is_over:
            self._games[stored.id] = stored
            if len(self._games) > _MOST_GAMES:
                self._games.popitem(last=False)

    def take(self, game_id: str) -> StoredGame | None:
        return self._games.pop(game_id, None)
