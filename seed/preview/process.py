"""Start the process that reads an upload. Whatever that does to itself, the server plays on."""

import json
import logging
from dataclasses import replace
from threading import BoundedSemaphore

from pydantic import TypeAdapter

from games.errors import IllegalMoveError
from seed.confinement import TooCostlyError, run_confined
from seed.preview.rows import Preview, PreviewRow, Refusal
from store.clue_document import clue_id

AT_ONCE = 2  # for each worker
WAIT_SECONDS = 25  # for a turn

_REPLY: TypeAdapter[Refusal | Preview] = TypeAdapter(Refusal | Preview)
_TOO_COSTLY = "That takes too much time or memory to read. Paste its words and clues instead."

log = logging.getLogger(__name__)


class BusyError(Exception):
    """Too many uploads are being read."""


class Previewer:
    def __init__(self) -> None:
        self._turns = BoundedSemaphore(AT_ONCE)

    def preview(self, data: bytes, name: str, encoding: str | None, swap: bool) -> Preview:
        """Pasted text has no name."""
        options = json.dumps({"name": name, "encoding": encoding, "swap": swap})
        if not self._turns.acquire(timeout=WAIT_SECONDS):
            raise BusyError
        try:
            reply = _REPLY.validate_json(_run(f"{options}\n".encode() + data))
        finally:
            self._turns.release()
        if isinstance(reply, Refusal):
            raise IllegalMoveError(reply.code, reply.message)
        return replace(reply, rows=_without_repeats(reply.rows))


def _run(request: bytes) -> bytes:
    try:
        return run_confined("seed.preview", request)
    except TooCostlyError as error:
        log.warning("An upload was not read: %s", error)
        raise IllegalMoveError("too_costly", _TOO_COSTLY) from None


def _without_repeats(rows: list[PreviewRow]) -> list[PreviewRow]:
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
