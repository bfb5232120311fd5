"""The `summit` commands."""

from datetime import date, datetime, timedelta
from statistics import mean

import click

from cli.host import confirm, host_context, show_table, yes_option
from games.summit.puzzle import FIRST_DAY, Puzzle, number_of
from play import summit_days
from play.context import Context

# A day that is set keeps its riddle and clues from the days around it.
_DAYS_AHEAD = 366
_DATE = click.DateTime(["%Y-%m-%d"])


@click.group()
def summit() -> None:
    """Look at coming Summits, and deal one again."""


@summit.command("list")
@click.option("--from", "first", type=_DATE, help="The first day [default: today].")
@click.option("--days", default=7, show_default=True, type=click.IntRange(1, _DAYS_AHEAD))
def list_days(first: datetime | None, days: int) -> None:
    """Each day's riddle. Days that have no Summit yet are set now."""
    with host_context() as context:
        start = _checked(context, first.date() if first else max(_today(context), FIRST_DAY))
        _checked(context, start + timedelta(days - 1))
        lines = [_line(context, start + timedelta(n)) for n in range(days)]
    headings = ("number", "day", "answer", "riddle", "difficulty", "par", "started")
    show_table(headings, lines, "")


@summit.command()
@click.argument("day", type=_DATE, metavar="DATE")
def show(day: datetime) -> None:
    """One day's rows, with their answers and the ids that `acrosswords clues` takes."""
    with host_context() as context:
        puzzle = summit_days.puzzle_of(context, _checked(context, day.date()))
    _show(day.date(), puzzle)


@summit.command()
@click.argument("day", type=_DATE, metavar="DATE")
@click.option("--keep-riddle", is_flag=True, help="Deal only the rows again.")
@yes_option
def redeal(day: datetime, keep_riddle: bool, yes: bool) -> None:
    """Give a day another riddle and other rows, unless someone has started it."""
    with host_context() as context:
        chosen = _checked(context, day.date())
        if context.store.summits.is_opened(chosen):
            raise summit_days.AlreadyStartedError(chosen)
        confirm(f"Deal the Summit of {chosen} again?", yes)
        puzzle = summit_days.deal_again(context, chosen, keep_riddle)
    _show(chosen, puzzle)


def _today(context: Context) -> date:
    return context.now().astimezone().date()


def _checked(context: Context, day: date) -> date:
    last = max(_today(context), FIRST_DAY) + timedelta(_DAYS_AHEAD)
    if not FIRST_DAY <= day <= last:
        raise click.ClickException(f"{day} is out of range. Give a day from {FIRST_DAY} to {last}.")
    return day


def _line(context: Context, day: date) -> tuple[object, ...]:
    puzzle = summit_days.puzzle_of(context, day)
    return (
        number_of(day),
        f"{day:%a} {day}",
        puzzle.riddle.answer,
        puzzle.riddle.text,
        f"{mean(row.clue.difficulty for row in puzzle.rows):.1f}",
        _par(puzzle),
        "yes" if context.store.summits.is_opened(day) else "no",
    )


def _show(day: date, puzzle: Puzzle) -> None:
    click.echo(f"Summit {number_of(day)}, {day:%A} {day}, par {_par(puzzle)}")
    tiles = [row.clue.answer[ring] for row, ring in zip(puzzle.rows, puzzle.rings, strict=True)]
    lines = (
        (
            f"{row.clue.id:016x}",
            row.clue.answer,
            tile,
            f"(given free) {row.clue.text}" if turn in puzzle.free else row.clue.text,
            row.clue.difficulty,
        )
        for turn, (row, tile) in enumerate(zip(puzzle.turns, (*tiles, "riddle"), strict=True))
    )
    show_table(("id", "answer", "tile", "clue", "difficulty"), lines, "")


def _par(puzzle: Puzzle) -> str:
    total_ms = sum(ms for turn, ms in enumerate(puzzle.pars_ms) if turn not in puzzle.free)
    minutes, seconds = divmod(total_ms // 1000, 60)
    return f"{minutes}:{seconds:02}"
