"""One answer over two entries, where the file gives each its own letters."""

from collections import defaultdict
from collections.abc import Sequence

from puz_parser import Entry
from seed.dependence.lengths import numbers_in, stated_lengths
from seed.dependence.references import names_an_entry, pointer_of


def first_halves(entries: Sequence[Entry]) -> set[Entry]:
    """Those that a "See 4" points at, and whose clue does not show that it is theirs alone."""
    pointers = [
        (entry, target)
        for entry in entries
        if "ee " in entry.clue[:6].lower() and (target := pointer_of(entry.clue))
    ]
    numbered = defaultdict(list)
    for entry in entries if pointers else ():
        numbered[entry.number].append(entry)
    halves: set[Entry] = set()
    for pointer, (number, way) in pointers:
        targets = [
            entry
            for entry in numbered[number][:2]
            if entry is not pointer and entry.direction.startswith(way)
        ]
        if not any(_accounts_for(target, pointer) for target in targets):
            halves.update(target for target in targets if not _lengths_of(target))
    return halves


def _accounts_for(target: Entry, pointer: Entry) -> bool:
    """Whether it is plain what the pointer means, so that no other entry is in doubt."""
    answer, part = target.answer or "", pointer.answer or ""
    is_whole = len(answer) > len(part) and part in answer
    return is_whole or sum(_lengths_of(target)) > len(answer) or names_an_entry(target.clue, None)


def _lengths_of(entry: Entry) -> list[int]:
    return stated_lengths(entry.clue) or numbers_in(entry.lengths)
