"""An upload through the importer's own readers."""

from puz_parser import PuzzleError
from seed.preview.rows import MOST_ROWS, Preview, PreviewRow, Refusal
from seed.reading import read_clues
from seed.sources import unpack


def read_upload(data: bytes, name: str, encoding: str | None, swap: bool) -> Preview | Refusal:
    preview = Preview()
    for source in unpack(name, data):
        try:
            if source.fault:
                raise PuzzleError(source.fault)
            reading = read_clues(source.data, source.name, encoding)
        except PuzzleError as error:
            return Refusal("unreadable", f"That could not be read: {error}.")
        preview.warnings += reading.warnings
        for row in reading.candidates:
            preview.can_swap = row.line is not None
            preview.rows.append(
                PreviewRow(row.answer, row.clue, row.skip, row.difficulty, row.also, row.line)
            )
    if (count := len(preview.rows)) > MOST_ROWS:
        return Refusal("too_many_rows", f"That has {count:,} rows; a pack holds {MOST_ROWS:,}.")
    return preview
