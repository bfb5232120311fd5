"""The `packs` commands."""

import io
from pathlib import Path

import click

from cli.complaints import PACK_COMMANDS
from cli.host import confirm, host_context, show_table, yes_option
from play.context import Context
from seed.clue_list import write_list
from seed.display import counted
from store.packs import Pack


@click.group(commands=PACK_COMMANDS)
def packs() -> None:
    """Look after your packs, and take down players'. `seed --pack NAME` makes one."""


@packs.command("list")
def list_packs() -> None:
    """Show every pack and its size."""
    with host_context() as context:
        rows = [(pack.name, pack.clues) for pack in context.store.packs.all()]
    show_table(("pack", "clues"), rows, "There are no packs.")


@packs.command()
@click.argument("name")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
def export(name: str, file: Path | None) -> None:
    """Write a pack as a clue list that `seed` reads back: to FILE (.csv or .tsv), or as output."""
    with host_context() as context:
        clues = context.store.packs.clues_of(_named(context, name))
        text = io.StringIO()
        separator = "\t" if file and file.suffix.lower() == ".tsv" else ","
        write_list(sorted(clues, key=lambda clue: (clue.answer, clue.text)), text, separator)
    if file is None:
        click.echo(text.getvalue().encode(), nl=False)
        return
    try:
        # The byte-order mark is how Excel knows UTF-8.
        file.write_bytes(text.getvalue().encode("utf-8-sig"))
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror}") from error
    click.echo(f"Wrote {file}.")


@packs.command()
@click.argument("name")
@yes_option
def remove(name: str, yes: bool) -> None:
    """Delete a pack and its clues. Games that were played from it stay."""
    with host_context() as context:
        pack = _named(context, name)
        confirm(f"Remove {pack.name} and its {counted(pack.clues, 'clue')}?", yes)
        context.store.packs.remove(pack)
    click.echo(f"Removed {pack.name}.")


def _named(context: Context, name: str) -> Pack:
    pack = context.store.packs.named(name)
    if pack is None:
        raise click.ClickException(
            f"There is no pack named {name!r}. See `acrosswords packs list`."
        )
    return pack
