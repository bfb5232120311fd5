"""The `puzzles` commands."""

import re

import click

from cli.host import confirm, host_context, show_table, yes_option
from play import withdrawing
from play.context import Context
from seed.display import counted, printable
from store.imported_puzzles import ImportedPuzzle


@click.group()
def puzzles() -> None:
    """List the puzzles that were imported, and take one out again."""


@puzzles.command("list")
@click.argument("text", default="")
def list_puzzles(text: str) -> None:
    """Show every imported puzzle, or those with TEXT in their title, author, date or pack."""
    with host_context() as context:
        names = {pack.key: pack.name for pack in context.store.packs.all()}
        found = context.store.imported_puzzles.all()
    rows = [
        (f"{p.id:016x}", _name(p), p.author, p.date, names.get(p.pack, ""), p.clues) for p in found
    ]
    matching = (row for row in rows if text.casefold() in " ".join(row[1:5]).casefold())
    nothing = "No imported puzzle matches." if found else "No puzzle has been imported."
    show_table(("id", "title", "author", "date", "pack", "clues"), matching, nothing)


@puzzles.command()
@click.argument("puzzle_id", metavar="ID")
@yes_option
def remove(puzzle_id: str, yes: bool) -> None:
    """Take a puzzle's clues out of play. Importing it again brings them back.

    A clue stays if the built-in bank, another puzzle or a list has it too.
    """
    with host_context() as context:
        puzzle = _with_id(context, puzzle_id)
        name = printable(_name(puzzle))
        confirm(f"Remove {name} and its {counted(puzzle.clues, 'clue')}?", yes)
        removed, chains = withdrawing.remove_puzzle(context, puzzle)
    click.echo(f"Removed {name}: {counted(removed, 'clue')} taken out of play.")
    if kept := puzzle.clues - removed:
        click.echo(f"Kept {counted(kept, 'clue')} that the bank, another puzzle or a list has too.")
    if chains:
        click.echo(f"Replaced its clues in {counted(chains, 'chain')} of dailies and links.")


def _name(puzzle: ImportedPuzzle) -> str:
    return puzzle.title or f"({puzzle.file or 'untitled'})"


def _with_id(context: Context, puzzle_id: str) -> ImportedPuzzle:
    is_an_id = re.fullmatch(r"[0-7][0-9a-f]{15}", puzzle_id.lower())
    if is_an_id and (puzzle := context.store.imported_puzzles.get(int(puzzle_id, 16))):
        return puzzle
    raise click.ClickException(
        f"No imported puzzle has the id {puzzle_id!r}. `acrosswords puzzles list` shows ids."
    )
