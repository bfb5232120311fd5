"""Clues that run on to another line, as in Quizlet's export, which quotes nothing."""

import re
from collections.abc import Iterable, Iterator

from seed.lists.answer_cells import could_be_answer
from seed.lists.rows import ListRow
from seed.playable import LONGEST_CLUE

_UNFINISHED = (" a", " an", " the", " and", " or")
GOES_ON = re.compile(r"(?:an?|the|and|or|of|to|in|on|at|by|for|from|with|that|which|who) ")
_SENSE = re.compile(r"\d[.)] ")


def unwrapped(rows: Iterable[ListRow]) -> Iterator[ListRow]:
    """A line on its own may be a word that lacks its clue, so the wording must show the join."""
    above, last_line = None, 0
    for row in rows:
        is_next = row.line == last_line + 1 and not (row.answer and row.clue)
        last_line = row.line
        if above and is_next and _continues(above, rest := row.answer or row.clue):
            above = above._replace(clue=f"{above.clue} {rest}", runs_on=True)
            continue
        if above:
            yield above
        above = row
    if above:
        yield above


def _continues(above: ListRow, rest: str) -> bool:
    if not above.answer or not 0 < len(above.clue) <= LONGEST_CLUE:
        return False
    return (
        above.clue.endswith(_UNFINISHED)
        or (above.clue.endswith(",") and " " in rest)
        or bool(_SENSE.match(above.clue) and _SENSE.match(rest))
        or bool(GOES_ON.match(rest) and not could_be_answer(rest))
    )
