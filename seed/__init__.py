"""Puzzles and clue lists in, clue documents out. `clues/` is the built-in bank."""

__all__: list[str] = []
