"""The solver, with its largest boards and lists."""

from base64 import b64encode
from random import Random
from string import ascii_lowercase

from api.solving import MOST_WORDS
from bench.routes.site import Site
from games.boggle.board import Board, parse_board

_LIST_BYTES = 2_900_000
_RICH_LETTERS = "eeeeaaaiiioossstttrrrnnllddpmcgbu"


def run(site: Site) -> None:
    rng = Random(1)
    board = _board(rng, 10, ascii_lowercase.replace("q", ""))

    def solve(note: str, words: bytes, expect: int = 200) -> None:
        body = {"board": board, "word_list": b64encode(words).decode()}
        site.case("POST /solve", note, None, body, expect)

    on_it = _words_on(parse_board(board), rng)
    solve("10x10, 2.9 MB of words that are all on it", "\n".join(on_it).encode(), 422)
    solve(f"10x10, a reply of {MOST_WORDS:,} words", "\n".join(on_it[:MOST_WORDS]).encode())
    solve("a 2.9 MB table in cp1252", "café,12\n".encode("cp1252") * (_LIST_BYTES // 8))
    body = {"board": "abcd efgh", "word_list": b64encode("\n".join(on_it).encode()).decode()}
    site.at_once(8, "POST /solve", "lists of 2.9 MB", None, body)
    site.at_once(20, "POST /solve", "7x7 boards", None, {"board": _board(rng, 7, _RICH_LETTERS)})
    for side, times in ((10, 3), (6, 20)):
        with site.measuring(f"POST /solve  {times} rich {side}x{side} boards, our own list"):
            for _ in range(times):
                site.send("POST /solve", body={"board": _board(rng, side, _RICH_LETTERS)})


def _board(rng: Random, side: int, letters: str) -> str:
    return " ".join("".join(rng.choices(letters, k=side)) for _ in range(side))


def _words_on(board: Board, rng: Random) -> list[str]:
    """Of six letters, so that the search never reaches its limit on deep steps."""
    words: dict[str, None] = {}
    neighbours, tiles = board.neighbours, board.tiles
    while len(words) < _LIST_BYTES // 7:
        path = [rng.randrange(len(tiles))]
        while len(path) < 5 and (free := [c for c in neighbours[path[-1]] if c not in path]):
            path.append(rng.choice(free))
        stem = "".join(tiles[cell] for cell in path)
        words.update((stem + tiles[c], None) for c in neighbours[path[-1]] if c not in path)
    return list(words)
