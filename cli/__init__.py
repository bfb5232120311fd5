"""The `acrosswords` command."""

import sys

__all__ = ["main"]


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments[:1] == ["serve"]:
        # Before any other import: with ssl imported first, HTTPS calls die of a RecursionError.
        from gevent import monkey

        monkey.patch_all()

    from cli.group import acrosswords

    acrosswords(arguments, prog_name="acrosswords")
