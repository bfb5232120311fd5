"""The solver's reply. Run as a module, this is the confined process that makes a costly one.

Its input is a line of JSON and then a word list. Its output is the reply, or a refusal.
"""

import json
import sys

from games.boggle.board import Board
from games.boggle.scoring import classic_points
from games.boggle.solver import longest_first, path_of, solve
from games.errors import IllegalMoveError
from games.words.lexicon import Lexicon
from play.word_lists import words_in
from seed.confinement import confine_this_process

# A rich 10x10 board has some thousands of ENABLE's.
MOST_WORDS = 100_000


def solution(board: Board, lexicon: Lexicon, min_length: int, read_as: str | None = None) -> bytes:
    found = solve(board, lexicon, min_length, MOST_WORDS)
    if len(found) > MOST_WORDS:
        raise IllegalMoveError(
            "too_many_words",
            f"A reply holds at most {MOST_WORDS:,} words, and this board has more of the list's. "
            "Use a smaller board or a shorter list.",
        )
    words = [
        {"word": word, "score": classic_points(word), "path": path_of(found[word])}
        for word in longest_first(found)
    ]
    score = sum(map(classic_points, found))
    reply = {"board": board.rows, "words": words, "score": score, "read_as": read_as}
    return json.dumps(reply, separators=(",", ":")).encode()


def request_for(board: Board, words: bytes, min_length: int, encoding: str | None) -> bytes:
    return json.dumps([*board, min_length, encoding]).encode() + b"\n" + words


def checked(output: bytes) -> bytes:
    """The process's reply, which the worker has no need to parse."""
    if output.startswith(b"["):
        raise IllegalMoveError(*json.loads(output))
    return output


def _answer() -> bytes:
    tiles, width, min_length, encoding = json.loads(sys.stdin.buffer.readline())
    try:
        words, read_as, _ = words_in(sys.stdin.buffer.read(), encoding)
        return solution(Board(tuple(tiles), width), Lexicon(words), min_length, read_as)
    except IllegalMoveError as refusal:
        return json.dumps([refusal.code, str(refusal)]).encode()


if __name__ == "__main__":
    confine_this_process()
    sys.stdout.buffer.write(_answer())
