"""The `backup` and `restore` commands."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from cli.host import confirm, yes_option
from play.context import Context
from play.reconciling import reconcile
from seed.display import printable
from store.aside import finish_switch
from store.backup import check_backup, has_been_used, has_own_data, write_backup
from store.connection import database_at, database_uri
from store.disk import is_disk_full
from store.errors import StoreError
from store.loose_ends import LooseEnds
from store.presence import check_unused
from store.restore import restore_backup
from store.settings import StoreSettings
from store.store import Store
from store.types import Database


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write the whole database to FILE. It holds password hashes and the secret key."""
    with _database() as database:
        if not has_been_used(database):
            settings = StoreSettings()
            place = "at ACROSSWORDS_MONGO_URI" if settings.mongo_uri else f"in {settings.data_dir}"
            raise click.ClickException(
                f"There is no AcrossWords data {place}. Nothing was written."
            )
        try:
            counts = write_backup(database, file)
        except OSError as error:
            cause = "its disk is full" if is_disk_full(error) else error.strerror
            kept = " The file that was there is unchanged." if file.exists() else ""
            raise click.ClickException(f"{file} cannot be written: {cause}.{kept}") from error
        click.echo(f"Wrote {file}: {_listed(counts)}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@yes_option
def restore(file: Path, yes: bool) -> None:
    """Replace the whole database with the backup in FILE. Stop the server first."""
    with _database() as database:
        finish_switch(database)
        if not yes and has_own_data(database):
            check_unused(database)
            check_backup(file)
            confirm("This database has data of its own, which will be lost. Replace it?", yes)
        restored = restore_backup(database, file, _reconcile)
        click.echo(f"Restored {_listed(restored.counts)}")
        for note in restored.notes:
            click.echo(printable(note))


def _reconcile(new: Database) -> None:
    reconcile(Context(Store(new)), LooseEnds(new))


@contextmanager
def _database() -> Iterator[Database]:
    """Not migrated, so that a backup can be taken before an upgrade touches anything."""
    try:
        with database_uri(StoreSettings()) as uri, database_at(uri) as database:
            yield database
    except (StoreError, OSError) as error:
        raise click.ClickException(str(error)) from error


def _listed(counts: Counter[str]) -> str:
    return (
        ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))
        or "an empty database"
    )
