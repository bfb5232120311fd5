"""The chain game: every answer overlaps the last by one to three letters."""

from games.chain.clock import time_bonus
from games.chain.overlap import get_overlap

__all__ = ["get_overlap", "time_bonus"]
