"""The commands for reported packs, homework and names, which join `packs` and `users`."""

from collections.abc import Iterable

import click

from cli.host import confirm, host_context, limit_option, show_table, yes_option
from play.complaining import LONGEST_NOTE, tidy_note
from play.hosting import complaints, players
from seed.display import counted, printable
from store.complaints import Complaint


def checked_reason(_context: click.Context, _option: click.Parameter, reason: str) -> str:
    if len(reason) > LONGEST_NOTE:
        raise click.BadParameter(f"It can have at most {LONGEST_NOTE} characters.")
    return tidy_note(reason)


def _id_in(_context: click.Context, _argument: click.Parameter, id_or_link: str) -> str:
    return id_or_link.partition("?")[0].rstrip("/").rpartition("/")[2]


work_argument = click.argument("work_id", metavar="ID_OR_LINK", callback=_id_in)


@click.command("reports")
@limit_option
def reported_packs(limit: int) -> None:
    """Players' packs and homework that are reported, the most reported first."""
    with host_context() as context:
        reported = complaints.reported_works(context, limit)
    rows = (
        (r.thing.id, r.thing.kind, r.thing.title, r.thing.owner.name or "", r.count, _why(r.latest))
        for r in reported
    )
    show_table(("id", "kind", "title", "by", "reports", "why"), rows, "No pack has been reported.")


@click.command()
@work_argument
def read(work_id: str) -> None:
    """Show the words of a player's pack or of homework."""
    with host_context() as context:
        clues = complaints.words_of(context, complaints.work_with_id(context, work_id).id)
    rows = ((" / ".join((clue.answer, *clue.also)), clue.text) for clue in clues)
    show_table(("answer", "clue"), rows, "It has no words.")


@click.command("take-down")
@work_argument
@click.option("--reason", required=True, callback=checked_reason, help="Its owner reads it.")
@yes_option
def take_down(work_id: str, reason: str, yes: bool) -> None:
    """Stop a player's pack and its homework, whether or not it was reported."""
    if not reason:
        raise click.ClickException("Give a reason: its owner will read it.")
    with host_context() as context:
        work = complaints.work_with_id(context, work_id)
        confirm(f"Take down {_extent(work)}?", yes)
        complaints.take_down(context, work, reason)
    click.echo(f"Took down {_extent(work)}.")


@click.command("taken-down")
@limit_option
def taken_down(limit: int) -> None:
    """What is taken down, the latest first, with the ids that `put-back` takes."""
    with host_context() as context:
        takedowns = context.store.takedowns.latest(limit)
    rows = ((t.id, t.title, f"{t.at:%Y-%m-%d}", t.reason) for t in takedowns)
    show_table(("id", "title", "since", "why"), rows, "Nothing is taken down.")


@click.command("put-back")
@work_argument
def put_back(work_id: str) -> None:
    """Undo a takedown."""
    with host_context() as context:
        complaints.put_back(context, work_id)
    click.echo("It is no longer taken down.")


@click.command("dismiss")
@work_argument
def dismiss_pack(work_id: str) -> None:
    """Close the reports of a pack or of homework, and leave it up."""
    with host_context() as context:
        closed = complaints.dismiss_work(context, complaints.work_with_id(context, work_id))
    click.echo(f"Closed {counted(closed, 'report')}.")


@click.command("reports")
@limit_option
def reported_names(limit: int) -> None:
    """Names that are reported, the most reported first."""
    with host_context() as context:
        reported = complaints.reported_names(context, limit)
    rows = (
        (r.thing.known_as, "" if r.thing.name else "guest", r.count, _why(r.latest))
        for r in reported
    )
    show_table(("name", "", "reports", "why"), rows, "No name has been reported.")


@click.command("dismiss")
@click.argument("name")
def dismiss_name(name: str) -> None:
    """Close the reports of an account's name, and let it stay."""
    with host_context() as context:
        closed = complaints.dismiss_name(context, players.named(context, name))
    click.echo(f"Closed {counted(closed, 'report')}.")


PACK_COMMANDS = (reported_packs, read, take_down, taken_down, put_back, dismiss_pack)
NAME_COMMANDS = (reported_names, dismiss_name)


def _extent(work: complaints.Work) -> str:
    title = printable(work.title)
    if work.kind == "pack":
        return f"{title} and all homework from it"
    return f"{title}, its pack and all other homework from that pack" if work.pack_id else title


def _why(latest: Iterable[Complaint]) -> str:
    return "; ".join(f"{c.reason}: {c.note}" if c.note else c.reason for c in latest)
