"""How a route reaches the use cases' context."""

from flask import current_app

from api.large_bodies import LargeBodies
from api.settings import Settings
from play.context import Context
from play.rooms.watching import Watcher
from seed.confinement import Turns

EXTENSION, WATCHER = "acrosswords", "acrosswords.watcher"
SETTINGS, TURNS = "acrosswords.settings", "acrosswords.turns"
LARGE_BODIES = "acrosswords.large_bodies"


def settings() -> Settings:
    found: Settings = current_app.extensions[SETTINGS]
    return found


def context() -> Context:
    found: Context = current_app.extensions[EXTENSION]
    return found


def watcher() -> Watcher:
    found: Watcher = current_app.extensions[WATCHER]
    return found


def large_bodies() -> LargeBodies:
    found: LargeBodies = current_app.extensions[LARGE_BODIES]
    return found


def turns() -> Turns:
    found: Turns = current_app.extensions[TURNS]
    return found
