"""Import generated puzzles into a real mongod, and race our .puz reader with puzpy.

    python -m bench.importing [--puzzles 500]

It needs the `bench` extra.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from string import ascii_uppercase
from tempfile import TemporaryDirectory

import click
import psutil
import puz

from bench.harness import scratch_uri
from puz_parser import parse
from tests.support.puz_writer import entries_of, write_puz

# A 15x15 grid with 80 entries, all of three letters or more.
_THREE_WORDS, _FOUR_WORDS, _BLOCKS = "xxxx.xxxxx.xxxx", "xxx.xxx.xxx.xxx", "." * 15
_SHAPE = [*[_THREE_WORDS] * 4, _BLOCKS, *[_FOUR_WORDS] * 3, _BLOCKS, *[_THREE_WORDS] * 6]


def generate(count: int) -> list[bytes]:
    rng, files = Random(1), []
    for number in range(count):
        rows = ["".join(c if c == "." else rng.choice(ascii_uppercase) for c in r) for r in _SHAPE]
        clues = [f"Generated wording {number} for slot {n}" for n in range(len(entries_of(rows)))]
        files.append(write_puz(rows, clues, title=f"Generated {number}"))
    return files


def import_files(files: list[bytes]) -> None:
    with TemporaryDirectory() as folder, scratch_uri() as uri:
        for number, data in enumerate(files):
            Path(folder, f"{number}.puz").write_bytes(data)
        started = time.perf_counter()
        importer = subprocess.Popen(
            [sys.executable, "-m", "seed", folder],
            env={**os.environ, "ACROSSWORDS_MONGO_URI": uri},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        process, peak_mb = psutil.Process(importer.pid), 0.0
        while importer.poll() is None:
            peak_mb = max(peak_mb, process.memory_info().rss / 2**20)
            time.sleep(0.1)
        summary = importer.stdout.read().splitlines()[1]
        seconds = time.perf_counter() - started
    print(f"{len(files):,} puzzles: {seconds:.1f} s, peak {peak_mb:.0f} MB. {summary}")


def with_puzpy(data: bytes) -> object:
    """Reading and numbering, which is the least that gives each clue its entry."""
    return puz.load(data).clue_numbering()


def best_time(read: Callable[[bytes], object], files: list[bytes]) -> float:
    times = []
    for _ in range(3):
        started = time.process_time()
        for data in files:
            read(data)
        times.append(time.process_time() - started)
    return min(times)


@click.command()
@click.option("--puzzles", default=5000)
def main(puzzles: int) -> None:
    files = generate(puzzles)
    ours = best_time(parse, files[:1000])
    for name, read in (("puzpy, loading and numbering", with_puzpy), ("puzpy, loading", puz.load)):
        print(f"Our reader is {best_time(read, files[:1000]) / ours:.2f} times as fast as {name}")
    import_files(files[: puzzles // 5])
    import_files(files)


if __name__ == "__main__":
    main()
