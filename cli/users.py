"""The `users` commands."""

import secrets

import click

from cli.host import confirm, host_context, yes_option
from play import accounts
from play.context import Context
from store.users import User


@click.group()
def users() -> None:
    """Reset a password, remove a name or delete an account."""


@users.command("reset-password")
@click.argument("name")
def reset_password(name: str) -> None:
    """Give an account a new random password, and log it out everywhere."""
    password = "-".join(secrets.token_hex(2) for _ in range(4))
    with host_context() as context:
        user = account_named(context, name)
        accounts.set_password(context, user, password)
    click.echo(f"The new password of {user.name} is {password}")


@users.command("remove-name")
@click.argument("name")
@yes_option
def remove_name(name: str, yes: bool) -> None:
    """Take a name off the boards. Its player goes on as a guest and may sign up afresh."""
    with host_context() as context:
        user = account_named(context, name)
        confirm(f"Remove the name {user.name}?", yes)
        accounts.remove_name(context, user)
    click.echo(f"Removed the name {user.name}.")


@users.command()
@click.argument("name")
@yes_option
def delete(name: str, yes: bool) -> None:
    """Delete an account with all its games."""
    with host_context() as context:
        user = account_named(context, name)
        confirm(f"Delete {user.name} and all their games?", yes)
        accounts.erase(context, user.id)
    click.echo(f"Deleted {user.name}.")


def account_named(context: Context, name: str) -> User:
    user = context.store.users.named(name)
    if user is None:
        raise click.ClickException(f"No account is named {name!r}.")
    return user
