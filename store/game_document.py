"""A chain game's state as it is stored. It keeps its own copy of every clue."""

from datetime import timedelta

from games.chain.clock import Clock
from games.chain.game import Game, Result
from games.chain.row import Clue, Row
from store.types import Document

_MILLISECOND = timedelta(milliseconds=1)


def clue_copy(clue: Clue) -> Document:
    return {
        "clue_id": clue.id,
        "answer": clue.answer,
        "clue": clue.text,
        "difficulty": clue.difficulty,
    }


def clue_from(found: Document) -> Clue:
    return Clue(int(found["clue_id"]), found["answer"], found["clue"], found["difficulty"])


def row_document(row: Row) -> Document:
    return {**clue_copy(row.clue), "col": row.col, "overlap": row.overlap, "hints": row.hints}


def row_from(found: Document) -> Row:
    return Row(clue_from(found), found["col"], found["overlap"], found["hints"])


def result_document(result: Result) -> Document:
    return {
        **row_document(result.row),
        "guess": result.guess,
        "at": result.at,
        "points": result.points,
        "bonus": result.bonus,
        "left_ms": result.left // _MILLISECOND,
    }


def changing_fields(game: Game) -> Document:
    """All that a move can change, but for the list of results."""
    return {
        "turn": game.turn,
        "current": game.current and row_document(game.current),
        "deadline": game.clock.deadline,
        "score": game.score,
        "finishing_points": game.finishing_points,
        "ended_at": game.ended_at,
    }


def game_document(game: Game) -> Document:
    results = [result_document(result) for result in game.results]
    return {"started_at": game.clock.started_at, "results": results, **changing_fields(game)}


def game_from(found: Document) -> Game:
    return Game(
        clock=Clock(found["started_at"], found["deadline"]),
        current=found["current"] and row_from(found["current"]),
        results=tuple(map(_result_from, found["results"])),
        score=found["score"],
        finishing_points=found["finishing_points"],
        ended_at=found["ended_at"],
    )


def _result_from(found: Document) -> Result:
    left = found["left_ms"] * _MILLISECOND
    return Result(
        row_from(found), found["guess"], found["at"], found["points"], found["bonus"], left
    )
