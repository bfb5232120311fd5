"""How two answers join."""

SIZES = (3, 2, 1)


def get_overlap(a: str, b: str) -> int:
    """Return -k if `b` starts with the last k letters of `a`, else +k if it ends with the first k.

    k is 3, 2 or 1, the largest that fits; 0 means that the words do not join.
    """
    for size in SIZES:
        if len(a) >= size and b.startswith(a[-size:]):
            return -size
    for size in SIZES:
        if len(a) >= size and b.endswith(a[:size]):
            return size
    return 0


def shared_letters(answer: str, overlap: int) -> str:
    """The letters that `answer` hands to a next row with this overlap."""
    return answer[overlap:] if overlap < 0 else answer[:overlap]


def next_col(col: int, a: str, b: str) -> int:
    """The column of `b` that stands its shared letters under those of `a`, which is at `col`."""
    overlap = get_overlap(a, b)
    return col + len(a) + overlap if overlap < 0 else col - len(b) + overlap
