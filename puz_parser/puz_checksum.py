"""The .puz checksum."""

from functools import cache


@cache
def _rotations() -> list[int]:
    # It runs 255 past 16 bits, so that the loop below needs no mask.
    return [(value & 0xFFFF) >> 1 | (value & 1) << 15 for value in range(0x10000 + 0xFF)]


def checksum(data: bytes | bytearray) -> int:
    """For each byte, rotate the 16-bit sum right by one and add the byte."""
    rotated, total = _rotations(), 0
    for byte in data:
        total = rotated[total] + byte
    return total & 0xFFFF


def masked_checksums(*parts: bytes) -> bytes:
    """The eight bytes at 0x10, from the header, solution, player's grid and text."""
    sums = [checksum(part) for part in parts]
    plain = [total & 0xFF for total in sums] + [total >> 8 for total in sums]
    return bytes(byte ^ mask for byte, mask in zip(plain, b"ICHEATED", strict=True))
