"""An upload through the importer's own readers."""

from collections.abc import Iterator
from dataclasses import replace

from puz_parser import PuzzleError
from seed.candidates import Candidate, Choices, Reading
from seed.lists.answer_cells import bare_answer
from seed.playable import spelling_of
from seed.preview.rows import MOST_ROWS, Preview, PreviewRow, Refusal
from seed.reading import read_pasted, read_source
from seed.sources import Source, unpack

_MOST_WARNINGS = 20
_MOST_COUNTED = 50_000
_LONGEST_CELL = 2000


def read_upload(data: bytes, name: str, encoding: str | None, swap: bool) -> Preview | Refusal:
    """Pasted text has no name."""
    choices = Choices(encoding, swap, "the choice of encoding", "“Swap columns”")
    preview, faults, titles, count = Preview(), [], [], 0
    for file, reading in _readings(data, name, choices):
        inside = file.removeprefix(name).lstrip("/")  # an archive's member is named
        if isinstance(reading, str):
            faults.append(f"{inside or name or 'The text'} could not be read: {reading}.")
            continue
        notes = [*filter(None, [reading.lacks]), *reading.warnings]
        for candidate in reading.candidates:
            if (count := count + 1) > _MOST_COUNTED:
                return _too_many(f"over {_MOST_COUNTED:,}")
            if count <= MOST_ROWS:
                preview.rows.append(_row(candidate))
                notes += (f"line {candidate.line}: {warning}" for warning in candidate.warnings)
        preview.warnings += (_sentence(note, inside) for note in notes)
        preview.can_swap |= reading.fingerprint is None
        preview.encoding = preview.encoding or reading.read_as
        titles.append(reading.title)
    if count > MOST_ROWS:
        return _too_many(f"{count:,}")
    if not count:
        return Refusal("unreadable", faults[0] if faults else "There are no words or clues in it.")
    title = titles[0] if len(titles) == 1 else ""
    return replace(preview, warnings=_few(faults + preview.warnings), title=title or None)


def _readings(data: bytes, name: str, choices: Choices) -> Iterator[tuple[str, Reading | str]]:
    """Each file with its reading, or with why it has none."""
    for source in unpack(name, data) if name else [Source(name, True, data)]:
        try:
            if source.fault:
                raise PuzzleError(source.fault)
            if name:
                yield source.name, read_source(source, choices)
            else:
                yield name, read_pasted(data.decode(), choices)
        except PuzzleError as error:
            yield source.name, str(error)


def _row(found: Candidate) -> PreviewRow:
    answer = _short(found.written) if found.skip else found.answer
    clue = _short(found.clue)
    spelling = None if found.skip else spelling_of(found.answer, bare_answer(found.written))
    return PreviewRow(
        answer, clue, found.skip, found.difficulty, found.also, found.line, found.source, spelling
    )


def _short(cell: str) -> str:
    return cell if len(cell) <= _LONGEST_CELL else f"{cell[:_LONGEST_CELL]}…"


def _sentence(note: str, file: str) -> str:
    return f"{file}: {note}." if file else f"{note[0].upper()}{note[1:]}."


def _few(warnings: list[str]) -> list[str]:
    more = len(warnings) - _MOST_WARNINGS
    return warnings if more <= 1 else [*warnings[:_MOST_WARNINGS], f"And {more:,} more warnings."]


def _too_many(count: str) -> Refusal:
    message = f"That has {count} rows, and a pack holds at most {MOST_ROWS:,}. Split it up."
    return Refusal("too_many_rows", message)
