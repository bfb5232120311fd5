"""A puzzle's difficulty from its day: daily papers run from an easy Monday to a hard Saturday."""

import re
from datetime import date
from pathlib import PurePath

from puz_parser import Puzzle

# Sunday's grid is larger, not harder.
_DIFFICULTY = {"mon": 1, "tue": 1, "wed": 2, "thu": 2, "fri": 3, "sat": 3, "sun": 2}
_DAYS = list(_DIFFICULTY)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    "(?P<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY, _YEAR = r"(?P<d>\d\d?)(?:st|nd|rd|th)?", r"(?P<y>(?:19|20)\d\d)"
_FULL_WEEKDAY = re.compile(r"(?<![a-z])(mon|tues|wednes|thurs|fri|satur|sun)day(?![a-z'’])")
_SHORT_WEEKDAY = re.compile(
    rf"\b(mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b[.,]* +(?:{_MONTH}\.? \d|\d\d?[-/. ]\w)"
)
# A weekly's weekday is only its day of issue.
_WEEKLY = re.compile(r"themeless|weekly|# ?\d")
_NUMBERED_WEEKLY = re.compile(rf"{_FULL_WEEKDAY.pattern} # ?\d+")


def _patterns(*forms: str) -> list[re.Pattern[str]]:
    return [re.compile(rf"(?<!\d){form}(?!\d)") for form in forms]


_WRITTEN_DATES = _patterns(
    rf"\b{_MONTH}\.? {_DAY},? {_YEAR}",
    rf"{_DAY} {_MONTH}\.?,? {_YEAR}",
    rf"{_YEAR}[-/._](?P<m>\d\d?)[-/._](?P<d>\d\d?)",
    r"(?P<m>\d\d?)([-/. _])(?P<d>\d\d?)\2(?P<y>(?:19|20)?\d\d)",
)
_NAMED_DATES = _WRITTEN_DATES + _patterns(
    rf"{_MONTH}(?P<d>\d\d)(?P<y>\d\d)",
    rf"{_YEAR}(?P<m>\d\d)(?P<d>\d\d)",
    # Six digits read year first straight after a paper's initials, else month first.
    r"(?<=[a-z])_?(?P<y>\d\d)(?P<m>\d\d)(?P<d>\d\d)",
    r"(?P<m>\d\d)(?P<d>\d\d)(?P<y>\d\d)",
    r"(?P<y>\d\d)(?P<m>\d\d)(?P<d>\d\d)",
)


def weekday_difficulty(puzzle: Puzzle, file_name: str) -> int | None:
    title = " ".join(puzzle.title[:300].lower().split())
    name = PurePath(file_name).stem.lower()
    named_day = _weekday_in(title)
    title_day = _day_of_date(title, _WRITTEN_DATES)
    if _NUMBERED_WEEKLY.search(title) or (named_day and not title_day and _WEEKLY.search(title)):
        return None
    day = (
        # A dated title may go on to a theme such as "Black Friday".
        title_day
        or _day_of_date(puzzle.date[:100].lower(), _WRITTEN_DATES)
        or named_day
        or _day_of_date(name, _NAMED_DATES)
        or (None if _WEEKLY.search(name) else _weekday_in(name))
    )
    return _DIFFICULTY[day] if day else None


def date_of_issue(puzzle: Puzzle, file_name: str) -> str:
    """As YYYY-MM-DD, or empty. Only the date field has a rule for the order of 03/06/10."""
    sure_forms = _WRITTEN_DATES[:-1]
    for text, forms in (
        (puzzle.date[:100], _WRITTEN_DATES),
        (puzzle.title[:300], sure_forms),
        (PurePath(file_name).stem, sure_forms),
    ):
        matches = filter(None, (form.search(text.lower()) for form in forms))
        if day := next(filter(None, map(_date_of, matches)), None):
            return day.isoformat()
    return ""


def _weekday_in(text: str) -> str | None:
    found = _SHORT_WEEKDAY.search(text) or _FULL_WEEKDAY.search(text)
    return found[1][:3] if found else None


def _day_of_date(text: str, patterns: list[re.Pattern[str]]) -> str | None:
    for found in filter(None, (pattern.search(text) for pattern in patterns)):
        # A weekday that stands beside the date settles which way round its numbers go.
        beside = text[max(found.start() - 12, 0) : found.end() + 11]
        if (day := _weekday_in(beside)) or (day := _weekday_of(found)):
            return day
    return None


def _weekday_of(found: re.Match[str]) -> str | None:
    day = _date_of(found)
    return _DAYS[day.weekday()] if day else None


def _date_of(found: re.Match[str]) -> date | None:
    year, month = int(found["y"]), found["m"]
    if year < 100:
        year += 1900 if year >= 70 else 2000
    try:
        number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
        return date(year, number, int(found["d"]))
    except ValueError:
        return None
