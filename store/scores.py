"""Leaderboards: one line for each player on each board, and how many lines have each score.

A line lists under `uncounted` the scores whose counts it has put out of date. Counts are
recounted rather than added to, so any step here can be cut short and run again.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from pymongo.errors import DuplicateKeyError

from store.batches import in_batches, unjournaled
from store.records import document_of, record_from
from store.types import Collection, Document

_SCORES_A_PAGE = 100


@dataclass(frozen=True, slots=True)
class Line:
    player: str
    score: int
    game: str
    at: datetime
    # On a Summit board the score is a merit, made of these two.
    points: int | None = None
    total_ms: int | None = None
    # Merits are nearly all different, so they are counted in steps of this size.
    step: int = 1

    @property
    def shown_score(self) -> int:
        return self.score if self.points is None else self.points


class Scores:
    def __init__(self, lines: Collection, counts: Collection) -> None:
        self._lines = lines
        self._counts = counts

    def offer(self, board: str, line: Line) -> None:
        """Make this the player's line on the board, unless they have as good a one."""
        this = {"_id": f"{board}|{line.player}"}
        fields = {"board": board, **document_of(line)}
        while (found := self._lines.find_one(this)) is None or found["score"] < line.score:
            if found:
                self._change(found, fields)
            else:
                with suppress(DuplicateKeyError):
                    self._lines.insert_one({**this, **fields, "uncounted": [line.score]})
        self._settle(found)

    def lines_of(self, player: str) -> dict[str, Line]:
        """By board. One that was being removed has a score of 0."""
        lines = self._lines.find({"player": player})
        return {found["board"]: record_from(Line, found) for found in in_batches(lines, 500)}

    def remove(self, board: str, player: str) -> None:
        # A score of 0 is on no board, so a line can leave the counts before it is deleted.
        while found := self._lines.find_one({"_id": f"{board}|{player}"}):
            if found["score"]:
                self._change(found, {"score": 0})
            else:
                self._settle(found)
                self._lines.delete_one({"_id": found["_id"], "score": 0})

    def remove_player(self, player: str) -> None:
        for board in self.lines_of(player):
            self.remove(board, player)

    def settle_player(self, player: str) -> None:
        """Bring up to date the counts that an offer left stale when it was cut short."""
        for found in self._lines.find({"player": player, "uncounted": {"$ne": []}}):
            self._settle(found)

    def recount_all(self) -> None:
        """Mend every count that disagrees with the lines. It reads them all."""
        grouped = {"_id": {"board": "$board"}}
        boards = {
            found["_id"]["board"]
            for collection in (self._lines, self._counts)
            for found in collection.aggregate([{"$group": grouped}])
        }
        for board in boards:
            true: Counter[int] = Counter()
            step = 1
            for line in self._lines.find({"board": board, "score": {"$gt": 0}}, ["score", "step"]):
                step = line.get("step", 1)
                true[line["score"] // step] += 1
            stored = self.counts(board)
            for rung in (rung for rung in true.keys() | stored if true[rung] != stored[rung]):
                self._recount(board, rung * step, step)

    def top(self, board: str, limit: int) -> list[Line]:
        lines = self._lines.find({"board": board, "score": {"$gt": 0}})
        best = lines.sort([("score", -1), ("at", 1)]).limit(limit)
        return [record_from(Line, found) for found in best]

    def line_of(self, board: str, player: str) -> Line | None:
        found = self._lines.find_one({"_id": f"{board}|{player}", "score": {"$gt": 0}})
        return record_from(Line, found) if found else None

    def counts(self, board: str) -> Counter[int]:
        """How many players have each score, or on a board with steps each `score // step`."""
        pages = self._counts.find({"board": board})
        return Counter({int(score): n for page in pages for score, n in page["counts"].items()})

    def count_between(self, board: str, low: int, high: int) -> int:
        """From `low` up to, but not with, `high`."""
        return self._lines.count_documents(
            {"board": board, "score": {"$gte": max(low, 1), "$lt": high}}
        )

    def _change(self, found: Document, fields: Document) -> None:
        stale = {"uncounted": {"$each": [found["score"], fields["score"]]}}
        unchanged = {"_id": found["_id"], "score": found["score"]}
        self._lines.update_one(unchanged, {"$set": fields, "$addToSet": stale})

    def _settle(self, found: Document) -> None:
        for score in filter(None, found["uncounted"]):
            self._recount(found["board"], score, found.get("step", 1))
        if found["uncounted"]:
            unchanged = {"_id": found["_id"], "score": found["score"]}
            # If a crash undoes this, the scores are only counted once more.
            unjournaled(self._lines).update_one(unchanged, {"$set": {"uncounted": []}})

    def _recount(self, board: str, score: int, step: int) -> None:
        """Checks after writing, so that of two racing writers the last leaves the right count."""
        rung, written = score // step, None
        page = {"_id": f"{board}|{rung // _SCORES_A_PAGE}"}
        while (count := self.count_between(board, rung * step, (rung + 1) * step)) != written:
            update = {"$set": {"board": board, f"counts.{rung}": count}}
            self._counts.update_one(page, update, upsert=True)
            written = count
