"""Multiple-choice quizzes: a question, its options "a) ...", "b) ...", and then "Answer: b"."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from seed.lists.cells import Lines, tidy
from seed.lists.rows import SAMPLE_ROWS, ClueList, ListRow
from seed.lists.typed import split_typed
from seed.playable import Skip

_LONGEST_LINE = 2000
_KEY_LABEL = r"(?:(?:the )?(?:correct |right )?(?:answer|ans)(?: is)?|correct(?: option)?)"
_KEY = re.compile(rf"(?i)[\W_]*+{_KEY_LABEL} ?(?:[:=–—-]|\.? (?=\(?[a-f]\W*+$))\s*+(.*)")
_NUMBER = re.compile(r"(?i)(?:(?:q|question) ?\d{0,4}(?:[.):]|$)|\(?\d{1,4}[.)](?!\d))\s*+")
_OPTION = re.compile(r"(?i)\(?([a-f])(?:\)|\.\s)\s*+(.*)")
_LETTER = re.compile(r"(?i)(?:option )?\(?([a-f])(?:\W*+$|\)|\.\s|\s[-–(])")
# "A. John F. Kennedy" is one option, so a full stop needs a wide gap, or a line with A, B and C.
_BETWEEN = re.compile(r"(?i)(?:\t|\s\s)(?=[a-f]\.\s)|\s(?=\(?[a-f]\)\s|answer:)")
_DOTTED_LINE = re.compile(r"(?i)(?>.*?\ba\.\s)(?>.*?\sb\.\s).*?\sc\.\s")
_BETWEEN_DOTTED = re.compile(r"(?i)\s(?=[a-f]\.\s|answer:)")
_ABOUT_OPTIONS = re.compile(
    r"(?i)\b(?:of (?:these|those)|the following|listed below|odd one|except)\b|\bwhich\b.*\bnot\b"
)
_NO_WORD = re.compile(
    r"(?i)true|false|yes|(?:all|both|none|neither)(?: of .*)?|(?:both )?\w and \w"
)


@dataclass(slots=True)
class _Question:
    line: int
    text: str
    is_numbered: bool = False
    options: dict[str, str] = field(default_factory=dict)
    key: str | None = None  # what follows "Answer:"

    @property
    def asks(self) -> bool:
        return self.is_numbered or "?" in self.text or "__" in self.text

    @property
    def is_multiple_choice(self) -> bool:
        """Not a title over a lettered list of pairs, nor a word with its senses lettered."""
        if len(self.options) < 2 or not self.text:
            return False
        are_pairs = all(len(split_typed(option, True)) == 2 for option in self.options.values())
        return bool(self.key) or (self.asks and len(self.text.split()) > 3 and not are_pairs)

    def row(self) -> ListRow:
        """The right option is the answer, and the question its clue."""
        letter = _LETTER.match(self.key or "")
        answer = self.options.get(letter[1].lower(), "") if letter else self.key or ""
        # Options that begin after "a" have lost their question: this is the end of a long option.
        is_question = "a" in self.options if self.options else self.asks
        if not (answer and is_question):
            return ListRow(self.line, "", self.text, skip=Skip.NO_KEY if self.options else None)
        needs_options = self.options and (
            _ABOUT_OPTIONS.search(self.text) or _NO_WORD.fullmatch(answer.rstrip("."))
        )
        skip = Skip.NEEDS_OPTIONS if needs_options else None
        return ListRow(self.line, answer, self.text, skip=skip)


def read_quiz(lines: Lines) -> ClueList | None:
    """None unless such questions make up half of it."""
    sample = list(_questions(islice(lines, SAMPLE_ROWS)))
    parts = sum(2 + len(found.options) for found in sample if found.is_multiple_choice)
    if not parts or 2 * parts < len(list(islice(lines, SAMPLE_ROWS))):
        return None
    return ClueList((found.row() for found in _questions(lines)), has_header=True)


def with_keys_skipped(rows: Iterator[ListRow]) -> Iterator[ListRow]:
    """In a quiz that is laid out in some other way, "Answer: b" would pass for a word and clue."""

    def after_label(row: ListRow) -> str:
        for label, rest in ((row.answer, row.clue), (row.clue, row.answer)):
            if len(label) < 30 and re.fullmatch(_KEY_LABEL, label.strip("*: ").lower()):
                return rest
        return ""

    sample = list(islice(rows, SAMPLE_ROWS))
    # A glossary may define "answer" too, but only once.
    count = sum(bool(after_label(row)) for row in sample)
    are_keys = count > 1 and 12 * count >= len(sample)
    for row in chain(sample, rows):
        rest = after_label(row)
        is_key = rest and (are_keys or rest.isdigit() or _LETTER.match(rest))
        yield row._replace(skip=Skip.QUIZ_KEY) if is_key else row


def _questions(lines: Iterable[tuple[int, str]]) -> Iterator[_Question]:
    """Any other line, such as a title, is a question with nothing to it."""
    current: _Question | None = None
    for line, text in ((n, piece) for n, whole in lines for piece in _pieces(whole)):
        if current and current.key is None:
            if key := _KEY.match(text):
                current.key = key[1]
                continue
            if (option := _OPTION.match(text)) and option[1].lower() not in current.options:
                current.options[option[1].lower()] = option[2]
                continue
            is_open = current.is_numbered and not current.options
            if is_open and len(current.text) < _LONGEST_LINE and not _NUMBER.match(text):
                current.text = f"{current.text} {text}".strip()
                continue
        if current:
            yield current
        number = _NUMBER.match(text)
        current = _Question(line, text[number.end() :] if number else text, bool(number))
    if current:
        yield current


def _pieces(line: str) -> list[str]:
    """Options may share a line with each other, and with their question."""
    line = tidy(line[:_LONGEST_LINE].replace("**", "").lstrip(" \t-•*"))
    if _KEY.match(line):
        return [line]
    between = _BETWEEN_DOTTED if _DOTTED_LINE.match(line) else _BETWEEN
    return [piece.strip() for piece in between.split(line) if piece.strip()]
