"""Right answers for a player who cannot look in the store."""

from functools import cache
from typing import Any

from seed.bank import read_bank


def answer_to(game: Any) -> str:
    """A generated clue ends with its answer."""
    clue: str = game["current"]["clue"]
    return _answers().get(clue) or clue.split()[-1]


@cache
def _answers() -> dict[str, str]:
    return {clue.text: clue.answer for clue in read_bank()}
