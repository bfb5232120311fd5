"""Read a line of options and an upload from standard input, and print its preview.

That is a line of JSON, and then a line for each row, so that the server can read it in pieces.
"""

import json
import sys
from dataclasses import asdict

from seed.confinement import confine_this_process
from seed.preview.reading import read_upload

if __name__ == "__main__":
    confine_this_process()
    options = json.loads(sys.stdin.buffer.readline())
    preview = asdict(read_upload(sys.stdin.buffer.read(), **options))
    rows = preview.pop("rows", [])
    lines = "\n".join(json.dumps(part, ensure_ascii=False) for part in (preview, *rows))
    # JSON files can spell half of a surrogate pair, which no reply could carry.
    sys.stdout.buffer.write(lines.encode(errors="replace"))
