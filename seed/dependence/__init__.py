"""The ways in which a clue can need the rest of its puzzle."""
