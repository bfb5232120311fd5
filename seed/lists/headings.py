"""The names that people give their columns."""

import re
from collections.abc import Sequence

from games.letters import fold_accents
from seed.wording import ungarbled

# Where a list has two names for one column, the earlier here wins.
_NAMES = {
    "answer": "answer solution word term headword vocabulary vocab terminology spelling entry "
    "phrase concept mot palabra wort",
    "clue": "clue definition meaning question hint def description explanation prompt riddle "
    "whatitmeans whatdoesitmean definicion significado bedeutung",
    "difficulty": "difficulty",
    "wordplay": "wordplay",
    "also": "also",
    "title": "sourcetitle",
    "author": "sourceauthor",
    "date": "sourcedate",
    "number": "sourcenumber",
}
_RANKED = {
    name: (rank, column)
    for column, names in _NAMES.items()
    for rank, name in enumerate(names.split())
}
# People explain their columns: "Difficulty (1-3)", "Clue text", "correctAnswer", "Word/Term".
_NOTE = re.compile(
    r"[(\[/].*| OR .*| [-–] MAX .*| \d[-–]\d$| IN (?:ENGLISH|(?:MY|YOUR) OWN WORDS)$"
    r"|(?:(?<=DEFINITION)|(?<=MEANING)|(?<=CLUE)|(?<=HINT)) ?1$"
)
_HEADING = re.compile(
    "(?:the|your|key|new|target|correct|right|short|simple|english|crossword|puzzle|quiz|word|term"
    "|(?:student|pupil|child|kid)friendly|dictionary|brief|my|french|spanish|german|latin"
    f"|vocab|vocabulary|spelling)??({'|'.join(_RANKED)})s?"
    "(?:text|string|value|list|level|right|accept|accepted|word)?"
)
_AFTER_THE_NOUN = re.compile(r"(?i) (?:of|for|to) .*| (?:name|key|sentence)$")
_READS_AS_A_CLUE = re.compile(r"(?i)\ban? |(?:\S+ ){5}")
_OPTION = re.compile(r"(?i)(?:(?:answer|option|choice) ?|(?=[a-f]$))([1-6a-f])\b")
# Headings that do not say which column is which.
_OTHER_HEADING = re.compile(
    r"(?i)front|back|side ?[12ab]|column ?\w|english|french|german|spanish|italian|latin"
    r"|translation|part.of.speech|example.sentences?"
)
_WANTED = {
    "answer": "`answer`, `word` or `term`",
    "clue": "`clue`, `definition`, `meaning`, `hint` or `question`",
}


def columns_named(cells: Sequence[str]) -> dict[str, int]:
    """The place of each column that these headings name."""
    named = sorted((found, place) for place, cell in enumerate(cells) if (found := _named(cell)))
    return {column: place for (_, column), place in reversed(named)}


def is_header(cells: Sequence[str]) -> bool:
    return {"answer", "clue"} <= columns_named(cells).keys()


def by_their_nouns(cells: Sequence[str]) -> list[str]:
    """Headings in a teacher's own words: "Science term" is a term, "Clue for pupils" a clue."""
    named = columns_named(cells)

    def noun(cell: str) -> str:
        last = _AFTER_THE_NOUN.sub("", cell.strip()).rpartition(" ")[2]
        lacked = columns_named([last]).keys() & (_WANTED.keys() - named.keys())
        return last if lacked and not _READS_AS_A_CLUE.search(cell[:100]) else cell

    return list(map(noun, cells))


def pairs_beside(cells: Sequence[str]) -> list[tuple[int, int]]:
    """The further answers and clues of a sheet laid out as "Word, Meaning, Word, Meaning"."""
    columns, names = columns_named(cells), [cell.strip().lower() for cell in cells]
    answers, clues = (
        [place for place, name in enumerate(names) if name == names[columns[column]]][1:]
        for column in ("answer", "clue")
    )
    return list(zip(answers, clues, strict=False))


def options_named(cells: Sequence[str]) -> dict[str, int]:
    """The places of a quiz's "Answer 1" or "Option B", by that number or letter."""
    found = ((_OPTION.match(cell.strip()), place) for place, cell in enumerate(cells))
    return {option[1].upper(): place for option, place in found if option}


def is_vague_header(cells: Sequence[str]) -> bool:
    """As "Front, Back"."""
    return len(cells) > 1 and all(_OTHER_HEADING.fullmatch(cell.strip()) for cell in cells)


def missing_column(cells: Sequence[str]) -> str | None:
    """What a header lacks. "Term, Part of a school year" is no header, but a row."""
    named = columns_named(cells).keys() & _WANTED.keys()
    could_head = (
        " " not in cell.strip() or _named(cell) or _OTHER_HEADING.fullmatch(cell.strip())
        for cell in cells
    )
    return next(iter(_WANTED.keys() - named)) if len(named) == 1 and all(could_head) else None


def lacking(column: str) -> str:
    return f"the list has no {column} column, which is headed {_WANTED[column]}"


def _named(cell: str) -> tuple[int, str] | None:
    if len(cell) > 100:
        return None
    cell = ungarbled(cell)  # the byte-order mark before the first heading is garbled with the rest
    # "Clue #" and "Clue 2" are not the clue.
    squashed = re.sub(r"[^A-Z0-9#]", "", _NOTE.sub("", fold_accents(cell).strip())).lower()
    found = _HEADING.fullmatch(squashed.lstrip("#"))
    return _RANKED[found[1]] if found else None
