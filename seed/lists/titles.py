"""The top of a worksheet, which could pass for a word and its clue: "Science: Unit 4 words"."""

import re
from itertools import islice, takewhile

from seed.lists.cells import Lines

_MOST_LINES = 4
_TITLE = re.compile(
    r"(?i)\s*+(?:name|date|class)\s*+:\s*+_{3}"
    r"|(?!.*(?:year|grade) \d+\W*$)"  # "senior: Year 12" is a row
    r"(?:[\w ]{1,30}(?::| [-–—]) )?(?:unit|week|lesson|chapter|module|year|grade) \d{1,2}\b"
    r"(?:[\w :–—-]{0,40} (?:words|terms|vocab|vocabulary|spellings|list))?[\s,;]*+$"
)


def title_lines(lines: Lines) -> list[tuple[int, str]]:
    """There are none if more lines go on in the same way, or if nothing else is there."""
    top = list(islice(lines, _MOST_LINES + 1))
    titles = list(takewhile(lambda line: _TITLE.match(line[1][:200]), top))
    return titles if len(titles) < len(top) else []
