"""Lists in which each line says what it holds: "Word: otter", then "Definition: River swimmer"."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from seed.lists.cells import Lines, tidy
from seed.lists.headings import columns_named, is_header
from seed.lists.rows import SAMPLE_ROWS, ClueList, ListRow

_LABEL = re.compile(r"[\s*•-]*+(?:\d{1,4}[.)])?[\s*]*+([A-Za-z]{1,12}) ?\d{0,4}\**+[:.]\**+\s*+")
_NUMBER = re.compile(r"^\s*+\d{1,4}[.)]\s")
_SHORT = {"q": "question", "a": "answer"}


def read_labelled(lines: Lines) -> ClueList | None:
    """A glossary may define "word" and "clue" too, but only once each."""
    sample = [_parted(text)[0] for _, text in islice(lines, SAMPLE_ROWS)]
    labels = [label for label, n in Counter(sample).items() if n > 1 and 8 * n >= len(sample)]
    # Beside "B.", "A." is one of a question's options.
    names = ["" if label == "a" and "b" in labels else _SHORT.get(label, label) for label in labels]
    answer = labels[names.index("answer")] if "answer" in names else None
    if answer and not is_header(names) and _follows_questions(answer, sample):
        return ClueList(_quiz_rows(lines, answer), has_header=True)
    if not is_header(names):
        return None
    columns = columns_named(names)
    rows = _rows(lines, labels[columns["answer"]], labels[columns["clue"]])
    return ClueList(rows, has_header=True)


def _parted(text: str) -> tuple[str, str]:
    """A line's label, if it has one, and the rest."""
    label = _LABEL.match(text)
    return (label[1].lower(), text[label.end() :]) if label else ("", text)


def _rows(lines: Lines, answer: str, clue: str) -> Iterator[ListRow]:
    """A card ends where its first label comes again. Other labels are as other columns."""
    opener, start = None, 0
    card: dict[str, str] = {}
    for number, text in lines:
        label, cell = _parted(text)
        if not label:
            yield ListRow(number, "", tidy(cell))
        if label not in (answer, clue):
            continue
        opener = opener or label
        if card and (label == opener or label in card):
            yield ListRow(start, card.get(answer, ""), card.get(clue, ""))
            card = {}
        start = start if card else number
        card[label] = tidy(cell)
    yield ListRow(start, card.get(answer, ""), card.get(clue, ""))


def _follows_questions(answer: str, labels: list[str]) -> bool:
    """With more lines than two to an answer, the one above it may be an option."""
    below = sum(above != label == answer for above, label in pairwise(labels))
    return below == labels.count(answer) and 3 * below > len(labels)


def _quiz_rows(lines: Lines, answer: str) -> Iterator[ListRow]:
    """Only the answers are labelled, each below its question."""
    for (number, text), (_, below) in pairwise(chain(lines, [(0, "")])):
        if _parted(text)[0] != answer:
            label, cell = _parted(below)
            yield ListRow(
                number, tidy(cell) if label == answer else "", tidy(_NUMBER.sub("", text))
            )
