"""Feed sources to a destination in batches, and keep the tally."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Protocol

from games.chain.row import Clue
from puz_parser.puzzle import PuzzleError, UnknownFormatError
from seed.commonness import difficulty_of
from seed.playable import Skip
from seed.reading import Candidate, read_clues
from seed.sources import Source
from store.clue_document import NO_PACK, new_clue

_BATCH = 4000
_ROWS_NAMED_A_FILE = 10
_WARNINGS_A_FILE = 50

# Takes distinct clues, and returns those that were new to it.
Destination = Callable[[Sequence[Clue]], list[Clue]]


@dataclass(slots=True)
class Tally:
    files: int = 0
    failed: int = 0
    ignored: int = 0
    added: int = 0
    known: int = 0
    skipped: Counter[Skip] = field(default_factory=Counter)


class Listener(Protocol):
    def note(self, name: str, message: str) -> None: ...
    def added(self, clues: Sequence[Clue]) -> None: ...
    def progress(self, tally: Tally) -> None: ...


@dataclass(slots=True)
class Importer:
    destination: Destination
    listener: Listener
    pack: str = NO_PACK
    difficulty: int | None = None  # overrides what the files say
    encoding: str | None = None
    tally: Tally = field(default_factory=Tally)

    def run(self, sources: Iterable[Source]) -> Tally:
        clues = (clue for source in sources for clue in self._clues_of(source))
        # One batch is stored while the next is read; still in order, so the first of a repeat wins.
        with ThreadPoolExecutor(max_workers=1) as writer:
            storing = None
            while batch := list(islice(clues, _BATCH)):
                if storing:
                    self._count(*storing.result())
                storing = writer.submit(self._store, batch)
            if storing:
                self._count(*storing.result())
        return self.tally

    def _store(self, batch: list[Clue]) -> tuple[list[Clue], int]:
        first: dict[int, Clue] = {}
        for clue in batch:
            kept = first.setdefault(clue.id, clue)
            if kept is not clue and (clue.also or clue.wordplay):
                also = tuple(dict.fromkeys(kept.also + clue.also))
                first[clue.id] = replace(kept, also=also, wordplay=kept.wordplay or clue.wordplay)
        added = self.destination(list(first.values()))
        return added, len(batch) - len(added)

    def _count(self, added: list[Clue], known: int) -> None:
        self.tally.added += len(added)
        self.tally.known += known
        self.listener.added(added)
        self.listener.progress(self.tally)

    def _clues_of(self, source: Source) -> Iterator[Clue]:
        if source.fault:
            self._refuse(source.name, source.fault, source.expected)
            return
        try:
            reading = read_clues(source.data, source.name, self.encoding)
        except PuzzleError as error:
            looked_like_ours = not isinstance(error, UnknownFormatError)
            self._refuse(source.name, str(error), source.expected or looked_like_ours)
            return
        self.tally.files += 1
        for warning in reading.warnings:
            self.listener.note(source.name, f"warning: {warning}")
        yield from self._playable(source.name, reading.candidates)
        self.listener.progress(self.tally)

    def _playable(self, name: str, candidates: Iterator[Candidate]) -> Iterator[Clue]:
        rows_named = warned = 0
        for answer, clue, difficulty, skip, line, wordplay, also, warnings in candidates:
            if skip is None or (skip is Skip.BAD_DIFFICULTY and self.difficulty):
                difficulty = self.difficulty or difficulty or difficulty_of(answer)
                for warning in warnings:
                    warned += 1
                    if warned <= _WARNINGS_A_FILE:
                        self.listener.note(name, f"line {line}: {warning}")
                plain = new_clue(answer, clue, difficulty, self.pack)
                yield replace(plain, wordplay=wordplay, also=also) if wordplay or also else plain
                continue
            self.tally.skipped[skip] += 1
            if line and rows_named < _ROWS_NAMED_A_FILE:
                rows_named += 1
                self.listener.note(name, f"line {line} skipped: {skip}")
        if warned > _WARNINGS_A_FILE:
            self.listener.note(name, f"and {warned - _WARNINGS_A_FILE:,} more such warnings")

    def _refuse(self, name: str, cause: str, matters: bool) -> None:
        if matters:
            self.tally.failed += 1
            self.listener.note(name, f"error: {cause}")
        else:
            self.tally.ignored += 1
