"""A preview's picture: a few words beside a figure of empty cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

SIZE = (1200, 630)
Verdict = Literal["right", "wrong", "passed", "blank"]

_PAPER, _INK, _SOFT_INK, _ACCENT = "#faf7f0", "#1c1b19", "#5f5b52", "#f6c945"
# For a right answer and a wrong one, in the usual colours and the colour-blind ones.
_COLOURS = {False: ("#2f9457", "#d0453a"), True: ("#2774d0", "#c25a08")}
_TEXT_LEFT, _TEXT_WIDTH = 60, 400
_FIGURE_LEFT, _FIGURE_WIDTH, _FIGURE_HEIGHT = 500, 660, 560
_LARGEST_CELL, _MOST_FLIGHTS, _CELLS_BETWEEN_FLIGHTS = 84, 3, 1


@dataclass(frozen=True, slots=True)
class Step:
    """A row's shape. It has no place for letters, so a picture cannot give one away."""

    col: int
    length: int
    overlap: int = 0
    verdict: Verdict = "blank"

    def is_free(self, place: int) -> bool:
        return place < -self.overlap or place >= self.length - self.overlap


@dataclass(frozen=True, slots=True)
class Picture:
    """Its words are ours alone: a player's name may be in a script that the typeface lacks."""

    kicker: str
    headline: str
    lines: tuple[str, ...]
    steps: tuple[Step, ...]


@lru_cache(maxsize=128)
def png(picture: Picture, colour_blind: bool = False) -> bytes:
    image = Image.new("RGB", SIZE, _PAPER)
    pen = ImageDraw.Draw(image)
    _write(pen, "AcrossWords", 100, 48, "ExtraBold")
    for y in (122, 130):
        pen.line((_TEXT_LEFT, y, _TEXT_LEFT + _TEXT_WIDTH, y), _INK, 3)
    _write(pen, picture.kicker.upper(), 230, 28, "ExtraBold", _SOFT_INK)
    _write(pen, picture.headline, 355, 132, "ExtraBold")
    for number, line in enumerate(picture.lines):
        _write(pen, line, 425 + 52 * number, 38, "Medium")
    if picture.steps:
        _draw_figure(pen, picture.steps, _COLOURS[colour_blind])
    encoded = BytesIO()
    image.save(encoded, "PNG")
    return encoded.getvalue()


def _write(
    pen: ImageDraw.ImageDraw, text: str, baseline: int, size: int, weight: str, colour: str = _INK
) -> None:
    """Smaller than `size` if it would not fit."""
    font = ImageFont.truetype(str(files("font_rhd") / f"files/RedHatDisplay-{weight}.ttf"), size)
    if (width := font.getlength(text)) > _TEXT_WIDTH:
        font = font.font_variant(size=int(size * _TEXT_WIDTH / width))
    pen.text((_TEXT_LEFT, baseline), text, colour, font, anchor="ls")


def _draw_figure(pen: ImageDraw.ImageDraw, steps: Sequence[Step], colours: tuple[str, str]) -> None:
    """A long staircase goes in flights side by side, as many as give the largest cells."""
    flights = max((_split(steps, count + 1) for count in range(_MOST_FLIGHTS)), key=_cell_size)
    cell = _cell_size(flights)
    x = _FIGURE_LEFT + (_FIGURE_WIDTH - cell * _columns(flights)) // 2
    top = (SIZE[1] - cell * len(flights[0])) // 2
    for flight in flights:
        origin = min(step.col for step in flight)
        for line, step in enumerate(flight):
            _draw_step(pen, step, x + (step.col - origin) * cell, top + line * cell, cell, colours)
        x += (_columns([flight]) + _CELLS_BETWEEN_FLIGHTS) * cell


def _split(steps: Sequence[Step], count: int) -> list[Sequence[Step]]:
    height = -(-len(steps) // count)
    return [steps[start : start + height] for start in range(0, len(steps), height)]


def _columns(flights: Sequence[Sequence[Step]]) -> int:
    widths = (max(s.col + s.length for s in f) - min(s.col for s in f) for f in flights)
    return sum(widths) + _CELLS_BETWEEN_FLIGHTS * (len(flights) - 1)


def _cell_size(flights: Sequence[Sequence[Step]]) -> int:
    fitting = min(_FIGURE_WIDTH // _columns(flights), _FIGURE_HEIGHT // len(flights[0]))
    return max(min(fitting, _LARGEST_CELL), 2)


def _draw_step(
    pen: ImageDraw.ImageDraw, step: Step, left: int, top: int, cell: int, colours: tuple[str, str]
) -> None:
    """Right is solid, wrong is crossed and passed is hollow, so it reads without colour too."""
    right, wrong = colours
    edge = {"right": right, "wrong": wrong, "passed": _SOFT_INK, "blank": _INK}[step.verdict]
    gap, stroke = max(cell // 12, 1), max(cell // 16, 1)
    for place in range(step.length):
        x, is_free = left + place * cell, step.is_free(place)
        x2, y2 = x + cell - gap - 1, top + cell - gap - 1
        if is_free:
            pen.rectangle((x, top, x2, y2), _ACCENT)
            pen.rectangle((x + cell // 4, top - gap, x2 - cell // 4, top), _ACCENT)
            continue
        pen.rectangle((x, top, x2, y2), right if step.verdict == "right" else "white", edge, stroke)
        if step.verdict == "wrong":
            pen.line((x + gap, top + gap, x2 - gap, y2 - gap), edge, stroke)
            pen.line((x + gap, y2 - gap, x2 - gap, top + gap), edge, stroke)
