"""The entry point: `python app.py` serves the game, and `app:create_app()` suits a WSGI host."""

import sys
from wsgiref.types import WSGIApplication

from cli import main

__all__ = ["create_app"]


def create_app() -> WSGIApplication:
    """The game as the ACROSSWORDS_* environment variables set it up. Call it in each worker."""
    from cli.application import hosted_app  # `main` must patch before the web stack is imported

    return hosted_app()


if __name__ == "__main__":
    main(["serve", *sys.argv[1:]])
