"""Feed sources to a destination in batches, and keep the tally."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import Protocol

from games.chain.row import Clue
from puz_parser.puzzle import PuzzleError, UnknownFormatError
from seed.candidates import Choices, Reading
from seed.commonness import difficulty_of
from seed.playable import Skip
from seed.reading import UnknownTextError, read_source
from seed.sources import Source
from seed.wording import tidy_text
from store.clue_document import NO_PACK, Origin, clue_id, credited_origin, puzzle_id
from store.clues import Origins
from store.pacing import chunks

_BATCH = 4000
_ROWS_NAMED_A_FILE = 10
_WARNINGS_A_FILE = 50
_IGNORED_NAMED = 10  # beyond the .txt files, which all are

# Takes distinct clues, and returns those that were new to it.
Destination = Callable[[Sequence[Clue], Origins], list[Clue]]
Found = tuple[Clue, Origin | None]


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
    choices: Choices = field(default_factory=Choices)
    tally: Tally = field(default_factory=Tally)
    _ignored_named: int = 0

    def run(self, sources: Iterable[Source]) -> Tally:
        clues = (clue for source in sources for clue in self._clues_of(source))
        # One batch is stored while the next is read; still in order, so the first of a repeat wins.
        with ThreadPoolExecutor(max_workers=1) as writer:
            storing = None
            for batch in chunks(clues, _BATCH):
                if storing:
                    self._count(*storing.result())
                storing = writer.submit(self._store, batch)
            if storing:
                self._count(*storing.result())
        return self.tally

    def _store(self, batch: list[Found]) -> tuple[list[Clue], int]:
        first: dict[int, Clue] = {}
        origins = defaultdict(list)
        for clue, origin in batch:
            origins[clue.id].append(origin)
            kept = first.setdefault(clue.id, clue)
            if kept is not clue and (clue.also or clue.wordplay):
                also = tuple(dict.fromkeys(kept.also + clue.also))
                first[clue.id] = replace(kept, also=also, wordplay=kept.wordplay or clue.wordplay)
        added = self.destination(list(first.values()), origins)
        return added, len(batch) - len(added)

    def _count(self, added: list[Clue], known: int) -> None:
        self.tally.added += len(added)
        self.tally.known += known
        self.listener.added(added)
        self.listener.progress(self.tally)

    def _clues_of(self, source: Source) -> Iterator[Found]:
        if source.fault:
            self._refuse(source.name, source.fault, source.expected)
            return
        try:
            reading = read_source(source, self.choices)
            if reading.lacks:
                raise UnknownTextError(reading.lacks)
        except PuzzleError as error:
            matters = source.expected or not isinstance(error, UnknownFormatError)
            self._refuse(source.name, str(error), matters)
            if not matters and isinstance(error, UnknownTextError):
                self._name_ignored(source.name, str(error))
            return
        self.tally.files += 1
        for warning in reading.warnings:
            self.listener.note(source.name, f"warning: {warning}")
        yield from self._playable(source.name, reading)
        self.listener.progress(self.tally)

    def _playable(self, name: str, reading: Reading) -> Iterator[Found]:
        rows_named = warned = 0
        puzzle = puzzle_id(self.pack, reading.fingerprint) if reading.fingerprint else None
        file = tidy_text(PurePath(name).name)
        for answer, text, grade, skip, _, source, line, wordplay, also, notes in reading.candidates:
            if skip is None or (skip is Skip.BAD_DIFFICULTY and self.difficulty):
                difficulty = self.difficulty or grade or difficulty_of(answer)
                for warning in notes:
                    warned += 1
                    if warned <= _WARNINGS_A_FILE:
                        self.listener.note(name, f"line {line}: {warning}")
                id_ = clue_id(answer, text, self.pack)
                origin = Origin(puzzle, source, file) if puzzle and source else None
                origin = origin or credited_origin(source, self.pack)
                yield Clue(id_, answer, text, difficulty, wordplay, also, source), origin
                continue
            self.tally.skipped[skip] += 1
            if line and rows_named < _ROWS_NAMED_A_FILE:
                rows_named += 1
                self.listener.note(name, f"line {line} skipped: {skip}")
        if warned > _WARNINGS_A_FILE:
            self.listener.note(name, f"and {warned - _WARNINGS_A_FILE:,} more such warnings")

    def _name_ignored(self, name: str, cause: str) -> None:
        if not name.lower().endswith(".txt"):
            self._ignored_named += 1
            if self._ignored_named > _IGNORED_NAMED:
                return
        self.listener.note(name, f"ignored: {cause}")

    def _refuse(self, name: str, cause: str, matters: bool) -> None:
        if matters:
            self.tally.failed += 1
            self.listener.note(name, f"error: {cause}")
        else:
            self.tally.ignored += 1
