"""The `clues` commands."""

import heapq
from dataclasses import astuple

import click

from cli.host import confirm, host_context, limit_option, show_table, yes_option
from games.chain.row import Clue
from play import curation
from play.hosting import clues as mending
from seed.clue_change import checked_change
from seed.display import counted
from seed.playable import clean_answer
from seed.wording import tidy_text
from store.clue_document import RIDDLES
from store.clue_edits import ClueRecord
from store.clues import WRONG_GUESSES_KEPT
from store.reports import Report

_HEADINGS = ("id", "answer", "clue", "difficulty", "dealt", "solved", "also")

clue_argument = click.argument("clue_id", metavar="ID")


@click.group()
def clues() -> None:
    """See how clues play, and mend them while the server runs."""


@clues.command()
@limit_option
def reports(limit: int) -> None:
    """Clues that players have reported, the most reported first."""
    with host_context() as context:
        reported = curation.reported(context, limit)
    rows = ((*_cells(clue.record), clue.count, _reasons(clue.latest)) for clue in reported)
    show_table((*_HEADINGS, "reports", "why"), rows, "No clue has been reported.")


@clues.command("least-solved")
@click.option("--min-plays", default=5, show_default=True, type=click.IntRange(1, 10**9))
@limit_option
def least_solved(min_plays: int, limit: int) -> None:
    """The clues that the fewest players solve."""
    with host_context() as context:
        played = context.store.clue_edits.played(min_plays)
        worst = heapq.nsmallest(limit, played, key=lambda r: (r.solve_rate, -r.plays))
    show_table(_HEADINGS, map(_cells, worst), f"No clue has {counted(min_plays, 'play')} yet.")


@clues.command("wrong-guesses")
@click.option(
    "--min-players", default=3, show_default=True, type=click.IntRange(1, WRONG_GUESSES_KEPT)
)
@limit_option
def wrong_guesses(min_players: int, limit: int) -> None:
    """Wrong guesses that many players agree on. `fix ID --also WORD` accepts one."""
    with host_context() as context:
        common = curation.common_wrong_guesses(context, min_players)[:limit]
    rows = ((*_cells(found.record), found.guess, found.players) for found in common)
    nothing = f"No wrong guess has been made by {counted(min_players, 'player')} yet."
    show_table((*_HEADINGS, "guess", "players"), rows, nothing)


@clues.command()
@click.argument("text")
@limit_option
def find(text: str, limit: int) -> None:
    """Clues with this answer, else clues that hold this text."""
    with host_context() as context:
        found = context.store.clue_edits.search(
            clean_answer(tidy_text(text)), tidy_text(text), limit
        )
        names = {pack.key: pack.name for pack in context.store.packs.all()}
    names[RIDDLES] = "(Summit riddles)"
    rows = ((*_cells(r), names.get(r.pack, ""), _credit(r.clue)) for r in found)
    show_table((*_HEADINGS, "pack", "source"), rows, "No clue matches.")


@clues.command()
@clue_argument
@click.option("--clue", "text", help="The new wording.")
@click.option("--answer", help="The new answer.")
@click.option("--difficulty", type=click.IntRange(1, 3))
@click.option("--also", multiple=True, metavar="WORD", help="Accept this answer too.")
@click.option("--not-also", multiple=True, metavar="WORD", help="Stop accepting this one.")
def fix(
    clue_id: str,
    text: str | None,
    answer: str | None,
    difficulty: int | None,
    also: tuple[str, ...],
    not_also: tuple[str, ...],
) -> None:
    """Change a clue and close its reports. A new wording or answer restarts its play counts.

    The old wording also leaves the dailies, links and Summits that are dealt already.
    """
    if text is None and answer is None and difficulty is None and not also and not not_also:
        raise click.UsageError("Give --clue, --answer, --difficulty, --also or --not-also.")
    with host_context() as context:
        record = mending.with_id(context, clue_id)
        change = checked_change(
            record, text=text, answer=answer, difficulty=difficulty, also=also, not_also=not_also
        )
        mended = mending.fix(context, record, change)
    named = (change.answer, *change.also, *change.not_also)
    dropped = [word for word in record.clue.also if word not in named]
    if dropped and change.answer != record.clue.answer:
        click.echo(f"Dropped with the old answer: {' '.join(dropped)}. --also puts one back.")
    _show(mended)


@clues.command()
@clue_argument
def retire(clue_id: str) -> None:
    """Stop dealing a clue and close its reports. No import or newer bank brings it back.

    It also leaves the dailies, links and Summits that are dealt already.
    """
    with host_context() as context:
        _show(mending.retire(context, mending.with_id(context, clue_id)))


@clues.command()
@clue_argument
def restore(clue_id: str) -> None:
    """Deal a retired clue again."""
    with host_context() as context:
        record = mending.restore(context, mending.with_id(context, clue_id))
    show_table(_HEADINGS, [_cells(record)], "")


@clues.command()
@clue_argument
def dismiss(clue_id: str) -> None:
    """Close a clue's reports, forget its wrong guesses and leave it as it is."""
    with host_context() as context:
        closed = mending.dismiss(context, mending.with_id(context, clue_id))
    click.echo(f"Closed {counted(closed, 'report')}.")


@clues.command()
@click.option(
    "--min-plays", default=curation.ENOUGH_PLAYS, show_default=True, type=click.IntRange(1, 10**9)
)
@click.option("--dry-run", is_flag=True, help="Only show the changes.")
@yes_option
def regrade(min_plays: int, dry_run: bool, yes: bool) -> None:
    """Set difficulties from solve rates. It shows the changes, then asks."""
    with host_context() as context:
        changes = curation.regrades(context, min_plays)
        rows = ((*_cells(change.record), change.difficulty) for change in changes)
        nothing = f"No clue with {counted(min_plays, 'play')} needs another grade."
        show_table((*_HEADINGS, "new difficulty"), rows, nothing)
        if changes and not dry_run:
            confirm(f"Regrade {counted(len(changes), 'clue')}?", yes)
            for change in changes:
                context.store.clue_edits.grade(change.record.clue.id, change.difficulty)
            click.echo(f"Regraded {counted(len(changes), 'clue')}.")


def _show(mended: mending.Mended) -> None:
    show_table(_HEADINGS, [_cells(mended.record)], "")
    done = mended.withdrawal
    if done.chains:
        click.echo(f"Replaced it in {counted(done.chains, 'chain')} of dailies and links.")
    for day in done.dealt_again:
        click.echo(f"Dealt the Summit of {day} again.")
    for day in done.given_free:
        click.echo(f"Its turn in the Summit of {day} is given free, and will count for no time.")
    if done.games_waiting:
        click.echo(
            f"That has yet to reach {counted(done.games_waiting, 'game')} and the boards. "
            "The server does the rest by itself, now or when it is next started."
        )


def _cells(record: ClueRecord) -> tuple[object, ...]:
    clue, rate = record.clue, record.solve_rate
    text = clue.text if record.in_play else f"(retired) {clue.text}"
    solved = "-" if rate is None else f"{rate:.0%}"
    return (
        mending.written_id(record),
        clue.answer,
        text,
        clue.difficulty,
        record.dealt,
        solved,
        " ".join(clue.also),
    )


def _credit(clue: Clue) -> str:
    return ", ".join(filter(None, astuple(clue.source))) if clue.source else ""


def _reasons(latest_first: list[Report]) -> str:
    def describe(report: Report) -> str:
        guessed = f" (guessed {report.guess})" if report.guess else ""
        return report.reason + guessed + (f": {report.note}" if report.note else "")

    return "; ".join(list(dict.fromkeys(map(describe, latest_first)))[:5])
