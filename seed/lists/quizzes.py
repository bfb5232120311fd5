"""Multiple-choice quizzes: a question, its options "a) ...", "b) ...", and then "Answer: b"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from seed.lists.answer_cells import could_be_answer
from seed.lists.cells import Lines, tidy
from seed.lists.rows import SAMPLE_ROWS, ClueList, ListRow
from seed.lists.typed import could_be_a_pair
from seed.playable import Skip

_LONGEST_LINE = 2000
_KEY_LABEL = r"(?:(?:the )?(?:correct |right )?(?:answer|ans)(?: is)?|correct(?: option)?)"
_KEY = re.compile(rf"(?i)[\W_]*+{_KEY_LABEL} ?(?:[:=–—-]|\.? (?=\(?[a-f]\W*+$))\s*+(.*)")
_NUMBER = re.compile(r"(?i)(?:(?:q|question) ?\d{0,4}(?:[.):]|$)|\(?\d{1,4}[.)](?!\d))\s*+")
_OPTION = re.compile(r"(?i)\(?([a-f])(?:\)|\.\s)\s*+(.*)")
_LETTER = re.compile(r"(?i)(?:option )?\(?([a-f])(?:\W*+$|\)|\.\s|\s[-–(])")
_PAIR = re.compile(r"(?P<answer>[^\t?]{1,40}?)(?:\t| [-–—=] )(?P<clue>.+)")
# "Section A - Animals" and "Name - ____" are laid out as entries are.
_HEADING = re.compile(
    r"(?i)(?:section|part|round|unit|week|lesson|chapter|year|level|test) (?:\w|\d+|[ivx]+|one|two)"
    r"|.*\bquiz\b.*|.+ test|name|date|class|score|topic|instructions?|hint|note|tip|explanation"
)
_GREETING = re.compile(r"(?i)(?:good luck|well done|have fun|let.s (?:go|begin|start))\W*+")
_DEFINES = re.compile(r"[^\t?]{1,20}?(?:\t| [-–—=] |: )")
_ASKED_AND_ANSWERED = re.compile(r"(?P<clue>[^?]++\?)\s++(?P<answer>[^?]++)")
# "A. John F. Kennedy" is one option, so a full stop needs a wide gap, or a line with A, B and C.
_BETWEEN = re.compile(r"(?i)(?:\t|\s\s)(?=[a-f]\.\s)|\s(?=\(?[a-f]\)\s|answer:)")
_DOTTED_LINE = re.compile(r"(?i)(?>.*?\ba\.\s)(?>.*?\sb\.\s).*?\sc\.\s")
_BETWEEN_DOTTED = re.compile(r"(?i)\s(?=[a-f]\.\s|answer:)")
_ABOUT_OPTIONS = re.compile(
    r"(?i)\b(?:of (?:these|those)|the following|listed below|odd one|except)\b"
    r"|^(?>.*?\bwhich\b).*\bnot\b"
    r"|\bwhich (?:one\b|(?:is|are) (?:an? |the )?\w++\W*+$)"
    r"|\bspel(?:led|t) (?:in)?correctly|\bcorrect(?:ly)? (?:word|spel|option|answer)(?!.*__)"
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
    runs_on: bool = False

    @property
    def asks(self) -> bool:
        return self.is_numbered or "?" in self.text or "__" in self.text

    @property
    def is_multiple_choice(self) -> bool:
        """Not a title over a lettered list of pairs, nor a word with its senses lettered."""
        if len(self.options) < 2 or not self.text:
            return False
        if self.key:
            return True
        options = self.options.values()
        if not self.asks or len(self.text.split()) <= 3 or _DEFINES.match(self.text):
            return False
        has_cells = any("\t" in option for option in options)
        return not has_cells and 2 * sum(map(could_be_a_pair, options)) <= len(options)

    @property
    def pair(self) -> ListRow | None:
        """A plain entry among the questions. Not at a colon, which labels "Explanation: ..."."""
        if self.options or self.key is not None:
            return None
        found = _PAIR.fullmatch(self.text) or _ASKED_AND_ANSWERED.fullmatch(self.text)
        if not (found and could_be_answer(found["answer"])):
            return None
        if _HEADING.fullmatch(found["answer"].strip()) or _GREETING.fullmatch(found["answer"]):
            return None
        return ListRow(self.line, found["answer"], found["clue"], runs_on=self.runs_on)

    def row(self) -> ListRow:
        """The right option is the answer, and the question its clue."""
        key = self.key or ""
        if self.options:
            answer = _right_option(key, self.options)
        else:
            answer = "" if _LETTER.match(key) else key
        # Options that begin after "a" have lost their question: this is the end of a long option.
        is_question = "a" in self.options if self.options else self.asks
        if not (answer and is_question):
            return ListRow(self.line, "", self.text, skip=Skip.NO_KEY if self.options else None)
        needs_options = self.options and (
            _ABOUT_OPTIONS.search(self.text) or _NO_WORD.fullmatch(answer.rstrip("."))
        )
        skip = Skip.NEEDS_OPTIONS if needs_options else None
        return ListRow(self.line, answer, self.text, runs_on=self.runs_on, skip=skip)


def _right_option(key: str, options: dict[str, str]) -> str:
    """Empty unless the key names just one: by its words ("E. coli"), or else by its letter."""
    for said in (_bare(key), _bare(key.partition("(")[0])):
        for option in options.values():
            if len(said) > 1 and said == _bare(option):
                return option
    by_letter = {letter: _words(option) for letter, option in options.items()}
    letter, _, rest = _words(key).removeprefix("option ").partition(" ")
    if letter not in options:
        return ""
    own = by_letter[letter]
    if f"{rest} ".startswith(f"{own} "):
        rest = rest[len(own) :].strip()
    elif letter == "a" and not _LETTER.match(key):  # "A kind of weasel"
        return ""
    rest = re.sub(r"^(?:and|or) (?:also )?", "", rest)
    for other, words in by_letter.items():
        starts = (f"{words} ", f"{other} {words} ", f"{other} and ", f"{other} are ")
        is_named = rest == other or _bare(rest) == _bare(words) or f"{rest} ".startswith(starts)
        if other != letter and rest and is_named:
            return ""
    return "" if re.fullmatch(r"(?:[a-f] )+(?:and )?[a-f]", rest) else options[letter]


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def _bare(text: str) -> str:
    return _words(re.sub(r"(?i)^(?:an?|the) ", "", text))


def read_quiz(lines: Lines) -> ClueList | None:
    """None unless such questions make up half of it."""
    sample = list(_questions(islice(lines, SAMPLE_ROWS)))
    parts = sum(2 + len(found.options) for found in sample if found.is_multiple_choice)
    if not parts or 2 * parts < len(list(islice(lines, SAMPLE_ROWS))):
        return None
    # One such line is a title, and a label such as "Explanation - ..." comes again and again.
    times = Counter(pair.answer for found in sample if (pair := found.pair))
    labels = {answer for answer, count in times.items() if count > 1}
    has_pairs = len(times) - len(labels) > 1

    def row(found: _Question) -> ListRow:
        pair = found.pair if has_pairs else None
        return pair if pair and pair.answer not in labels else found.row()

    return ClueList(map(row, _questions(lines)), has_header=True)


def with_keys_skipped(rows: Iterator[ListRow]) -> Iterator[ListRow]:
    """In a quiz that is laid out in some other way, "Answer: b" would pass for a word and clue."""

    def after_label(row: ListRow) -> str:
        for label, rest in ((row.answer, row.clue), (row.clue, row.answer)):
            if len(label) < 30 and re.fullmatch(_KEY_LABEL, label.strip("*: ").lower()):
                return rest
        return ""

    sample = list(islice(rows, SAMPLE_ROWS))
    # A glossary may define "answer" and "correct" too, but has no options lying loose.
    count = sum(bool(after_label(row)) for row in sample)
    loose = sum(not (row.answer and row.clue) for row in sample)
    are_keys = 1 < count <= loose and 12 * count >= len(sample)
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
                current.options[option[1].lower()] = option[2].rstrip(" ✅✓✔\ufe0f")
                continue
            is_cut_short = text[0].islower() and current.text[-1:].isalpha()
            is_open = not current.options and (
                current.is_numbered or (is_cut_short and not _DEFINES.match(text))
            )
            if is_open and len(current.text) < _LONGEST_LINE and not _NUMBER.match(text):
                current.runs_on = bool(current.text)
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
    line = tidy(line[:_LONGEST_LINE].replace("**", "").lstrip(" \t-•*#"))
    if _KEY.match(line):
        return [line]
    between = _BETWEEN_DOTTED if _DOTTED_LINE.match(line) else _BETWEEN
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, between.split(line))):
        if pieces and pieces[-1].rfind("(") > pieces[-1].rfind(")"):  # "(vitamin D) and"
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
    return pieces
