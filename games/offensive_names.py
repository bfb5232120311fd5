"""Telling an offensive name from an ordinary one that happens to hold the same letters.

A listed word counts when it is a whole word of the name, however it is spaced or spelt with
digits. Inside a longer word it counts only if it is unmistakable, or the rest is plain English.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from games.errors import InvalidRequestError
from games.lookalikes import GREEK_AND_CYRILLIC, SIGNS, SIGNS_AS_LETTERS, unadorned

_LETTERS = re.compile(r"[a-z]+")
_LETTERS_AND_SIGNS = re.compile(f"[a-z{re.escape(SIGNS)}]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_TRIPLED = re.compile(r"(.)\1\1")
# Shorter words turn up by chance across a first name and a surname: Ana L., Pak I-seul.
_SHORTEST_ACROSS_WORDS = 6
_SHORTEST_PART = 3
_SHORT_PARTS = frozenset("im ur mr my me on no up go xx".split())  # noqa: SIM905
_ENDINGS = frozenset("s y ed ing".split())  # noqa: SIM905


class OffensiveNameError(InvalidRequestError):
    def __init__(self) -> None:
        super().__init__("offensive_name", "That name may offend other players. Choose another.")


@dataclass(frozen=True, slots=True, eq=False)
class Offences:
    """Each kind is keyed by its letters without repeats, so that FUUUN finds FUN."""

    whole: Mapping[str, Sequence[str]]
    in_compounds: re.Pattern[str]
    anywhere: re.Pattern[str]
    innocent: frozenset[str]

    @classmethod
    def of(
        cls,
        *,
        whole: Iterable[str],
        in_compounds: Iterable[str],
        anywhere: Iterable[str],
        innocent: Iterable[str],
    ) -> "Offences":
        by_skeleton = defaultdict(list)
        for word in whole:
            by_skeleton[_skeleton(word)].append(word)
        return cls(by_skeleton, _any_of(in_compounds), _any_of(anywhere), frozenset(innocent))


def is_offensive(name: str, offences: Offences, is_english: Callable[[str], bool]) -> bool:
    """`is_english` knows familiar words. It is asked only about a name that is in doubt."""

    def is_harmless(word: str) -> bool:
        return word in offences.innocent or (not _is_listed(word, offences) and is_english(word))

    return any(
        any(_is_bad_word(word, offences, is_harmless) for word in words)
        or any(_is_bad_phrase(run, offences) for run in _runs(words))
        for words in _readings(name)
    )


def _readings(name: str) -> set[tuple[str, ...]]:
    """The name as words: with and without breaks at capitals, and with signs taken as letters."""
    bare = unadorned(name)
    readings = set()
    for spaced in (bare, _HUMP.sub(" ", bare)):
        text = spaced.casefold().translate(GREEK_AND_CYRILLIC)
        readings.add(tuple(_LETTERS.findall(text)))
        # Room 455 is a number, and Ana1 is the second Ana.
        words = [w for w in _LETTERS_AND_SIGNS.findall(text) if len(w) == 1 or not w.isdigit()]
        uncounted = [word.rstrip("0123456789!") or word for word in words]
        readings.add(tuple(word.translate(SIGNS_AS_LETTERS[0]) for word in words))
        for table in SIGNS_AS_LETTERS:
            readings.add(tuple(word.translate(table) for word in uncounted))
        if "*" in text:
            readings.update(tuple(_LETTERS.findall(text.replace("*", vowel))) for vowel in "iu")
    return readings


def _is_bad_word(word: str, offences: Offences, is_harmless: Callable[[str], bool]) -> bool:
    if word in offences.innocent:
        return False
    if _is_listed(word, offences):
        return True
    if offences.anywhere.search(word):
        return not _is_made_of(word, is_harmless)
    return any(
        _is_made_of(word[: found.start()], is_harmless)
        and (word[found.end() :] in _ENDINGS or _is_made_of(word[found.end() :], is_harmless))
        and not _is_made_of(word, is_harmless)
        for found in offences.in_compounds.finditer(word)
    )


def _is_bad_phrase(run: Sequence[str], offences: Offences) -> bool:
    joined = "".join(run)
    if joined in offences.innocent:
        return False
    if offences.anywhere.fullmatch(joined):
        return True
    is_spelt_out = max(map(len, run)) == 1
    if is_spelt_out and len(run) > _SHORTEST_PART and offences.in_compounds.fullmatch(joined):
        return True
    if is_spelt_out or len(joined) >= _SHORTEST_ACROSS_WORDS:
        return len(joined) >= _SHORTEST_PART and _is_listed(joined, offences)
    is_initial = len(run) == 2 and len(run[-1]) == 1
    return not is_initial and bool(offences.in_compounds.fullmatch(joined))


def _is_listed(word: str, offences: Offences) -> bool:
    """A doubled letter makes another name (Bonner); only a tripled one is surely a disguise."""
    listed = offences.whole.get(_skeleton(word), ())
    if not _TRIPLED.search(word):
        return word in listed
    return any(re.fullmatch(_stretchy(entry), word) for entry in listed)


def _is_made_of(text: str, is_word: Callable[[str], bool]) -> bool:
    starts = [0]
    for end in range(1, len(text) + 1):
        parts = (text[start:end] for start in starts)
        if any(p in _SHORT_PARTS or (len(p) >= _SHORTEST_PART and is_word(p)) for p in parts):
            starts.append(end)
    return starts[-1] == len(text)


def _runs(words: Sequence[str]) -> Iterator[Sequence[str]]:
    for start in range(len(words)):
        for end in range(start + 2, len(words) + 1):
            yield words[start:end]


def _skeleton(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


def _stretchy(word: str) -> str:
    return "".join(f"{letter}{{{len(list(run))},}}" for letter, run in groupby(word))


def _any_of(words: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(_stretchy, sorted(words, key=lambda w: (-len(w), w)))))
