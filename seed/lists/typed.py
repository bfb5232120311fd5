"""Lists that are typed a line at a time: "1. otter - River swimmer"."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, zip_longest

from seed.lists.answer_cells import PART_OF_SPEECH, Looks, could_be_answer, looks_of, order_of
from seed.lists.cells import Record
from seed.lists.headings import is_header
from seed.lists.rows import SAMPLE_ROWS
from seed.lists.wrapped import GOES_ON

Line = tuple[int, str]
ENTRY = r"\d{1,3}(?i:[ad]|[ -]?(?:across|down|ac|dn))"  # how a setter numbers a list

# What may stand between a word and its clue, the surest first.
_MARKS = tuple(
    re.compile(mark)
    for mark in (
        r"\t|(?<=[?.])\s++A(?:nswer)?:",
        r"\s(?:--?|[=-]>|→)\s|[–—]\s|\s[–—]|(?<=[^\W\d]|\))[–—]",
        r":(?!\d|//)",
        r"=",
        r"(?<=[\w)])-\s|\s-(?=[^\W\d])",
        r"(?<=\?)\s(?=\w)",
        r";",
        r",(?!\d{3})",
        rf"\s\({PART_OF_SPEECH}\)\s",
        r"(?<=\S)\s{2}|\.{3}|…",
        r"(?<=[A-Z]{3})\s(?=[A-Z]?[a-z]|[AI] [a-z])|(?<=[^A-Z\s])\s(?=[A-Z][A-Z ]{2,20}$)",
    )
)
_SURE_MARKS = _MARKS[:4]
_BRACKET = re.compile(rf"\s\((?!{PART_OF_SPEECH}\))(?=[^\W\d][^()]*+\)$)")
# These are too common in other uses to count unless they are the list's usual mark.
_WEAK_MARKS = (
    re.compile(r"(?<=\w)/(?=[A-Z][a-z]|\w+,? \w)|\s/\s"),
    re.compile(r"(?<=\w)-(?=\w+ \w)"),
    _BRACKET,
)
_BULLET = re.compile(
    r"\s*+(?:[•◦▪▫■□●○‣⁃·➢➤►✓☐\uf0a7\uf0b7\uf0d8]|[-–—*+](?=\s)|-(?=[^\W\d])|o(?=\t)"
    rf"|{ENTRY}[.):]?(?=\s)"
    r"|\(?\d{1,4}(?:\.?\)|\.(?!\d))|\(?[A-Za-z][.)](?=\s)|Q\d{0,3}:)\s*+"
)
_COUNT = re.compile(r"\s*+(\d{1,4})(?:\s?[-–:]\s|\s)\s*+(?=\S)")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_LEFT_OF_MARK = re.compile(r"^(?:[-–—:=]\s+|\.{4,}\s*)")


def without_bullets(lines: Iterable[Line]) -> Iterator[Line] | None:
    """None unless the list is bulleted or numbered: "E. coli" alone is no item E."""
    sample = [text for _, text in islice(lines, SAMPLE_ROWS)]
    if 2 * sum(bool(_BULLET.match(text)) for text in sample) >= len(sample):
        bullet = _BULLET
    elif _is_counted(sample):
        bullet = _COUNT
    else:
        return None
    return (
        (n, text[found.end() :] if (found := bullet.match(text)) else text) for n, text in lines
    )


def read_typed(lines: Iterable[Line]) -> Iterator[Record]:
    """Each line as one cell or two, in the order that they were written."""
    rest = ((number, text.strip()) for number, text in lines if text.strip())
    sample = list(islice(rest, SAMPLE_ROWS))
    if len(sample) == 1:
        sample = [(sample[0][0], item) for item in items_of(sample[0][1])]
    texts, every = [text for _, text in sample], chain(sample, rest)
    if _alternates_below_a_title(sample):
        number, title = next(every)
        yield Record(number, [title])
        texts = texts[1:-1] if len(texts) == SAMPLE_ROWS else texts[1:]
    if _alternates(texts):
        for first, second in zip_longest(every, every, fillvalue=(0, "")):
            yield Record(first[0], [first[1], second[1]])
        return
    marks = [*_MARKS, *_WEAK_MARKS]
    usual = max(marks, key=lambda mark: sum(_parts_a_pair(mark, text) for text in texts))
    answer_first = order_of([_ends(usual, text) for text in texts]).answer_first
    for number, text in every:
        yield Record(number, split_typed(text, answer_first, usual))


def split_typed(text: str, answer_first: bool, usual: re.Pattern[str] = _MARKS[0]) -> list[str]:
    """At the mark that is nearest to the answer, since the clue may hold more of them."""
    fallback = None
    # "and runny, like syrup" is the rest of the clue above.
    for mark in (usual, *(_SURE_MARKS if GOES_ON.match(text) else _MARKS)):
        if cells := _cut(mark, text, answer_first):
            if could_be_answer(cells[0 if answer_first else 1]):
                return cells
            if fallback is None and (mark is usual or mark in _SURE_MARKS):
                fallback = cells
    return fallback or [text]


def could_be_a_pair(text: str) -> bool:
    return any(_parts_a_pair(mark, text) for mark in (*_MARKS, *_WEAK_MARKS))


def without_mark(clue: str) -> str:
    """A dash may follow the tab that was taken for the mark."""
    return _LEFT_OF_MARK.sub("", clue.strip())


def _cut(mark: re.Pattern[str], text: str, at_first: bool) -> list[str] | None:
    found = list(islice(mark.finditer(text), 1 if at_first else None))
    if not found:
        return None
    before, after = text[: found[-1].start()].strip(), text[found[-1].end() :]
    if found[-1][0] == "...":
        after = after.lstrip(".")
    if mark is _BRACKET:
        after = after.removesuffix(")")
    # The colon may be inside bold marks: "**otter:** River swimmer".
    after = without_mark(after.removeprefix("**") if before.count("**") == 1 else after)
    if found[-1][0] in ",;":
        return [_unquoted(before), _unquoted(after)]
    return [before, after]


def _unquoted(cell: str) -> str:
    """Beside a comma, quotes are those of CSV. Beside a dash they are part of the clue."""
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _ends(mark: re.Pattern[str], text: str) -> tuple[str, str]:
    """What the answer would be if it came first, and if it came last."""
    first, last = _cut(mark, text, True), _cut(mark, text, False)
    return (first[0], last[1]) if first and last else ("", "")


def _parts_a_pair(mark: re.Pattern[str], text: str) -> bool:
    return any(map(could_be_answer, _ends(mark, text)))


def _is_counted(texts: Sequence[str]) -> bool:
    """Bare numbers are the clues in "1 - one", and only count the lines in "1 one - Single"."""
    found = [count for text in texts if (count := _COUNT.match(text))]
    steps = sum(int(after[1]) == int(before[1]) + 1 for before, after in pairwise(found))
    are_clues = all(
        count[0].strip(" ") != count[1] and len(split_typed(count.string[count.end() :], True)) == 1
        for count in found
    )
    return steps > 0 and 2 * (steps + 1) > len(texts) and not are_clues


def items_of(line: str) -> list[str]:
    """A whole list on one line: "cat, dog, hen", or Quizlet's "cat,Pet;hen,Layer"."""
    cards = [card.strip() for card in line.split(";") if card.strip()]
    if len(cards) > 1 and all(len(split_typed(card, True)) == 2 for card in cards):
        return cards
    words = [word for word in re.split(r"[,;\t]", line) if word.strip()]
    are_words = sum(looks_of(word) <= Looks.WORD for word in words)
    if len(words) > 2 and 4 * are_words >= 3 * len(words):
        return [word.strip() for word in words]
    return [line]


