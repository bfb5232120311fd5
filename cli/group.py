"""The list of commands. Each is imported only when it is used, so that small ones start fast."""

from importlib import import_module

import click

_COMMANDS = {
    "serve": "cli.serve:serve",
    "seed": "seed.command:seed",
    "solve": "cli.solve:solve_command",
    "boggle": "cli.boggle:boggle",
    "bot": "cli.bot:bot",
    "packs": "cli.packs:packs",
    "puzzles": "cli.puzzles:puzzles",
    "clues": "cli.clues:clues",
    "summit": "cli.summit:summit",
    "users": "cli.users:users",
    "backup": "cli.backup:backup",
    "restore": "cli.backup:restore",
    "scores": "cli.scores:scores",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, _, name = _COMMANDS[cmd_name].partition(":")
        command: click.Command = getattr(import_module(module), name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="acrosswords")
def acrosswords() -> None:
    """Serve and look after AcrossWords, the timed word game."""
