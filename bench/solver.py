"""Our Boggle solver against the plain one: the whole command, then boards a second."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import NamedTemporaryFile

from bench import plain_solver
from games.boggle.board import parse_board
from games.boggle.solver import solve
from games.words.lexicon import Lexicon
from play.word_lists import enable_words

BOARD = "oslc elai tant myse"
LETTERS = (
    "e" * 12 + "at" * 8 + "ios" * 7 + "nr" * 6 + "ld" * 4 + "chmpu" * 3 + "bfgwy" * 2 + "jkvxz"
)


def best_of(runs: int, clock: Callable[[], float], *works: Callable[[], object]) -> list[float]:
    """Turn about, so that a busy machine slows both alike."""

    def timed(work: Callable[[], object]) -> float:
        started = clock()
        work()
        return clock() - started

    return list(map(min, zip(*([timed(work) for work in works] for _ in range(runs)), strict=True)))


def command(*words: object) -> Callable[[], object]:
    return lambda: subprocess.run(list(map(str, words)), check=True, capture_output=True)


def main() -> None:
    with NamedTemporaryFile("w") as file:
        print(*enable_words(), sep="\n", file=file, flush=True)
        ours = command(
            Path(sys.executable).with_name("acrosswords"), "solve", BOARD, "--words", file.name
        )
        own, plain = best_of(
            9,
            time.perf_counter,
            ours,
            command(sys.executable, plain_solver.__file__, file.name, BOARD),
        )
        print(f"Whole command: {own / plain:.2f} of its time ({own:.3f} s to {plain:.3f} s)")
        words, prefixes = plain_solver.load(file.name)

    rng, lexicon = Random(1), Lexicon(words)
    boards = [" ".join("".join(rng.choices(LETTERS, k=4)) for _ in range(4)) for _ in range(500)]
    assert all(
        set(solve(parse_board(b), lexicon)) == plain_solver.solve(b, words, prefixes)
        for b in boards
    )
    own, plain = best_of(
        9,
        time.process_time,
        lambda: [len(solve(parse_board(board), lexicon)) for board in boards],
        lambda: [len(plain_solver.solve(board, words, prefixes)) for board in boards],
    )
    print(f"Once loaded: {plain / own:.2f} times its boards ({500 / own:.0f} a second)")


if __name__ == "__main__":
    main()
