"""How a route reaches the use cases' context."""

from flask import current_app

from play.context import Context

EXTENSION = "acrosswords"


def context() -> Context:
    found: Context = current_app.extensions[EXTENSION]
    return found
