"""How a route reaches the use cases' context."""

from flask import current_app

from api.settings import Settings
from play.context import Context
from play.rooms.watching import Watcher
from seed.confinement import Turns

EXTENSION, WATCHER = "acrosswords", "acrosswords.watcher"
SETTINGS, TURNS = "acrosswords.settings", "acrosswords.turns"


def settings() -> Settings:
    found: Settings = current_app.extensions[SETTINGS]
    return found


def context() -> Context:
    found: Context = current_app.extensions[EXTENSION]
    return found


def watcher() -> Watcher:
    found: Watcher = current_app.extensions[WATCHER]
    return found


def turns() -> Turns:
    found: Turns = current_app.extensions[TURNS]
    return found
