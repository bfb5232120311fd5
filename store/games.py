"""Solo games. `due` says when the sweeper should next look at one; a recorded game has none."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from pymongo.errors import AutoReconnect, DuplicateKeyError

from games.chain.game import Game
from games.chain.row import DIFFICULTIES, Clue
from store.clue_ids import NO_CLUES, ClueIds
from store.game_document import (
    changing_fields,
    clue_copy,
    clue_from,
    game_document,
    game_from,
    result_document,
)
from store.types import Collection, Document

Mode = Literal["classic", "daily", "practice", "challenge"]


class Supply(NamedTuple):
    """Where a game's rows come from: a stored chain, or the dealer with these wishes."""

    chain: str | None = None
    pack: str | None = None  # its name
    difficulty: int | None = None
    review: tuple[Clue, ...] = ()  # missed clues to bring back
    seen: ClueIds = NO_CLUES  # clues of the player's last games


class StoredGame(NamedTuple):
    id: str
    player: str
    mode: Mode
    day: date  # the daily's, or the player's own when the game began
    game: Game
    supply: Supply
    rankable: bool = False  # it counts for bests, and for boards once its player has an account
    struck: bool = False  # by the host
    replay: bool = False
    challenges: tuple[str, ...] = ()  # the ones that it answers
    recorded: bool = False
    session: str | None = None  # one of its player's that is known to be live


class Games:
    def __init__(self, collection: Collection) -> None:
        self._games = collection

    def add(self, stored: StoredGame, due: datetime) -> bool:
        """False if a game has this id already."""
        document = {
            "_id": stored.id,
            "player": stored.player,
            "mode": stored.mode,
            "day": stored.day.isoformat(),
            "rankable": stored.rankable,
            "replay": stored.replay,
            "due": due,
            **_supply_document(stored.supply),
            **game_document(stored.game),
        }
        if stored.challenges:
            document["challenges"] = list(stored.challenges)
        try:
            self._games.insert_one(document)
        except DuplicateKeyError:
            return False
        return True

    def get(self, game_id: str) -> StoredGame | None:
        found = self._games.find_one({"_id": game_id})
        return stored_game(found) if found else None

    def save(self, game_id: str, before: Game, after: Game, session: str | None = None) -> bool:
        """One write, made only if the game is still at `before`'s turn, and admits the session."""
        update: Document = {"$set": changing_fields(after)}
        if after.turn > before.turn:
            update["$push"] = {"results": result_document(after.results[-1])}
        if after.ended_at:
            update["$set"]["due"] = after.ended_at
        unchanged = {"_id": game_id, "turn": before.turn, "ended_at": None}
        if session:
            unchanged["session"] = session
        return self._games.update_one(unchanged, update).matched_count == 1

    def await_saved(self, stored: StoredGame) -> None:
        """A write that changes nothing still waits until earlier ones are durable."""
        last = stored.game.turn - 1
        as_read = {"_id": stored.id, f"results.{last}.at": stored.game.results[last].at}
        if not self._games.update_one(as_read, {"$max": {"turn": 0}}).matched_count:
            raise AutoReconnect("A failover has undone the move that was read.")

    def admit(self, game_id: str, session_id: str) -> None:
        self._games.update_one(
            {"_id": game_id, "ended_at": None}, {"$set": {"session": session_id}}
        )

    def shut_out(self, player: str, session_id: str | None = None) -> None:
        """Undo `admit` for this session, or for all the player's."""
        admitted = {"player": player, "session": session_id or {"$exists": True}}
        self._games.update_many(admitted, {"$unset": {"session": ""}})

    def answer_challenge(self, game_id: str, challenge_id: str) -> None:
        self._games.update_one({"_id": game_id}, {"$addToSet": {"challenges": challenge_id}})

    def answering(self, challenge_id: str, limit: int) -> list[StoredGame]:
        return list(map(stored_game, self._games.find({"challenges": challenge_id}, limit=limit)))

    def claim_due(self, now: datetime, until: datetime) -> StoredGame | None:
        """A game that wants a look. Other sweepers leave it alone until the given time."""
        is_due = {"due": {"$lte": now}}
        # In two steps, because a sharded collection is updated by its shard key.
        while found := self._games.find_one(is_due):
            claim = {"$set": {"due": until}}
            if self._games.update_one({"_id": found["_id"], **is_due}, claim).matched_count:
                return stored_game(found)
        return None

    def postpone(self, game_id: str, due: datetime) -> None:
        self._games.update_one({"_id": game_id, "ended_at": None}, {"$set": {"due": due}})

    def mark_recorded(self, stored: StoredGame) -> None:
        """Also keeps the totals that a profile needs, so that it need not read every row."""
        results = stored.game.results
        by_level = [[r for r in results if r.row.clue.difficulty == d] for d in DIFFICULTIES]
        totals = {
            "played": [len(level) for level in by_level],
            "right": [sum(result.correct for result in level) for level in by_level],
        }
        only_for_play = dict.fromkeys(("due", "seen", "session"), "")
        self._games.update_one({"_id": stored.id}, {"$set": totals, "$unset": only_for_play})

    def strike(self, game_id: str) -> None:
        self._games.update_one({"_id": game_id}, {"$set": {"struck": True}})

    def remove_player(self, player: str) -> None:
        self._games.delete_many({"player": player})


def _supply_document(supply: Supply) -> Document:
    fields = {
        "chain": supply.chain,
        "pack": supply.pack,
        "difficulty": supply.difficulty,
        "review": [clue_copy(clue) for clue in supply.review],
        "seen": supply.seen.packed,
    }
    return {name: value for name, value in fields.items() if value}


def stored_game(found: Document) -> StoredGame:
    supply = Supply(
        chain=found.get("chain"),
        pack=found.get("pack"),
        difficulty=found.get("difficulty"),
        review=tuple(map(clue_from, found.get("review", ()))),
        seen=ClueIds(found.get("seen", b"")),
    )
    return StoredGame(
        id=found["_id"],
        player=found["player"],
        mode=found["mode"],
        day=date.fromisoformat(found["day"]),
        game=game_from(found),
        supply=supply,
        rankable=found["rankable"],
        struck=found.get("struck", False),
        replay=found["replay"],
        challenges=tuple(found.get("challenges", ())),
        recorded="due" not in found,
        session=found.get("session"),
    )
