"""The migration step that gives each seat of a race or a Boggle round a part of its own.

Like every released step it never changes, so it uses none of today's classes.
"""

import json
from datetime import UTC, datetime, timedelta

from pydantic import TypeAdapter

from store.types import Database, Document

_MILLISECOND = timedelta(milliseconds=1)
_moment = TypeAdapter(datetime).validate_python
_span = TypeAdapter(timedelta).validate_python


def rooms_in_parts(database: Database) -> None:
    database.rooms.create_index("host")
    database.room_presence.create_index("until")
    until = datetime.now(UTC) + timedelta(seconds=30)
    for room in database.rooms.find({"stamp": None}):
        for seat in room["seats"]:
            if seat["user"] and not seat["left"]:
                entry = {"$set": {"room": room["_id"], "until": until}}
                database.room_presence.update_one({"_id": seat["id"]}, entry, upsert=True)
        state, parts = room["state"], {}
        if state and room["game"] == "race":
            parts = {seat: _racer(game) for seat, game in state.pop("games").items()}
        elif state and room["game"] == "boggle":
            playing = state.pop("playing")
            parts = {s: _hand(sheet, playing.get(s)) for s, sheet in state.pop("sheets").items()}
        texts = {seat: json.dumps(part) for seat, part in parts.items()}
        changes = {"state": state, "parts": texts, "stamp": "migrated"}
        database.rooms.update_one({"_id": room["_id"]}, {"$set": changes})


def _racer(game: Document) -> Document:
    answers, streak, moved_at = [], 0, game["clock"]["started_at"]
    for result in game["results"]:
        clue, guess = result["row"]["clue"], result["guess"]
        correct = guess in (clue["answer"], *clue.get("also", ()))
        time_ms = max((_moment(result["at"]) - _moment(moved_at)) // _MILLISECOND, 0)
        left_ms = _span(result.get("left", 0)) // _MILLISECOND
        answers.append([guess, correct, result["points"], result["bonus"], time_ms, left_ms])
        streak, moved_at = streak + 1 if correct else 0, result["at"]
    kept = {name: game[name] for name in ("clock", "score", "finishing_points", "ended_at")}
    has_open_row = game["current"] is not None
    return kept | {
        "moved_at": moved_at,
        "answers": answers,
        "streak": streak,
        "has_open_row": has_open_row,
    }


def _hand(sheet: Document, turn: int | None) -> Document:
    refused = [word[:16] for word in sheet["refused"][-20:]]
    earlier = len(sheet["refused"]) - len(refused)
    kept = {"found": sheet["found"], "refused": refused, "refused_earlier": earlier}
    return {"sheet": kept, "turn": turn or 0, "done": turn is None}
