"""Crossword files in, puzzles out. Any bytes give a `Puzzle` or a `PuzzleError`."""

from puz_parser.puz import unlock
from puz_parser.puzzle import Entry, Puzzle, PuzzleError
from puz_parser.reader import parse

__all__ = ["Entry", "Puzzle", "PuzzleError", "parse", "unlock"]
