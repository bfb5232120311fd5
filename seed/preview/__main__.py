"""Read one upload from standard input, under limits, and print its preview as JSON."""

import json
import os
import resource
import sys
from contextlib import suppress
from dataclasses import asdict

from puz_parser.limits import MEGABYTE
from seed.preview.reading import read_upload

_MEMORY_BYTES = 512 * MEGABYTE
_CPU_SECONDS = 10
_NICENESS = 5  # players come first


def main() -> None:
    limits = {
        resource.RLIMIT_AS: _MEMORY_BYTES,
        resource.RLIMIT_CPU: _CPU_SECONDS,
        resource.RLIMIT_CORE: 0,
    }
    for kind, most in limits.items():
        # The host's own limit may be lower already, and macOS has none on memory.
        with suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))
    os.nice(_NICENESS)
    options = json.loads(sys.stdin.buffer.readline())
    print(json.dumps(asdict(read_upload(sys.stdin.buffer.read(), **options))))


if __name__ == "__main__":
    main()
