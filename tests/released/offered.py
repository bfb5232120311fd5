"""All that a checkout offers to programs, but for what its OpenAPI document says."""

import inspect
from importlib import import_module

import click

from api.settings import Settings
from cli.group import acrosswords
from puz_parser.__main__ import main as puz_parser

PACKAGES = ("app", "api", "cli", "games", "games.chain", "play", "puz_parser", "seed", "store")


def offered():
    return {
        "commands": dict(_commands("acrosswords", acrosswords))
        | dict(_commands("puz_parser", puz_parser)),
        "settings": sorted(Settings.model_fields),
        "names": {
            f"{package}.{name}": _arguments(getattr(import_module(package), name))
            for package in PACKAGES
            for name in import_module(package).__all__
        },
    }


def _commands(path, command):
    yield (
        path,
        {
            flag if flag.startswith("-") else f"argument {place}": {
                "required": parameter.required,
                "choices": list(getattr(parameter.type, "choices", ())),
            }
            for place, parameter in enumerate(command.params)
            for flag in (*parameter.opts, *parameter.secondary_opts)
        },
    )
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _commands(f"{path} {name}", command.get_command(context, name))


def _arguments(function):
    if inspect.isclass(function) and issubclass(function, Exception):
        return []
    parameters = inspect.signature(function).parameters.values()
    return [{"name": p.name, "required": p.default is p.empty} for p in parameters]
