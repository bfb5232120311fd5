"""The `boggle` command: one round in the terminal, with no server or database."""

import math
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import get_args

import click

from cli.solve import encoding_option, words_option
from cli.timed_input import swallow_late_keys, words_until
from games.boggle.board import parse_board
from games.boggle.dealing import bonus_tiles, fair_board
from games.boggle.round import SECONDS, VERDICT_WORDS, Round, Sheet
from games.boggle.scoring import Scoring
from games.errors import RefusalError
from games.words.dictionary import Dictionary
from play.dictionary import dictionary_of
from play.word_lists import load_lexicon

_CLEAR_LINE, _CLEAR_SCREEN = "\r\x1b[K", "\x1b[H\x1b[2J"
_VERDICTS_SHOWN = 6


@click.command()
@click.option("--board", help="Such as 'oslc elai tant myse'. By default, a fair random one.")
@click.option(
    "--size", default=4, show_default=True, type=click.IntRange(4, 5), help="Of a random board."
)
@click.option(
    "--scoring", default="classic", show_default=True, type=click.Choice(get_args(Scoring))
)
@click.option("--seconds", default=SECONDS, show_default=True, type=click.IntRange(1, 3600))
@words_option
@encoding_option
def boggle(
    board: str | None,
    size: int,
    scoring: Scoring,
    seconds: int,
    words: Path | None,
    encoding: str | None,
) -> None:
    """Play Boggle in the terminal. Enter or a space ends a word, and Ctrl-D the round."""
    rng = Random()
    try:
        dictionary = dictionary_of(load_lexicon(words, encoding))
        tiles = (
            fair_board(size, dictionary, rng, lambda: None) if board is None else parse_board(board)
        )
        played = Round(tiles, scoring, bonus_tiles(tiles, rng) if scoring == "blitz" else {})
        possible = played.possible(dictionary)
    except RefusalError as error:
        raise click.ClickException(str(error)) from None
    sheet = _play(played, dictionary, seconds)
    click.echo(f"\nWords found: {len(sheet.found)} of {len({*possible, *sheet.found})} possible")
    if sheet.found:
        click.echo(" ".join(sheet.found))
    click.echo(f"Distinct guesses: {sheet.guesses}")
    click.echo(f"Score: {played.scores([sheet], dictionary)[0]}")
    if missed := played.best_missed(sheet, dictionary):
        click.echo(f"Best missed: {' '.join(missed)}")
    swallow_late_keys()


def _play(played: Round, dictionary: Dictionary, seconds: int) -> Sheet:
    sheet, verdicts, is_live = Sheet(), list[str](), sys.stdout.isatty()
    unfinished = ""

    def show_clock(left: float, word: str) -> None:
        nonlocal unfinished
        unfinished = "" if left else word
        if is_live:
            click.echo(f"{_CLEAR_LINE}{math.ceil(left):3} s > {word}", nl=False)

    def show_board() -> None:
        # Redrawn, so that the verdicts never scroll it out of sight.
        recent = [""] * _VERDICTS_SHOWN + verdicts
        lines = (
            [_CLEAR_SCREEN + _drawn(played), *recent[-_VERDICTS_SHOWN:]]
            if is_live
            else [_drawn(played)]
        )
        click.echo("\n".join(lines))

    show_board()
    deadline = time.monotonic() + seconds
    with suppress(KeyboardInterrupt):
        for typed in words_until(deadline, show_clock):
            sheet, word, verdict = played.guess(sheet, typed, dictionary)
            said = VERDICT_WORDS.get(verdict) or f"+{played.worth(word, dictionary)[0]}"
            verdicts.append(f"{word}: {said}")
            if is_live:
                show_board()
            else:
                click.echo(verdicts[-1])
    click.echo(
        (_CLEAR_LINE if is_live else "")
        + ("Time is up." if time.monotonic() >= deadline else "Done.")
    )
    if unfinished:
        click.echo(f"Unfinished, and not counted: {unfinished}")
    return sheet


def _drawn(played: Round) -> str:
    width = 6 if played.bonuses else 3
    cells = [
        f"{tile.title()}{'·' + played.bonuses[n] if n in played.bonuses else ''}"
        for n, tile in enumerate(played.board.tiles)
    ]
    rows = (cells[at : at + played.board.width] for at in range(0, len(cells), played.board.width))
    return "\n".join("  " + "".join(cell.ljust(width) for cell in row) for row in rows)
