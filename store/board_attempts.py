"""Each player's one attempt at a board that was sent. It outlives its room."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pymongo.errors import DuplicateKeyError

from store.batches import in_batches, in_parts
from store.records import document_of, record_from
from store.types import Collection, Document

_A_BATCH = 20  # each may have a rich board's every word


@dataclass(frozen=True, slots=True)
class BoardAttempt:
    board: str
    player: str
    name: str
    room: str
    number: int  # of that room's round; an earlier round has a lower one
    links: tuple[str, ...] = ()  # the challenges that it answers
    score: int | None = None  # once it has ended
    words: tuple[str, ...] = ()


class BoardAttempts:
    def __init__(self, collection: Collection) -> None:
        self._attempts = collection

    def add(self, attempt: BoardAttempt) -> bool:
        """False if the player has one at that board already."""
        try:
            self._attempts.insert_one(_key(attempt) | document_of(attempt))
        except DuplicateKeyError:
            return False
        return True

    def get(self, board: str, player: str) -> BoardAttempt | None:
        found = self._attempts.find_one({"_id": _id(board, player)})
        return record_from(BoardAttempt, found) if found else None

    def withdraw(self, attempt: BoardAttempt) -> None:
        """Unless it has ended meanwhile."""
        self._attempts.delete_one(_key(attempt) | {"number": attempt.number, "score": None})

    def finish(self, ended: BoardAttempt) -> None:
        """Safe to repeat. It changes nothing if the player's attempt was in another round."""
        if not self.add(ended):
            result = {"score": ended.score, "words": list(ended.words)}
            self._attempts.update_one(_key(ended) | {"number": ended.number}, {"$set": result})

    def answer(self, attempt: BoardAttempt, link: str) -> None:
        self._attempts.update_one(_key(attempt), {"$addToSet": {"links": link}})

    def answering(self, link: str, skip: int, limit: int) -> list[BoardAttempt]:
        """The best first."""
        found = self._attempts.find({"links": link}).sort([("score", -1), ("number", 1)])
        page = in_batches(found.skip(skip).limit(limit), _A_BATCH)
        return [record_from(BoardAttempt, each) for each in page]

    def count_answering(self, link: str) -> int:
        return self._attempts.count_documents({"links": link})

    def of_player(self, player: str) -> Iterator[BoardAttempt]:
        own = in_batches(self._attempts.find({"player": player}), _A_BATCH)
        return (record_from(BoardAttempt, found) for found in own)

    def rename(self, player: str, name: str) -> None:
        self._attempts.update_many({"player": player}, {"$set": {"name": name}})

    def move_player(self, player: str, to: str) -> None:
        """Of two at one board the earlier counts, and it answers the links of both."""
        for attempt in self.of_player(player):
            both = [attempt, *filter(None, [self.get(attempt.board, to)])]
            first = min(both, key=lambda each: (each.number, each.score is None))
            links = tuple(dict.fromkeys(link for each in both for link in each.links))
            kept = replace(first, player=to, links=links)
            self._attempts.replace_one(_key(kept), document_of(kept), upsert=True)
            self._attempts.delete_one(_key(attempt))

    def remove_player(self, player: str) -> None:
        for some in in_parts(self._attempts, {"player": player}):
            self._attempts.delete_many(some)


def _id(board: str, player: str) -> str:
    """So that the database itself refuses the second of two at once."""
    return f"{board}:{player}"


def _key(attempt: BoardAttempt) -> Document:
    return {"_id": _id(attempt.board, attempt.player)}
