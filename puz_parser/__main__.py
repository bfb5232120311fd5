"""`python -m puz_parser FILE` prints a puzzle as JSON."""

import json
import sys
from pathlib import Path

import click

from puz_parser import PuzzleError, parse
from puz_parser.encoding import checked_encoding
from puz_parser.limits import MAX_PUZZLE_BYTES


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--encoding", type=checked_encoding, metavar="NAME", help="Such as cp1252.")
def main(file: Path, encoding: str | None) -> None:
    """Print a .puz, .ipuz, .jpz, .xd or Across Lite text puzzle as JSON."""
    try:
        with file.open("rb") as stream:
            puzzle = parse(stream.read(MAX_PUZZLE_BYTES + 1), encoding)
    except OSError as error:
        sys.exit(f"{file}: {error.strerror}")
    except PuzzleError as error:
        sys.exit(f"{file}: {error}")
    for warning in puzzle.warnings:
        click.echo(f"{file}: warning: {warning}", err=True)
    # As bytes, because JSON is UTF-8 whatever the terminal's locale.
    click.echo(json.dumps(puzzle.as_json(), ensure_ascii=False, indent=1).encode(errors="replace"))


if __name__ == "__main__":
    main()
