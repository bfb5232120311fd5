"""A rectangle of tiles, and how people type one."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import isqrt
from typing import NamedTuple

from games.errors import IllegalMoveError

MAX_SIDE = 10
_LONGEST_TEXT = 1000
_TILE = re.compile("qu|[a-z]")
_SEPARATORS = r"\s/\\|;,.:_+=\-\[\](){}\"'`‘’“”–—，、·\u2500-\u257f"
# From the likeliest to end a row to the least.
_ROW_ENDS = (r"[\r\n]", r"[/|;\]})]", ",", r"\s{2,}")

Path = tuple[int, ...]


class BoardError(IllegalMoveError):
    def __init__(self, message: str) -> None:
        super().__init__("bad_board", message)


class Board(NamedTuple):
    tiles: tuple[str, ...]  # row by row, in lower case; "qu" is one tile
    width: int

    @property
    def rows(self) -> list[list[str]]:
        return [
            list(self.tiles[at : at + self.width]) for at in range(0, len(self.tiles), self.width)
        ]

    @property
    def neighbours(self) -> tuple[Path, ...]:
        return _neighbours(self.width, len(self.tiles) // self.width)

    def spells(self, word: str) -> bool:
        # Counting first spares a board of one repeated letter a search through millions of paths.
        return Counter(word) <= Counter("".join(self.tiles)) and any(self.paths(word))

    def paths(self, word: str, so_far: Path = ()) -> Iterator[Path]:
        """Every way to spell the word through neighbouring tiles, none used twice."""
        if not word:
            yield so_far
            return
        for cell in self.neighbours[so_far[-1]] if so_far else range(len(self.tiles)):
            if word.startswith(self.tiles[cell]) and cell not in so_far:
                yield from self.paths(word[len(self.tiles[cell]) :], (*so_far, cell))


def parse_board(text: str) -> Board:
    if len(text) > _LONGEST_TEXT:
        raise BoardError(f"A board may be at most {MAX_SIDE} by {MAX_SIDE}.")
    text = text.lstrip("\ufeff").lower()
    # A shell leaves "\n" as it is typed; but among other backslashes, that N is a tile.
    if text.count("\\") == text.count("\\n"):
        text = text.replace("\\n", "\n")
    if stray := re.search(f"[^a-z{_SEPARATORS}]", text):
        raise BoardError(f"A board holds only the letters A to Z, not {stray[0]!r}.")
    if not _TILE.search(text):
        raise BoardError("The board is empty.")
    # Q and U side by side are one tile, unless only two would make a rectangle.
    readings = [_rows(text, tile) for tile in (_TILE, re.compile("[a-z]"))]
    for rows in readings:
        if len(set(map(len, rows))) == 1 and max(len(rows), len(rows[0])) <= MAX_SIDE:
            return Board(tuple(tile for row in rows for tile in row), len(rows[0]))
    raise BoardError(_what_is_wrong(readings[0]))


def _rows(text: str, tile: re.Pattern[str]) -> list[list[str]]:
    def split(separator: str) -> list[list[str]]:
        return list(filter(None, map(tile.findall, re.split(separator, text))))

    groups = split(f"[{_SEPARATORS}]")
    if len(groups) > 1 and min(map(len, groups)) > 1:
        return groups
    cuts = [split(row_end) for row_end in _ROW_ENDS] + [_between_rare_gaps(text, tile)]
    cuts = [rows for rows in cuts if len(rows) > 1 and max(map(len, rows)) > 1]
    if cuts:
        # Lines are surely rows, so uneven ones are a slip to report.
        even = [rows for rows in cuts if len(set(map(len, rows))) == 1]
        return even[0] if even and "\n" not in text.strip() else cuts[0]
    if 1 < len(groups) <= MAX_SIDE and groups == split(r"[\r\n/]"):
        return groups  # one column
    if len(groups) > 1 and max(map(len, groups)) > 1:
        return groups
    tiles = tile.findall(text)
    side = isqrt(len(tiles))
    if side * side == len(tiles):
        return [tiles[at : at + side] for at in range(0, len(tiles), side)]
    return [tiles]


def _between_rare_gaps(text: str, tile: re.Pattern[str]) -> list[list[str]]:
    """In "a,b,c d,e,f" the commonest gap parts the tiles, and any other the rows."""
    gaps = re.findall("(?<=[a-z])[^a-z]+(?=[a-z])", text)
    usual = max(gaps, key=gaps.count, default="")
    rows = re.sub("[^a-z]+", lambda gap: " " if gap[0] == usual else "\n", text).split("\n")
    return list(filter(None, map(tile.findall, rows)))


def _what_is_wrong(rows: list[list[str]]) -> str:
    lengths = [len(row) for row in rows]
    if len(rows) == 1 and lengths[0] <= MAX_SIDE**2:
        return f"{lengths[0]} tiles do not make a square. Put a space between the rows."
    if max(len(rows), *lengths) > MAX_SIDE:
        return f"A board may be at most {MAX_SIDE} by {MAX_SIDE}."
    return f"The rows must be equally long, but they have {', '.join(map(str, lengths))} tiles."


@cache
def _neighbours(width: int, height: int) -> tuple[Path, ...]:
    return tuple(
        tuple(
            row * width + column
            for row in range(max(y - 1, 0), min(y + 2, height))
            for column in range(max(x - 1, 0), min(x + 2, width))
            if (column, row) != (x, y)
        )
        for y in range(height)
        for x in range(width)
    )
