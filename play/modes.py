"""The solo modes. The routes, the OpenAPI document, boards and profiles all go by this table."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from pydantic import BaseModel

from play import challenges, classic, daily, practice, summit
from play.context import Context
from play.packs import homework
from play.starting import Started


@dataclass(frozen=True, slots=True)
class Mode:
    options: type[BaseModel]  # the fields that it adds to POST /games
    start: Callable[[Context, str, date, Any], Started]  # with the player, their date and those
    has_boards: bool = False
    is_charted: bool = True  # among a profile's recent scores
    keeps_streak: bool = False  # when a game of it is ranked


MODES = {
    "classic": Mode(classic.Options, classic.start, has_boards=True),
    "daily": Mode(daily.Options, daily.start, has_boards=True, keeps_streak=True),
    "practice": Mode(practice.Options, practice.start, is_charted=False),
    "challenge": Mode(challenges.Options, challenges.start),
    "summit": Mode(
        daily.Options, summit.start, has_boards=True, is_charted=False, keeps_streak=True
    ),
    "assignment": Mode(homework.Options, homework.start, is_charted=False),
}
BOARD_MODES = [name for name, mode in MODES.items() if mode.has_boards]
