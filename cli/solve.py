"""The `solve` command. Its start-up time counts, so it imports neither the web stack nor rich."""

import gc
import json
import sys
from pathlib import Path

import click

from games.boggle.board import parse_board
from games.boggle.scoring import classic_points
from games.boggle.solver import longest_first, path_of, solve
from games.errors import RefusalError
from play.word_lists import load_lexicon

words_option = click.option("--words", type=click.Path(path_type=Path), help="Another word list.")
encoding_option = click.option("--encoding", metavar="NAME", help="Of the word list, as in cp1252.")


@click.command("solve")
@click.argument("board", nargs=-1, required=True)
@words_option
@encoding_option
@click.option("--min-length", default=3, show_default=True, type=click.IntRange(1, 100))
@click.option("--json", "as_json", is_flag=True, help='Print {"words": [...], "score": N}.')
def solve_command(
    board: tuple[str, ...], words: Path | None, encoding: str | None, min_length: int, as_json: bool
) -> None:
    """Find every word on a Boggle board, such as 'oslc elai tant myse' (or - to read it)."""
    # The trie is thousands of objects with no garbage among them.
    gc.disable()
    try:
        tiles = parse_board(sys.stdin.read(2000) if board == ("-",) else " ".join(board))
        found = solve(tiles, load_lexicon(words, encoding), min_length)
    except RefusalError as error:
        raise click.ClickException(str(error)) from None
    finally:
        gc.enable()
    ordered = longest_first(found)
    score = sum(map(classic_points, ordered))
    if as_json:
        click.echo(json.dumps({"words": ordered, "score": score}))
        return
    names = [
        f"{chr(97 + cell % tiles.width)}{cell // tiles.width + 1}"
        for cell in range(len(tiles.tiles))
    ]
    width = len(ordered[0]) if ordered else 0
    lines = [
        f"{word:{width}} {classic_points(word):3}  "
        + " ".join([names[c] for c in path_of(found[word])])
        for word in ordered
    ]
    click.echo("\n".join([*lines, f"Words: {len(ordered)}, points: {score}"]))
