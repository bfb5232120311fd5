"""Start the process that reads an upload. Whatever that does to itself, the server plays on."""

import json
import logging
from collections.abc import Iterable
from dataclasses import replace

from pydantic import TypeAdapter

from games.errors import IllegalMoveError
from seed.confinement import TooCostlyError, Turns
from seed.preview.rows import Preview, PreviewRow, Refusal
from store.clue_document import clue_id
from store.pacing import paced

_REPLY: TypeAdapter[Refusal | Preview] = TypeAdapter(Refusal | Preview)
_ROW = TypeAdapter(PreviewRow)
_TOO_COSTLY = "That takes too much time or memory to read. Paste its words and clues instead."

log = logging.getLogger(__name__)


def preview(turns: Turns, data: bytes, name: str, encoding: str | None, swap: bool) -> Preview:
    """Pasted text has no name."""
    options = json.dumps({"name": name, "encoding": encoding, "swap": swap})
    try:
        output = turns.run("seed.preview", lambda: f"{options}\n".encode() + data)
    except TooCostlyError as error:
        log.warning("An upload was not read: %s", error)
        raise IllegalMoveError("too_costly", _TOO_COSTLY) from None
    head, *lines = output.splitlines()
    reply = _REPLY.validate_json(head)
    if isinstance(reply, Refusal):
        raise IllegalMoveError(reply.code, reply.message)
    return replace(reply, rows=_without_repeats(map(_ROW.validate_json, paced(lines))))


def _without_repeats(rows: Iterable[PreviewRow]) -> list[PreviewRow]:
    """As in an import, the first stands and gains the other answers of the rest."""
    judged: list[PreviewRow] = []
    places: dict[int, int] = {}
    for place, row in enumerate(rows):
        if not row.reason:
            first = places.setdefault(clue_id(row.answer, row.clue), place)
            if first != place:
                kept = judged[first]
                judged[first] = replace(kept, also=tuple(dict.fromkeys(kept.also + row.also)))
                earlier = f"line {kept.line}" if kept.line else "an earlier clue"
                row = replace(row, reason=f"it repeats {earlier}")
        judged.append(row)
    return judged
