"""Running one of our modules as a process of its own."""

import sys
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]


def module_command(module: str, *arguments: str) -> list[str]:
    # Not `-m`, which would look in the current folder first and might find another `store`.
    run = f"import runpy, sys; sys.path.insert(0, {str(_ROOT)!r}); "
    run += f"runpy.run_module({module!r}, run_name='__main__')"
    return [sys.executable, "-P", "-c", run, *arguments]
