"""Writes .puz files, independently of the reader, for tests and benchmarks."""

import struct


def checksum(data, total=0):
    for byte in data:
        total = ((total >> 1 | (total & 1) << 15) + byte) & 0xFFFF
    return total


def entries_of(rows):
    """(number, direction, answer) in the order that a .puz lists its clues."""

    def run(x, y, dx, dy):
        inside = 0 <= y < len(rows) and 0 <= x < len(rows[0])
        return rows[y][x] + run(x + dx, y + dy, dx, dy) if inside and rows[y][x] != "." else ""

    found, number = [], 0
    for y, row in enumerate(rows):
        for x in range(len(row)):
            starts = [
                (direction, answer)
                for direction, dx, dy in (("across", 1, 0), ("down", 0, 1))
                if not run(x - dx, y - dy, -dx, -dy) and len(answer := run(x, y, dx, dy)) > 1
            ]
            number += bool(starts)
            found += [(number, *start) for start in starts]
    return found


def scramble(rows, key):
    """The rows as a locked file has them, and the checksum of the true letters."""
    places = [(x, y) for x in range(len(rows[0])) for y in range(len(rows)) if rows[y][x] != "."]
    letters = plain = "".join(rows[y][x] for x, y in places)
    digits = [int(digit) for digit in f"{key:04}"]
    for digit in digits:
        letters = "".join(
            chr((ord(c) - 65 + digits[i % 4]) % 26 + 65) for i, c in enumerate(letters)
        )
        letters = letters[digit:] + letters[:digit]
        half = len(letters) // 2
        pairs = zip(letters[half:], letters[:half], strict=False)
        letters = "".join(a + b for a, b in pairs) + letters[2 * half :]
    grid = [list(row) for row in rows]
    for (x, y), letter in zip(places, letters, strict=True):
        grid[y][x] = letter
    return ["".join(row) for row in grid], checksum(plain.encode())


def write_puz(rows, clues=None, *, title="", author="", key=None, sections=(), encoding="utf-8"):
    if clues is None:
        clues = [f"Clue for {answer.lower()}" for _, _, answer in entries_of(rows)]
    rows, true_sum = scramble(rows, key) if key else (rows, 0)
    solution = "".join(rows).encode("latin-1")
    blank = bytes(cell if cell == ord(".") else ord("-") for cell in solution)
    sizes = struct.pack("<BBHHH", len(rows[0]), len(rows), len(clues), 1, 4 if key else 0)
    credits = [text.encode(encoding) for text in (title, author, "")]
    clues = [clue.encode(encoding) for clue in clues]
    text = b"".join([*(credit + b"\0" for credit in credits if credit), *clues])
    sums = [checksum(part) for part in (sizes, solution, blank, text)]
    unmasked = [total & 0xFF for total in sums] + [total >> 8 for total in sums]
    masked = bytes(a ^ b for a, b in zip(unmasked, b"ICHEATED", strict=True))
    whole = checksum(sizes + solution + blank + text)
    head = struct.pack("<H12sH8s4s2xH12x", whole, b"ACROSS&DOWN", sums[0], masked, b"1.3", true_sum)
    extras = b"".join(
        name + struct.pack("<HH", len(data), checksum(data)) + data + b"\0"
        for name, data in sections
    )
    return head + sizes + solution + blank + b"\0".join([*credits, *clues, b"", extras])
