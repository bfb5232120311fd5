"""Solo games."""

from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from pymongo.errors import AutoReconnect, DuplicateKeyError

from games.chain.game import Game
from games.chain.row import DIFFICULTIES
from games.errors import RefusalError
from store.batches import in_batches, in_parts
from store.game_document import GAMES_A_BATCH, StoredGame, game_document, game_update, stored_game
from store.types import Collection, Document

_MOST_COPIES = 1500  # of at most about 50 kB each


class Games:
    def __init__(self, collection: Collection) -> None:
        self._games = collection
        self._copies: OrderedDict[str, StoredGame] = OrderedDict()

    def add(self, stored: StoredGame) -> bool:
        """False if a game has this id already."""
        try:
            self._games.insert_one(game_document(stored))
        except DuplicateKeyError:
            return False
        return True

    def get(self, game_id: str) -> StoredGame | None:
        found = self._games.find_one({"_id": game_id})
        return stored_game(found) if found else None

    def update(self, game_id: str, rule: Callable[[StoredGame], Game]) -> StoredGame | None:
        """Load the game, apply the rule and save; again if another request got there first."""
        # A player's next guess mostly comes to the same worker, so its copy spares a read. The copy
        # may be stale, so only a save, which checks the version, is believed of it.
        if copy := self._copies.pop(game_id, None):
            with suppress(RefusalError):
                if (game := rule(copy)) is not copy.game and (saved := self._save(copy, game)):
                    return saved
        while stored := self.get(game_id):
            if (game := rule(stored)) is stored.game:
                return stored
            if saved := self._save(stored, game):
                return saved
        return None

    def await_saved(self, stored: StoredGame) -> None:
        """A write that changes nothing still waits until earlier ones are durable."""
        as_read: Document = {"_id": stored.id}
        if stored.game.climb:  # a miss adds no result
            as_read["version"] = {"$gte": stored.version}
        else:
            as_read[f"results.{stored.game.turn - 1}.at"] = stored.game.results[-1].at
        if not self._games.update_one(as_read, {"$max": {"turn": 0}}).matched_count:
            raise AutoReconnect("A failover has undone the move that was read.")

    def answer_challenge(self, game_id: str, challenge_id: str) -> None:
        self._write({"_id": game_id}, {"$addToSet": {"challenges": challenge_id}})

    def answering(self, challenge_id: str, skip: int, limit: int) -> list[StoredGame]:
        """The best first."""
        takers = self._games.find({"challenges": challenge_id}, skip=skip, limit=limit)
        takers.sort([("score", -1), ("started_at", 1)])
        return list(map(stored_game, in_batches(takers, GAMES_A_BATCH)))

    def count_answering(self, challenge_id: str) -> int:
        return self._games.count_documents({"challenges": challenge_id})

    def attempts(self, player: str, chain: str) -> list[StoredGame]:
        """The earliest first, and no replay. Only a merge in progress leaves more than one."""
        found = self._games.find({"chain": chain, "player": player, "replay": False})
        return sorted(map(stored_game, found), key=lambda s: (s.game.clock.started_at, s.id))

    def lacking_free_turns(self, chain: str, free: tuple[int, ...], limit: int) -> list[str]:
        """The ids of Summits: first those in play, from the latest begun."""
        lacking = self._games.find(_lacking(chain, free), ["_id"], limit=limit)
        return [found["_id"] for found in lacking.sort([("ended_at", 1), ("started_at", -1)])]

    def count_lacking_free_turns(self, chain: str, free: tuple[int, ...]) -> int:
        return self._games.count_documents(_lacking(chain, free))

    def count_medals(self, day: date, points: int) -> int:
        """Among a day's ranked Summits. Their index alone answers it."""
        ranked = {"mode": "summit", "rankable": True, "day": day.isoformat(), "struck": False}
        return self._games.count_documents(ranked | {"score": points, "total_ms": {"$gte": 0}})

    def quickest_medal(self, player: str, first: date, last: date) -> StoredGame | None:
        """Among the player's ranked Summits of those days."""
        days = {"$gte": first.isoformat(), "$lte": last.isoformat()}
        ranked = {"mode": "summit", "rankable": True, "player": player, "day": days}
        won = {"struck": False, "score": {"$gt": 0}, "total_ms": {"$gte": 0}}
        found = self._games.find_one(ranked | won, sort=[("total_ms", 1)])
        return stored_game(found) if found else None

    def is_chain_in_play(self, chain: str, but_by: str | None) -> bool:
        in_play = {"chain": chain, "player": {"$ne": but_by}, "ended_at": None}
        return bool(self._games.find_one(in_play, ["_id"]))

    def set_chain(self, game_id: str, chain: str) -> None:
        self._write({"_id": game_id}, {"$set": {"chain": chain}})

    def make_replay(self, game_id: str) -> None:
        unranked = {"$set": {"replay": True, "rankable": False}, "$unset": {"challenges": ""}}
        self._write({"_id": game_id}, unranked)

    def claim_due(self, now: datetime, until: datetime) -> StoredGame | None:
        """A game that wants a look. Other sweepers leave it alone until the given time."""
        is_due = {"due": {"$lte": now}}
        # In two steps, because a sharded collection is updated by its shard key.
        while found := self._games.find_one(is_due):
            if self._write({"_id": found["_id"], **is_due}, {"$set": {"due": until}}):
                return stored_game(found)
        return None

    def postpone(self, game_id: str, due: datetime) -> None:
        self._write({"_id": game_id, "ended_at": None}, {"$set": {"due": due}})

    def mark_recorded(self, stored: StoredGame, now: datetime) -> None:
        """Also keeps the totals that a profile needs, so that it need not read every row."""
        results = stored.game.results
        by_level = [[r for r in results if r.row.clue.difficulty == d] for d in DIFFICULTIES]
        totals = {
            "played": [len(level) for level in by_level],
            "right": [sum(result.correct for result in level) for level in by_level],
        }
        # The first moment stands, or a game that two requests record could be tallied twice.
        once = {"$min": {"recorded_at": now}}
        self._write({"_id": stored.id}, {"$set": totals, "$unset": {"due": "", "seen": ""}, **once})

    def strike(self, game_id: str) -> None:
        self._write({"_id": game_id}, {"$set": {"struck": True}})

    def move_player(self, player: str, to: str) -> None:
        for some in in_parts(self._games, {"player": player}):
            self._games.update_many(some, {"$set": {"player": to}, "$inc": {"version": 1}})

    def remove_player(self, player: str) -> None:
        for some in in_parts(self._games, {"player": player}):
            self._games.delete_many(some)

    def _save(self, stored: StoredGame, game: Game) -> StoredGame | None:
        saved = replace(
            stored, game=game, due=game.ended_at or stored.due, version=stored.version + 1
        )
        update = game_update(stored.game, game)
        update["$set"]["due"] = saved.due
        unchanged = {"_id": stored.id, "turn": stored.game.turn, "version": stored.version}
        if not self._write(unchanged, update):
            return None
        # With a pack's longest clues, a game is thirty times the size.
        if not game.is_over and saved.source.pack is None:
            self._copies[saved.id] = saved
            if len(self._copies) > _MOST_COPIES:
                self._copies.popitem(last=False)
        return saved

    def _write(self, query: Document, update: Document) -> bool:
        return self._games.update_one(query, update | {"$inc": {"version": 1}}).matched_count == 1


def _lacking(chain: str, free: tuple[int, ...]) -> Document:
    return {"chain": chain, "climb.puzzle.free": {"$ne": list(free)}}
