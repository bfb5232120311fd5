"""Read a line of options and an upload from standard input, and print its preview as JSON."""

import json
import sys
from dataclasses import asdict

from seed.confinement import confine_this_process
from seed.preview.reading import read_upload

if __name__ == "__main__":
    confine_this_process()
    options = json.loads(sys.stdin.buffer.readline())
    preview = json.dumps(
        asdict(read_upload(sys.stdin.buffer.read(), **options)), ensure_ascii=False
    )
    # JSON files can spell half of a surrogate pair, which no reply could carry.
    sys.stdout.buffer.write(preview.encode(errors="replace"))
