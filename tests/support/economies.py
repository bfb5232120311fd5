"""Work that the test process need not do. None of it changes what the product does."""

import gc

from werkzeug.routing import Rule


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
