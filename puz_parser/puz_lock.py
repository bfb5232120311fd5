"""Undo the four-digit scrambling of a locked .puz solution."""

from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

from puz_parser.limits import MAX_LOCKED_LETTERS
from puz_parser.puz_checksum import checksum
from puz_parser.puzzle import PuzzleError

_ALPHABET = ascii_uppercase.encode()
_SHIFT_BACK = [bytes.maketrans(_ALPHABET[n:] + _ALPHABET[:n], _ALPHABET) for n in range(10)]


def fitting_solutions(scrambled: bytes, width: int, true_sum: int) -> Iterator[tuple[int, bytes]]:
    """Each key that fits the checksum, with the grid that it gives. Wrong keys can fit too."""
    by_column = [cell for x in range(width) for cell in range(x, len(scrambled), width)]
    cells = [cell for cell in by_column if scrambled[cell] not in b".:"]
    if len(cells) > MAX_LOCKED_LETTERS:
        raise PuzzleError(f"the locked solution has more than {MAX_LOCKED_LETTERS:,} letters")
    letters = bytearray(scrambled[cell] for cell in cells)
    for digits in product(range(10), repeat=4):
        plain = _unscramble(letters, digits)
        if checksum(plain) == true_sum:
            grid = bytearray(scrambled)
            for cell, letter in zip(cells, plain, strict=True):
                grid[cell] = letter
            yield int("".join(map(str, digits))), bytes(grid)


def _unscramble(letters: bytearray, digits: tuple[int, ...]) -> bytearray:
    for digit in reversed(digits):
        letters = letters[1::2] + letters[::2]
        letters = letters[-digit:] + letters[:-digit]
        for place, shift in enumerate(digits):
            letters[place::4] = letters[place::4].translate(_SHIFT_BACK[shift])
    return letters
