"""Work that the test process need not do. None of it changes what the product does."""

import gc
import os
import shutil

from werkzeug.routing import Rule

_MEMORY = "/dev/shm"
_ROOM_NEEDED = 4 << 30


def compile_url_builders_on_use():
    """Werkzeug compiles two functions for each route, which is most of making an app."""
    compile_builder = Rule._compile_builder

    def deferred(_rule, append_unknown=True):
        return lambda rule, *values, **named: compile_builder(rule, append_unknown)(
            rule, *values, **named
        )

    Rule._compile_builder = deferred


def collect_garbage_seldom():
    """A full collection would walk every imported module and the whole bank, again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def folder_in_memory():
    """Where a journaled write waits for no disk. None if there is no such place with room."""
    has_room = os.access(_MEMORY, os.W_OK) and shutil.disk_usage(_MEMORY).free > _ROOM_NEEDED
    return _MEMORY if has_room else None
