"""What an import shows: progress and notes on standard error, results on standard output."""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

import click
from rich.console import Console
from rich.status import Status

from games.chain.row import Clue
from seed.importer import Tally
from store.clue_document import affixes

_LOG_EVERY_SECONDS = 2


def printable(text: str) -> str:
    """Keep names and clues from files from steering the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class Display:
    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False)
        self._status: Status | None = None
        self._logged_at = time.monotonic()

    @contextmanager
    def working(self) -> Iterator[None]:
        if not self._console.is_terminal or self._as_json:
            yield
            return
        with self._console.status("Reading") as self._status:
            yield

    def note(self, name: str, message: str) -> None:
        self._console.print(printable(f"{name}: {message}"), soft_wrap=True)

    def added(self, clues: Sequence[Clue], finale: bool = False) -> None:
        for clue in clues if self._as_json else ():
            line = {
                "answer": clue.answer,
                "clue": clue.text,
                "difficulty": clue.difficulty,
                **affixes(clue.answer),
                "wordplay": clue.wordplay,
                "also": clue.also,
                **({"source": asdict(clue.source)} if clue.source else {}),
                **({"finale": True} if finale else {}),
            }
            click.echo(json.dumps(line, ensure_ascii=False).encode())

    def progress(self, tally: Tally) -> None:
        line = f"{counted(tally.files, 'file')} read, {counted(tally.added, 'clue')} added"
        if self._status:
            self._status.update(line)
        elif time.monotonic() - self._logged_at > _LOG_EVERY_SECONDS:
            self._logged_at = time.monotonic()
            self._console.print(f"{line}...")

    def summary(self, tally: Tally, dry_run: bool) -> None:
        files = f"Files: {tally.files:,} read, {tally.failed:,} failed"
        if tally.ignored:
            files += f", {tally.ignored:,} ignored (neither puzzles nor clue lists)"
        lines = [
            files,
            f"Clues: {tally.added:,} added, {tally.known:,} already known, "
            f"{tally.skipped.total():,} skipped",
            *(f"{count:>8,}  {reason}" for reason, count in tally.skipped.most_common()),
        ]
        if dry_run:
            lines.append("This was a dry run: nothing was stored.")
        click.echo("\n".join(lines), err=self._as_json)
