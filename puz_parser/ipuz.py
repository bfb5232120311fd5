"""The .ipuz JSON format."""

import json
import re
from collections.abc import Iterator
from typing import Any

from puz_parser.grid import direction_named, direction_of, leading_number
from puz_parser.ipuz_grid import Grid, Point
from puz_parser.limits import MAX_ANSWER_CELLS
from puz_parser.markup import plain_text
from puz_parser.puzzle import Direction, Entry, Puzzle, PuzzleError, with_extras

_OPENING = re.compile(r"(?:\s++|//.*+|/\*(?s:.*?)\*/)*+(ipuz\s*\(\s*)?(?=\{)")
_PUZZLE_KEY = re.compile(r'"puzzle"\s*+:\s*+\[')
_MAX_PARTS = 20
_MAX_LENIENT_CHARACTERS = 100_000  # the JSON5 reader is hundreds of times slower


def is_ipuz(text: str) -> bool:
    """Other crosswords in JSON have "dimensions" too."""
    has_its_keys = '"dimensions"' in text and _PUZZLE_KEY.search(text) is not None
    return bool(_OPENING.match(text)) and ("ipuz" in text or has_its_keys)


def read_ipuz(text: str) -> Puzzle:
    document = _load(text)
    kind = str(document.get("kind", "crossword")).lower()
    if "crossword" not in kind and "diagramless" not in kind:
        raise PuzzleError("this .ipuz file holds another kind of puzzle, not a crossword")
    grid = Grid(document)
    entries, extras = with_extras(_entries(document.get("clues"), grid))
    return Puzzle(
        title=plain_text(_text(document.get("title"))),
        author=plain_text(_text(document.get("author"))),
        width=grid.width,
        height=grid.height,
        entries=entries,
        extras=extras,
        date=_text(document.get("date")),
    )


def _load(text: str) -> dict[str, Any]:
    opening = _OPENING.match(text)
    start = opening.end() if opening else 0
    try:
        document, _ = json.JSONDecoder(strict=False, parse_float=_number).raw_decode(text, start)
    except RecursionError:
        raise PuzzleError("the JSON is nested too deeply") from None
    except ValueError as error:
        document = _load_leniently(text[start : text.rfind("}") + 1])
        if not isinstance(document, dict):
            raise PuzzleError(f"the JSON is broken: {error}") from None
    return dict(document)


def _load_leniently(text: str) -> object:
    """Files that were edited by hand have trailing commas, comments and single quotes."""
    import json5

    if len(text) > _MAX_LENIENT_CHARACTERS:
        return None
    try:
        return json5.loads(text, strict=False, parse_float=_number)
    except (ValueError, RecursionError):
        return None


def _number(written: str) -> float:
    """Some languages write every number with a point: cell 1.0 is cell 1."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _entries(lists: object, grid: Grid) -> Iterator[Entry]:
    if not isinstance(lists, dict):
        raise PuzzleError('"clues" should hold an Across and a Down list')
    for heading, clues in lists.items():
        name = heading.partition(":")[0].strip().lower()
        direction = direction_named(name) if name in ("across", "down") else None
        if direction is None:
            yield from _extras(heading, clues, grid)
        if direction is None or clues is None:
            continue
        if not isinstance(clues, list):
            raise PuzzleError(f"the {direction} clues should be a list")
        labels = grid.labels(direction) if any(isinstance(clue, str) for clue in clues) else []
        for place, clue in enumerate(clues):
            # A bare string has no number: only a full list shows which entry it is for.
            label = labels[place] if len(clues) == len(labels) else ""
            written = _as_object(clue, label)
            yield _entry(written, direction, _points(written, direction, grid), grid)


def _extras(heading: str, clues: object, grid: Grid) -> Iterator[Entry]:
    """A variety list's clue has an answer only if it gives its cells, or the answer itself."""
    group = plain_text(heading.rpartition(":")[2])[:40] or "Clues"
    for written in clues if isinstance(clues, list) else ():
        try:
            clue = _as_object(written, "")
            cells, label = clue.get("cells"), _labels(clue)[0]
            points = grid.listed(cells, label) if isinstance(cells, list) and cells else []
        except PuzzleError:
            clue, points = {}, []  # it is still counted, and the rest of the puzzle still read
        yield _entry(clue, direction_of(points), points, grid)._replace(group=group)


def _as_object(clue: object, label: str) -> dict[str, Any]:
    if isinstance(clue, dict):
        return clue
    if isinstance(clue, list) and len(clue) >= 2:
        return {"number": clue[0], "clue": clue[1]}
    if isinstance(clue, str):
        return {"number": label, "clue": clue}
    raise PuzzleError("a clue should be a string, [number, text] or an object")


def _entry(clue: dict[str, Any], direction: Direction, points: list[Point], grid: Grid) -> Entry:
    fragment = _text(clue.get("clue"))
    answer = grid.answer(points)
    if answer is None:
        answer = re.sub(r"[\s,'-]", "", _text(clue.get("answer"))).upper() or None
    number = leading_number(_labels(clue)[0])
    return Entry(
        number, direction, answer, plain_text(fragment), fragment, _text(clue.get("enumeration"))
    )


def _points(clue: dict[str, Any], direction: Direction, grid: Grid) -> list[Point]:
    labels, cells, continued = _labels(clue), clue.get("cells"), clue.get("continued")
    if isinstance(cells, list) and cells:
        points = grid.listed(cells, labels[0])
    elif continued or len(labels) == 1:
        points = grid.run(labels[0], direction)
    else:
        points = _linked(labels, direction, grid)
    for part in continued[:_MAX_PARTS] if isinstance(continued, list) else []:
        if isinstance(part, dict) and len(points) <= MAX_ANSWER_CELLS:
            way = direction_named(_text(part.get("direction"))) or direction
            run = grid.run(_labels(part)[0], way)
            if not set(run) <= set(points):
                points += run
    return points


def _linked(labels: list[str], direction: Direction, grid: Grid) -> list[Point]:
    """One answer over several entries, as in "2-3". Each runs this way if it can."""
    other: Direction = "down" if direction == "across" else "across"
    points = []
    for label in labels:
        run = grid.run(label, direction)
        points += run if len(run) > 1 else grid.run(label, other)
    return points


def _labels(clue: dict[str, Any]) -> list[str]:
    number = clue.get("number", clue.get("numbers"))
    if isinstance(number, list):
        number = ",".join(map(_text, number[:_MAX_PARTS]))
    label = _text(number).strip()
    return (
        re.findall(r"[0-9]+", label)[:_MAX_PARTS] if re.search(r"\d\D+\d", label[:99]) else [label]
    )


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""