def _alternates_below_a_title(sample: Sequence[Line]) -> bool:
    """In a long list only the gap below it shows a title, which would shift every pair by one."""
    texts = [text for _, text in sample]
    if len(sample) < SAMPLE_ROWS:
        return len(texts) > 4 and not _alternates(texts) and _alternates(texts[1:])
    title, first, second = (number for number, _ in sample[:3])
    return first - title > second - first and _alternates(texts[1:-1])


def _alternates(texts: Sequence[str]) -> bool:
    """A table that was copied from a page or a PDF may have a line for each cell."""
    pairs = list(zip(texts[::2], texts[1::2], strict=False))
    if pairs and is_header(pairs[0]):
        return True
    if sum(any(_parts_a_pair(mark, text) for mark in _SURE_MARKS) for text in texts) * 3 > len(
        texts
    ):
        return False
    for answers, clues in ((texts[::2], texts[1::2]), (texts[1::2], texts[::2])):
        looks = list(zip(map(looks_of, answers), map(looks_of, clues), strict=False))
        fitting = sum(answer < clue and clue >= Looks.PHRASE for answer, clue in looks)
        is_prose = any(clue is Looks.PROSE for _, clue in looks)
        if is_prose and all(map(could_be_answer, answers)) and 4 * fitting >= 3 * len(looks):
            return len(texts) % 2 == 0
    return False
