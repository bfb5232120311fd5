"""Password hashing."""

import unicodedata
from base64 import b64encode
from functools import cache
from hashlib import sha256

import bcrypt

from play.off_the_loop import after_players

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 1024
ROUNDS = 12


def hash_password(password: str) -> str:
    return after_players(lambda: bcrypt.hashpw(_digest(password), bcrypt.gensalt(ROUNDS))).decode()


def is_password(password: str, password_hash: str | None) -> bool:
    """With no hash it takes just as long, so that timing does not show which names exist."""
    against = (password_hash or _decoy_hash()).encode()
    return after_players(lambda: bcrypt.checkpw(_digest(password), against)) and bool(password_hash)


@cache
def _decoy_hash() -> str:
    return hash_password("decoy")


def _digest(password: str) -> bytes:
    """bcrypt takes at most 72 bytes. Keyboards also differ in how they compose accents."""
    return b64encode(sha256(unicodedata.normalize("NFKC", password).encode()).digest())
