"""The `backup` and `restore` commands."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from cli.host import confirm, yes_option
from store.backup import check_backup, has_been_used, has_own_data, restore_backup, write_backup
from store.connection import database_at, database_uri, is_being_served
from store.errors import StoreError
from store.settings import StoreSettings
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
            raise click.ClickException(f"{file} cannot be written: {error.strerror}.") from error
        click.echo(f"Wrote {file}: {_listed(counts)}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@yes_option
def restore(file: Path, yes: bool) -> None:
    """Replace the whole database with the backup in FILE. Stop the server first."""
    with _database() as database:
        if is_being_served(database):
            raise click.ClickException("A server is using this database. Stop it first.")
        if not yes and has_own_data(database):
            check_backup(file)
            confirm("This database has data of its own, which will be lost. Replace it?", yes)
        click.echo(f"Restored {_listed(restore_backup(database, file))}")


@contextmanager
def _database() -> Iterator[Database]:
    """Not migrated, so that a backup can be taken before an upgrade touches anything."""
    try:
        with database_uri(StoreSettings()) as uri, database_at(uri) as database:
            yield database
    except (StoreError, OSError) as error:
        raise click.ClickException(str(error)) from error


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items()) or "an empty database"
