"""Fuzz one reader: `python -m bench.fuzz FORMAT [CORPUS_FOLDER...] -max_total_time=600`.

Any bytes must give clues or a PuzzleError. Each format starts from our own sample of it.
"""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["puz_parser", "seed"]):
    from puz_parser import PuzzleError, parse
    from seed.reading import read_clues

from tests.support import samples

SEEDS = {
    "puz": [samples.puz(sections=[(b"GRBS", bytes([2] + [0] * 8)), (b"RTBL", b" 1:SC;")])],
    "jpz": [samples.jpz().encode(), samples.zipped({"a.xml": samples.jpz()})],
    "ipuz": [samples.ipuz().encode()],
    "xd": [samples.xd().encode()],
    "txt": [samples.across_text().encode()],
    "csv": [samples.clue_list().encode(name) for name in ("utf-8", "utf-16", "mac_roman")],
}


def read(data: bytes) -> None:
    with suppress(PuzzleError):
        for candidate in read_clues(data, "sample").candidates:
            # What is stored must be encodable.
            candidate.clue.encode()


def read_puz(data: bytes) -> None:
    """Without unlocking, whose 10,000 keys a file would leave no time for anything else."""
    with suppress(PuzzleError):
        parse(data)


if __name__ == "__main__":
    target = read_puz if sys.argv[1] == "puz" else read
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS[sys.argv[1]]):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], corpus, "-timeout=20", *sys.argv[2:]], target)
        atheris.Fuzz()
