"""A solo game as it is stored. It keeps its own copy of every clue.

Its document is flat: a game's clock, state and source lie beside its own fields, and a row's clue
beside the row's. Only that is spelled out here; `store.records` carries every field.
"""

from dataclasses import dataclass, field, replace
from datetime import date, datetime

from games.chain.game import Game
from games.chain.row import Clue, Row
from games.chain.seen import SeenClues
from store.records import document_of, record_from
from store.types import Document

GAMES_A_BATCH = 20  # whole ones: most are 15 kB, but with a pack's longest clues 600 kB


@dataclass(frozen=True, slots=True)
class RowSource:
    """Where a game's rows come from: a plan, a stored chain, or the dealer with these wishes."""

    chain: str | None = None
    pack: str | None = None  # its name
    pack_id: str | None = None
    planned: tuple[Row, ...] = ()  # all its rows, where they were laid out with bridges
    difficulty: int | None = None
    review: tuple[Clue, ...] = ()  # missed clues to bring back
    seen: SeenClues = field(default_factory=SeenClues)  # in the player's last games


@dataclass(frozen=True, slots=True)
class Homework:
    id: str  # the assignment's
    title: str
    name: str  # as the pupil gave it


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    player: str
    mode: str
    day: date  # the daily's, or the player's own when the game began
    game: Game
    source: RowSource
    rankable: bool = False  # it counts for bests, and for boards once its player has an account
    struck: bool = False  # by the host
    replay: bool = False
    challenges: tuple[str, ...] = ()  # the ones that it answers
    homework: Homework | None = None
    handed_to: str | None = None  # the assignment whose results list it
    due: datetime | None = None  # when the sweeper should next look at it
    version: int = 0  # every write raises it

    @property
    def recorded(self) -> bool:
        return self.due is None


def game_document(stored: StoredGame) -> Document:
    own = document_of(stored)
    game, source = _flat_game(own.pop("game")), own.pop("source")
    source["review"] = list(map(_flat_clue, source["review"]))
    source["seen"] = stored.source.seen.packed or None
    # The sparse indexes must not see an empty field.
    return {name: v for name, v in (own | source).items() if v not in (None, [])} | game


def game_update(before: Game, after: Game) -> Document:
    """All that a move can change. Earlier results are not written again."""
    fields = _flat_game(document_of(replace(after, results=after.results[before.turn :])))
    return {
        "$push": {"results": {"$each": fields.pop("results")}},
        "$set": fields | {"turn": after.turn},
    }


def stored_game(found: Document) -> StoredGame:
    results = [r | {"row": _nested_row(r), "left": r["left_ms"] / 1000} for r in found["results"]]
    current = found["current"] and _nested_row(found["current"])
    game = found | {"clock": found, "current": current, "results": results}
    review = list(map(_nested_clue, found.get("review", ())))
    source = found | {"review": review, "seen": SeenClues(found.get("seen", b""))}
    return record_from(StoredGame, found | {"game": game, "source": source})


def row_document(row: Row) -> Document:
    return _flat_row(document_of(row))


def row_from(found: Document) -> Row:
    return record_from(Row, _nested_row(found))


def _flat_game(game: Document) -> Document:
    for result in game["results"]:
        result |= _flat_row(result.pop("row")) | {"left_ms": round(result.pop("left") * 1000)}
    current = game["current"] and _flat_row(game["current"])
    return {**game.pop("clock"), **game, "current": current, "turn": len(game["results"])}


def _flat_row(row: Document) -> Document:
    return row | _flat_clue(row["clue"])


def _flat_clue(clue: Document) -> Document:
    return {"clue_id": clue.pop("id"), "clue": clue.pop("text"), **clue}


def _nested_row(found: Document) -> Document:
    return found | {"clue": _nested_clue(found)}


def _nested_clue(found: Document) -> Document:
    return found | {"id": found["clue_id"], "text": found["clue"]}
