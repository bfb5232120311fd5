"""The `seed` command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from games.names import clean_name
from puz_parser.encoding import checked_encoding
from seed.bank import BANK_FOLDER, install_bank, read_bank, read_riddles
from seed.candidates import Choices
from seed.destinations import dry_run as dry_destination
from seed.destinations import into_store, pack_key
from seed.display import Display
from seed.importer import Destination, Importer, Tally
from seed.sources import walk
from store.connection import open_store
from store.errors import StoreError


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option("--pack", type=clean_name, metavar="NAME", help="Keep the clues as a pack so named.")
@click.option("--difficulty", type=click.IntRange(1, 3), help="Give every clue this difficulty.")
@click.option("--encoding", type=checked_encoding, metavar="NAME", help="Of every text file.")
@click.option("--swap", is_flag=True, help="Take every list's two columns the other way round.")
@click.option("--dry-run", is_flag=True, help="Read and count, with no database.")
@click.option("--json", "as_json", is_flag=True, help="Print each added clue as a line of JSON.")
def seed(
    paths: tuple[Path, ...],
    pack: str | None,
    difficulty: int | None,
    encoding: str | None,
    swap: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Import puzzles, clue lists, folders and zip archives.

    With no PATHS, install the built-in bank. Exits with 1 if any file could not be read.
    """
    if not paths and (pack or difficulty or encoding or swap):
        raise click.UsageError("--pack, --difficulty, --encoding and --swap need a path to import.")
    display = Display(as_json)
    try:
        if paths:
            with _destination(pack, dry_run) as destination, display.working():
                choices = Choices(encoding, swap)
                importer = Importer(destination, display, pack_key(pack), difficulty, choices)
                tally = importer.run(walk(paths))
        else:
            tally = _seed_bank(display, dry_run)
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    display.summary(tally, dry_run)
    if not tally.files and not tally.failed:
        raise click.ClickException("No puzzle or clue list was found there.")
    sys.exit(1 if tally.failed else 0)


@contextmanager
def _destination(pack: str | None, dry_run: bool) -> Iterator[Destination]:
    if dry_run:
        with dry_destination() as destination:
            yield destination
    else:
        with open_store() as store, into_store(store, pack) as destination:
            yield destination


def _seed_bank(display: Display, dry_run: bool) -> Tally:
    riddles = read_riddles()
    added = bank = read_bank() + riddles
    if not dry_run:
        with open_store() as store, display.working():
            added = install_bank(store)
    riddle_ids = {riddle.id for riddle in riddles}
    display.added([clue for clue in added if clue.id not in riddle_ids])
    display.added([clue for clue in added if clue.id in riddle_ids], finale=True)
    files = len(list(BANK_FOLDER.glob("*.tsv")))
    return Tally(files=files, added=len(added), known=len(bank) - len(added))
