"""The `users` commands."""

import click

from cli.complaints import NAME_COMMANDS, checked_reason
from cli.host import confirm, host_context, limit_option, show_table, yes_option
from games.names import clean_name
from play.hosting import players
from store.users import User

name_argument = click.argument("name")


@click.group(commands=NAME_COMMANDS)
def users() -> None:
    """Make a host, and find, rename, ban or delete a player."""


@users.command("make-host")
@name_argument
def make_host(name: str) -> None:
    """Let an account use the host's page, at /host."""
    with host_context() as context:
        user = players.named(context, name)
        players.set_host(context, user, True)
    click.echo(f"{user.name} is a host, and can open /host from Settings.")


@users.command("unmake-host")
@name_argument
def unmake_host(name: str) -> None:
    """Take the host's page away from an account, at once."""
    with host_context() as context:
        user = players.named(context, name)
        players.set_host(context, user, False)
    click.echo(f"{user.account_name} {'is no longer' if user.is_host else 'was not'} a host.")


@users.command()
@click.argument("text", default="")
@click.option("--banned", is_flag=True, help="Only those who are banned.")
@limit_option
def find(text: str, banned: bool, limit: int) -> None:
    """Accounts whose names hold this text."""
    with host_context() as context:
        found = context.store.users.search(text, banned, limit)
    rows = ((user.account_name, f"{user.created_at:%Y-%m-%d}", _standing(user)) for user in found)
    show_table(("name", "since", ""), rows, "No account matches.")


@users.command("reset-password")
@name_argument
def reset_password(name: str) -> None:
    """Give an account a new random password, and log it out everywhere."""
    with host_context() as context:
        user = players.named(context, name)
        password = players.reset_password(context, user)
    click.echo(f"The new password of {user.account_name} is {password}")


@users.command()
@name_argument
@click.argument("new_name")
@yes_option
def rename(name: str, new_name: str, yes: bool) -> None:
    """Give an account another name, with which it then logs in."""
    try:
        new_name = clean_name(new_name)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    with host_context() as context:
        user = players.named(context, name)
        confirm(f"Rename {user.account_name} to {new_name}?", yes)
        players.rename(context, user, new_name)
    click.echo(f"{user.name} is now {new_name}, and logs in with that name.")


@users.command("remove-name")
@name_argument
@yes_option
def remove_name(name: str, yes: bool) -> None:
    """Take a name off the boards. Its player goes on as a guest and may sign up afresh."""
    with host_context() as context:
        user = players.named(context, name)
        confirm(f"Remove the name {user.account_name}?", yes)
        players.remove_name(context, user)
    click.echo(f"Removed the name {user.name}.")


@users.command()
@name_argument
@click.option(
    "--reason", default="", callback=checked_reason, help="They read it when they try to log in."
)
@yes_option
def ban(name: str, reason: str, yes: bool) -> None:
    """Log an account out for good, and hide its name, scores and packs."""
    with host_context() as context:
        user = players.named(context, name)
        confirm(f"Ban {user.account_name}?", yes)
        players.ban(context, user, reason)
    click.echo(f"Banned {user.account_name}.")


@users.command()
@name_argument
def unban(name: str) -> None:
    """Lift a ban. All that it hid comes back."""
    with host_context() as context:
        user = players.named(context, name)
        players.unban(context, user)
    click.echo(f"{user.account_name} {'is no longer' if user.ban else 'was not'} banned.")


@users.command()
@name_argument
@yes_option
def delete(name: str, yes: bool) -> None:
    """Delete an account with all its games."""
    with host_context() as context:
        user = players.named(context, name)
        confirm(f"Delete {user.account_name} and all their games?", yes)
        players.delete(context, user)
    click.echo(f"Deleted {user.account_name}.")


def _standing(user: User) -> str:
    if user.ban:
        return f"banned on {user.ban.at:%Y-%m-%d} {user.ban.reason}"
    return "host" if user.is_host else ""
